date = { DATETIME($when, weekday: "long", day: "numeric", month: "long") }
weekday = { DATETIME($when, weekday: "short") }
word = Mot { $number } sur { $of }
person = Qui suis-je ?
challenge = Arts, sciences ou sport
worth =
    { $points ->
        [one] Pour { $points } point
       *[other] Pour { $points } points
    }
pointsSoFar =
    { $points ->
        [one] { $points } point pour l’instant
       *[other] { $points } points pour l’instant
    }
sections =
    .definitely = Vraiment
    .kind_of = Un peu
    .not = Pas
tileClue = { $section } : { $tile }
clues = Indices
hiddenClue = L’indice { $number } est encore caché
letters =
    { GIVEN($spelt) ->
        [yes] Lettres : { $count }. Pour l’instant : { $spelt }
       *[no] Lettres : { $count }
    }

guess =
    .words = Qu’est-ce que c’est ?
    .people = Qui est-ce ?
nextClue = Autre indice
giveUp = Abandonner
hints =
    .words = Chaque erreur dévoile une tuile.
    .people = Chaque erreur dévoile une réponse.
lastClue = C’est le dernier indice.
wrong = Ce n’est pas « { $guess } ».
close = Tu brûles ! Vérifie « { $guess } ». Cet essai ne compte pas.
ambiguous = Mais encore ? Précise le nom. Cet essai ne compte pas.
tried = Tu as essayé { $guess }

praise =
    { $clue ->
        [1] Dès le premier indice ! Tu es médium ?
        [2] Deux indices. Génial !
        [3] Trois indices. Bien vu !
        [4] Trouvé en quatre !
        [5] Trouvé en cinq !
       *[other] Juste à temps !
    }
missed = Raté pour cette fois.
won = +{ $points }
next =
    .words = Mot suivant
    .people = Place à la célébrité
    .over = Voir mon résultat

verdicts =
    .tough = Coriace, aujourd’hui
    .fair = Bien joué
    .good = Quel flair !
    .great = Génial !
    .perfect = Un sans-faute !
outOf = sur { $most }
solvedRow = Énigme { $number } : résolue à l’indice { $clue }
missedRow = Énigme { $number } : non résolue
streak =
    { $days ->
        [one] Série de { $days } jour
       *[other] Série de { $days } jours
    }
newBest = Ton record !
week = Tes sept derniers jours
notPlayed = Pas joué
stats =
    .played = Parties
    .longest = Meilleure série
    .best = Record
answers = Voir les réponses
nextIn = Prochaine énigme dans { $hours } h { $minutes } min
playNext = Tenter la nouvelle énigme
share = Partager
shared = Parlour, l’Énigme du { DATETIME($when, day: "numeric", month: "short", year: "numeric") } : { $points }/{ $most }
shareHint = Ça ne dévoile rien. Envoie-le à tes amis.
copy = Copier
copied = Copié. Il n’y a plus qu’à l’envoyer.

rules =
    .words = Devine trois mots grâce à leurs tuiles, puis une célébrité grâce à ses réponses.
    .clues = Une erreur ou « Autre indice » dévoile un indice, jusqu’à six. Les derniers donnent aussi des lettres.
    .points = Le premier indice vaut 6 points, le dernier 1. Les fautes de frappe et les redites ne coûtent rien.
    .daily = Tout le monde a la même énigme, et elle change à minuit.
