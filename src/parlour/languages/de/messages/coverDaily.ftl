title = Tagesrätsel
pitch = Solo, 3 Minuten.
play = Los
resume = Weiter
score = { $points }/{ $most }
opens = { $title }: { $button }
days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
