curtain = Et c’est fini !
awards = Palmarès
bestBit = La perle de la partie
andTheWinner = Et la victoire revient à…
andTheRating = Alors, ça donne quoi ?
skip = Passer aux résultats
goesTo = { $award }. { $reason }. Le prix revient à { NAMES($winners) } !
winners = { NAMES($winners) }
ownScore = { $name } : { $score }

ratings =
    .one = Simple échauffement
    .two = Ça commence à venir
    .three = Sur la même longueur d’onde
    .four = Les grands esprits !
    .five = De la télépathie !
stars =
    { $stars ->
        [one] { $stars } étoile sur { $most }
       *[other] { $stars } étoiles sur { $most }
    }
firstBest = Voilà le score à battre la prochaine fois.
newBest =
    { $stars ->
        [one] Nouveau record ! Avant, c’était { $stars } étoile et { $score }.
       *[other] Nouveau record ! Avant, c’était { $stars } étoiles et { $score }.
    }
best =
    { $stars ->
        [one] Votre record ensemble : { $stars } étoile et { $score }.
       *[other] Votre record ensemble : { $stars } étoiles et { $score }.
    }
