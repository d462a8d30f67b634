offline = Não foi possível conectar ao Parlour. Confira o Wi-Fi e tente de novo.
tooLate = Tarde demais: o jogo já andou.
loading = Buscando o jogo…
stillLoading = O jogo ainda não chegou. Confira o Wi-Fi; o Parlour continua tentando.
