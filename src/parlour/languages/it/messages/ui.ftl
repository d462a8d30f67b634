brand = Parlour
close = Chiudi
cancel = Annulla
send = Invia
host = host
away = assente
bot = bot
you = tu
scores = Punteggi
sound = Suoni
voice = Leggi ad alta voce
voiceTrial = A leggere ci penso io.
darkMode = Tema scuro
seconds =
    { $seconds ->
        [one] { $seconds } secondo
       *[other] { $seconds } secondi
    }
minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minuti
    }
minutesAndSeconds = { minutes } e { seconds }
paused = In pausa, ancora { $time }
peek =
    { GIVEN($owner) ->
        [yes] { $owner }: tieni premuto o tocca per sbirciare
       *[no] Tieni premuto o tocca per sbirciare
    }
holdToPeek =
    { GIVEN($owner) ->
        [yes] { $owner }: tieni premuto per sbirciare
       *[no] Tieni premuto per sbirciare
    }
secondsLeft = Ancora { $time }
chips =
    { $chips ->
        [one] { $chips } gettone
       *[other] { $chips } gettoni
    }
noScript = Parlour ha bisogno di JavaScript.
