curtain = ¡Se acabó!
awards = Premios
bestBit = El mejor momento
andTheWinner = Y la victoria es para…
andTheRating = ¿Y qué tal les fue?
skip = Ir a los resultados
goesTo = { $award }. { $reason }. ¡Es para { NAMES($winners) }!
winners = { NAMES($winners) }
ownScore = { $name }: { $score }

ratings =
    .one = Calentando motores
    .two = Ya le van tomando el gusto
    .three = En sintonía
    .four = ¡Almas gemelas!
    .five = ¡Pura telepatía!
stars = { $stars } de { $most } estrellas
firstBest = La próxima vez, ¡a superarlo!
newBest =
    { $stars ->
        [one] ¡Nuevo récord! El anterior: { $stars } estrella y { $score }.
       *[other] ¡Nuevo récord! El anterior: { $stars } estrellas y { $score }.
    }
best =
    { $stars ->
        [one] El récord del grupo: { $stars } estrella y { $score }.
       *[other] El récord del grupo: { $stars } estrellas y { $score }.
    }
