brand = Parlour
close = Schließen
cancel = Abbrechen
send = Senden
host = Host
away = weg
bot = Bot
you = du
scores = Punkte
sound = Ton
voice = Vorlesen
voiceTrial = Ich lese euch vor.
darkMode = Dunkelmodus
seconds =
    { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
minutesAndSeconds = { minutes } { seconds }
paused = Pause, noch { $time }
peek =
    { GIVEN($owner) ->
        [yes] { $owner }: zum Ansehen drücken
       *[no] Zum Ansehen drücken
    }
holdToPeek =
    { GIVEN($owner) ->
        [yes] { $owner }: zum Ansehen halten
       *[no] Zum Ansehen halten
    }
secondsLeft = Noch { $time }
chips =
    { $chips ->
        [one] { $chips } Chip
       *[other] { $chips } Chips
    }
noScript = Parlour braucht JavaScript.
