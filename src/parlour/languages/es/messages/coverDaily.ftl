title = Reto diario
pitch = Solo tú, tres minutos.
play = Jugar
resume = Seguir
score = { $points }/{ $most }
opens = { $title }: { $button }
days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
