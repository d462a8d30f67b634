pick = Choisis un mot, vite !
pickHint = Sinon, le chrono choisit pour toi.
pickWith = Choisis un mot avec { JOIN($partners, separator: " & ") }, vite !
yourWords = Tes trois mots
lastWord = Le mot précédent était
firstTurn = Écris le mot avant les autres : 2 points pour qui trouve en premier, 1 pour les suivants.
whoseGo = Qui a le téléphone ?
teamScore = { $team } : { $score }

typeIt = Écris-le, sans le dire !
hurry =
    { $others ->
        [0] { $first } a trouvé. Vite !
        [one] { $first } et { $others } autre ont trouvé. Vite !
       *[other] { $first } et { $others } autres ont trouvé. Vite !
    }
youGotIt = C’est ça !
hasIt = { $name } a trouvé !
haveIt =
    { $found ->
        [one] { $found } sur { $guessers } a trouvé
       *[other] { $found } sur { $guessers } ont trouvé
    }
keepGiving = { $found } sur { $guessers } pour l’instant. Encore des tuiles !
close = Tu brûles ! Il n’y a que toi qui vois « { $guess } »
youHaveIt =
    { $place ->
        [1] Trouvé en premier ! Chut…
       *[other] Trouvé ! Chut…
    }
whichTile = Quelle tuile a fait tilt ? Touche-la
credited = Merci à « { $tile } »
laughHint = Touche une proposition qui te fait rire
laughs =
    { $laughs ->
        [one] { $laughs } rire
       *[other] { $laughs } rires
    }
laugh = Ça me fait rire

endings =
    .all_guessed = Tout le monde a trouvé !
    .time_up = Temps écoulé !
    .gave_up = Temps écoulé !
    .skipped = Tour passé
    .ended = Partie terminée
theWordWas = Le mot était…
itWas = Le mot était { $word }
goodTries = Bien tenté
whoGotIt = Qui a trouvé
gotIt =
    { $found ->
        [one] { $found } sur { $guessers } a trouvé
       *[other] { $found } sur { $guessers } ont trouvé
    }
foundBy = Trouvé par { NAMES($names) }
nobody = Personne n’a trouvé !
stumped =
    { COUNT($givers) ->
        [one] { JOIN($givers, separator: " & ") } nous doit des explications
       *[other] { JOIN($givers, separator: " & ") } nous doivent des explications
    }
after = { $seconds } s
plus = +{ $points }
forTheClues = { JOIN($givers, separator: " & ") }, pour les indices
withBonus = { JOIN($givers, separator: " & ") }, pour des indices compris par la moitié de la table
gaveItAway = Le déclic :
yourPlace =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }re place : +{ $points }
       *[other] { $place }e place : +{ $points }
    }
yourClues = Tes indices ont marché : +{ $points }
guessed = { $name } a proposé

inTeams = Compter en deux équipes
join = Rejoindre : { $team }
yourTeam = Ton camp : { $team }
evenTeams = Les équipes restent équilibrées : les premières demandes passent d’abord.
