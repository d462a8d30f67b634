title = Tagesrätsel
pitch = Nur du, drei Minuten.
play = Los
resume = Weiter
score = { $points }/{ $most }
opens = { $title }: { $button }
days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
