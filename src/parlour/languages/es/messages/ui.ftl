brand = Parlour
close = Cerrar
cancel = Cancelar
send = Enviar
host = dirige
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
        [yes] { $owner }: toca para mirar
       *[no] Toca para mirar
    }
holdToPeek =
    { GIVEN($owner) ->
        [yes] { $owner }: mantén pulsado y mira
       *[no] Mantén pulsado y mira
    }
secondsLeft = Tiempo restante: { $time }
chips =
    { $chips ->
        [one] { $chips } moneda
       *[other] { $chips } monedas
    }
noScript = Parlour necesita JavaScript.
