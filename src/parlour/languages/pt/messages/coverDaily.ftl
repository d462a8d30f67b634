title = Desafio do Dia
pitch = Só você, 3 min.
play = Jogar
resume = Continuar
score = { $points }/{ $most }
opens = { $title }: { $button }
days =
    { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
