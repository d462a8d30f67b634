title = Sfida del giorno
pitch = Tu e tre minuti.
play = Gioca
resume = Continua
score = { $points }/{ $most }
opens = { $title }: { $button }
days =
    { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
