offline = Parlour est injoignable. Vérifie ton Wi-Fi et réessaie.
tooLate = Trop tard : la partie a avancé.
loading = Chargement du jeu…
stillLoading = Le jeu n’est pas encore arrivé. Vérifie ton Wi-Fi ; Parlour continue d’essayer.
