offline = Parlour non è raggiungibile. Controlla il Wi-Fi e riprova.
tooLate = Troppo tardi: la partita è andata avanti.
loading = Carico il gioco…
stillLoading = Il gioco non è ancora arrivato. Controlla il Wi-Fi; Parlour continua a provare.
