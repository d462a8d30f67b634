curtain = Das war’s!
awards = Preise
bestBit = Der beste Moment
andTheWinner = Und gewonnen hat …
andTheRating = Und wie gut wart ihr?
skip = Zum Ergebnis
goesTo = { $award }. { $reason }. Der Preis geht an { NAMES($winners) }!
winners = { NAMES($winners) }
ownScore = { $name }: { $score }

ratings =
    .one = Das war zum Aufwärmen
    .two = Das wird schon
    .three = Auf einer Wellenlänge
    .four = Ein Herz und eine Seele!
    .five = Ihr lest Gedanken!
stars = { $stars } von { $most } Sternen
firstBest = Das gilt es nächstes Mal zu schlagen.
newBest =
    { $stars ->
        [one] Neuer Rekord! Der alte: { $stars } Stern und { $score }.
       *[other] Neuer Rekord! Der alte: { $stars } Sterne und { $score }.
    }
best =
    { $stars ->
        [one] Euer Rekord: { $stars } Stern und { $score }.
       *[other] Euer Rekord: { $stars } Sterne und { $score }.
    }
