title = Reto diario
pitch = 3 minutos, a solas.
play = Jugar
resume = Seguir
score = { $points }/{ $most }
opens = { $title }: { $button }
days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
