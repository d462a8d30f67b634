curtain = Fine dei giochi!
awards = Premi
bestBit = Il momento migliore
andTheWinner = E la vittoria va a…
andTheRating = E com’è andata?
skip = Vai ai risultati
goesTo = { $award }. { $reason }. Il premio va a { NAMES($winners) }!
winners = { NAMES($winners) }
ownScore = { $name }: { $score }

ratings =
    .one = Era il riscaldamento
    .two = Ci state prendendo la mano
    .three = Sulla stessa lunghezza d’onda
    .four = Che intesa!
    .five = Telepatia pura!
stars =
    { $stars ->
        [one] { $stars } stella su { $most }
       *[other] { $stars } stelle su { $most }
    }
firstBest = Ecco il record da battere.
newBest =
    { $stars ->
        [one] Nuovo record! Il precedente: { $stars } stella e { $score }.
       *[other] Nuovo record! Il precedente: { $stars } stelle e { $score }.
    }
best =
    { $stars ->
        [one] Il vostro record: { $stars } stella e { $score }.
       *[other] Il vostro record: { $stars } stelle e { $score }.
    }
