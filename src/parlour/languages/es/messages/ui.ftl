brand = Parlour
close = Cerrar
cancel = Cancelar
send = Enviar
host = anfitrión
away = ausente
bot = bot
you = tú
scores = Puntos
sound = Sonido
voice = Leer en voz alta
voiceTrial = Yo me encargo de leer.
darkMode = Modo oscuro
seconds =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
minutesAndSeconds = { minutes } y { seconds }
paused = En pausa. Tiempo restante: { $time }
peek =
    { GIVEN($owner) ->
        [yes] { $owner }: toca o mantén para mirar
       *[no] Toca o mantén para mirar
    }
holdToPeek =
    { GIVEN($owner) ->
        [yes] { $owner }: mantén para mirar
       *[no] Mantén para mirar
    }
secondsLeft = Tiempo restante: { $time }
chips =
    { $chips ->
        [one] { $chips } moneda
       *[other] { $chips } monedas
    }
noScript = Parlour necesita JavaScript.
