curtain = Fim de jogo!
awards = Prêmios
bestBit = O melhor momento
andTheWinner = E quem vence é…
andTheRating = E como vocês se saíram?
skip = Ir para o resultado
goesTo = { $award }. { $reason }. Vai para { NAMES($winners) }!
winners = { NAMES($winners) }
ownScore = { $name }: { $score }

ratings =
    .one = Só aquecendo
    .two = Pegando o jeito
    .three = Em sintonia
    .four = Mentes brilhantes!
    .five = Pura telepatia!
stars = { $stars } de { $most } estrelas
firstBest = Essa é a marca a bater na próxima.
newBest =
    { $stars ->
        [one] Novo recorde! O anterior: { $stars } estrela e { $score }.
       *[other] Novo recorde! O anterior: { $stars } estrelas e { $score }.
    }
best =
    { $stars ->
        [one] O recorde de vocês: { $stars } estrela e { $score }.
       *[other] O recorde de vocês: { $stars } estrelas e { $score }.
    }
