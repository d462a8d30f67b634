brand = Parlour
close = Fermer
cancel = Annuler
send = Envoyer
host = hôte
away = pas là
bot = bot
you = toi
scores = Scores
sound = Son
voice = Lire à voix haute
voiceTrial = Je me charge de la lecture.
darkMode = Mode sombre
seconds =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
minutesAndSeconds = { minutes } { seconds }
paused = En pause, il reste { $time }
peek =
    { GIVEN($owner) ->
        [yes] { $owner } : maintiens ou touche pour voir
       *[no] Maintiens ou touche pour voir
    }
holdToPeek =
    { GIVEN($owner) ->
        [yes] { $owner } : maintiens pour voir
       *[no] Maintiens pour voir
    }
secondsLeft = Il reste { $time }
chips =
    { $chips ->
        [one] { $chips } jeton
       *[other] { $chips } jetons
    }
noScript = Parlour a besoin de JavaScript.
