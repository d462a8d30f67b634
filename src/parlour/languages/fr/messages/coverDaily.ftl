title = L’Énigme du jour
pitch = En solo, 3 min.
play = Jouer
resume = Continuer
score = { $points }/{ $most }
opens = { $title } : { $button }
days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
