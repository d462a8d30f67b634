brand = Parlour
close = Fechar
cancel = Cancelar
send = Enviar
host = anfitrião
away = ausente
bot = robô
you = você
scores = Placar
sound = Som
voice = Ler em voz alta
voiceTrial = Deixa que eu leio.
darkMode = Modo escuro
seconds =
    { $seconds ->
        [0] { $seconds } segundos
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
minutes =
    { $minutes ->
        [0] { $minutes } minutos
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
minutesAndSeconds = { minutes } e { seconds }
paused = Pausado, faltando { $time }
peek =
    { GIVEN($owner) ->
        [yes] { $owner }: segure ou toque para espiar
       *[no] Segure ou toque para espiar
    }
holdToPeek =
    { GIVEN($owner) ->
        [yes] { $owner }: segure para espiar
       *[no] Segure para espiar
    }
secondsLeft = Tempo restante: { $time }
chips =
    { $chips ->
        [0] { $chips } fichas
        [one] { $chips } ficha
       *[other] { $chips } fichas
    }
noScript = O Parlour precisa de JavaScript.
