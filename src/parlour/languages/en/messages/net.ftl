### Trouble with the connection.

offline = Parlour cannot be reached. Check your Wi-Fi and try again.
tooLate = Too late: the game has moved on.
loading = Fetching the game…
stillLoading = The game hasn’t arrived yet. Check your Wi-Fi; Parlour keeps trying.
