offline = No hay conexión con Parlour. Revisa tu wifi y vuelve a intentarlo.
tooLate = Demasiado tarde: la partida ya avanzó.
loading = Cargando el juego…
stillLoading = El juego aún no llega. Revisa tu wifi; Parlour lo sigue intentando.
