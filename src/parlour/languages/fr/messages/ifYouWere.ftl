turn =
    { GIVEN($turns) ->
        [yes] Tour { $turn } sur { $turns }
       *[no] Tour { $turn }
    }
round = Manche { $round } sur 3
target = Objectif : { $chips }
pot = Pot
categories =
    .screen = Cinéma et spectacle
    .music = Musique
    .leaders = Figures politiques et historiques
    .tv = Stars de la télé
    .duos = Duos et trios célèbres
    .fiction = Fiction
    .friend = Quelqu’un que vous connaissez
anyone = N’importe qui
whoIs = Qui est { $name } ?
whoAreThey = { $name } contre la table
youAreIt = Le mystère, c’est toi !
firstQuestion = Voici la première question…
choosing = Qui sera le mystère ?
briefing =
    .guesser = { $name } répond dans la peau d’une personnalité secrète. Trouve laquelle !
    .reverse = Tout le monde, sauf { $name }, incarne la même personnalité secrète.
    .holder = Réponds comme la personnalité de ta carte. Il faut qu’on te devine, et vite !
youAre = Tu es
specials =
    .challenge = Carte Défi !
    .friend = Carte Proche !
    .reverse = Carte À l’envers !
specialHints =
    .challenge = Pas de catégorie, cette fois.
    .friend = C’est quelqu’un que toute la table connaît.
    .reverse = Les autres partagent un même secret. Qui a pioché les interroge, puis n’a qu’un essai.

to = { $name } : { $line }
you =
    .name = Deviens quelqu’un que tout le monde connaît ici. Tape son nom en secret.
    .ask = À toi d’interroger { $name }
    .askYourself = Regarde ta carte, puis commence
    .peek = Regarde, puis rends l’appareil
    .handBack = Rends l’appareil ensuite
    .answer = Réponds comme ta personnalité
    .answerFast = Vite ! Enchaîne les réponses
    .first = C’est ta question : à toi de deviner d’abord
    .guess = Tu sais qui c’est ? Propose, ou passe
    .onlyGuess = Tu n’as qu’un essai. Qui est-ce ?
    .huddle = Mettez-vous d’accord sur un nom
    .sealed = Propose un nom en secret
    .together = Un seul nom pour la table, ou passez
    .polish = Fini ! Tu peux peaufiner
    .bow = Salue ton public !
    .bet = À ton avis, qui va trouver ?
    .betOnOne = À ton avis, { $name } va trouver ?
    .listen = Juge les noms que tu entends
    .judge = C’est bien toi ?
    .vote = Cette réponse était-elle trop flagrante ?
    .next = On continue ?
table =
    .naming = { $who } choisit qui incarner
    .asking = { $who } pioche une question
    .answering = { $who } cherche une réponse
    .first = { $who } a posé la question et devine d’abord
    .floor = À { $who } de deviner
    .huddle = { $who } se concerte
    .sealed = Proposition secrète : on attend { $who }
    .writing = Réponses en cours : on attend { $who }
    .showing = Proposition secrète : on attend { $who }
    .judging = { $who } juge la proposition
    .vote = Trop flagrant ? On attend { $who } pour le vote
    .reveal =
        { GIVEN($who) ->
            [yes] On attend { $who } pour la suite
           *[no] Voici la carte suivante
        }
    .over = C’était la dernière carte

friendName = Qui vas-tu incarner ?
trade = Autre carte
traded = { $name } a changé de carte.
tradedYours = Nouvelle carte ! { $name } l’a échangée : regarde à nouveau.
draw = Piocher une question
drawing = On pioche…
startClock = Lancer le chrono
asks = { $asker } interroge { $answerer }
yourAnswer = Ta réponse
saidIt = Dit à voix haute
swap = Autre question
enough = J’arrête là
fairClue = Colle à la question. Ni noms, ni imitations, ni gestes.
botsCannotHear = Les bots n’entendent pas : écris ta réponse.
partialName = Il y a un bout du nom là-dedans. La table pourrait crier à la faute.
sayAnyway = Le dire quand même

yourGuess = Ta proposition
guess = Proposer
pass = Passer
allPass = Tout le monde passe
giveUp = Abandonner
giveUpAsk = La carte est révélée, et tout le monde paie comme pour une erreur.
orAloud = Écris-le ou dis-le à voix haute.
ambiguous = Plusieurs cartes portent ce nom. Tu penses à laquelle ? Cet essai ne compte pas.
wins = Si c’est juste : +{ $prize }
costs =
    { $stake ->
        [0] Erreur sans frais
       *[other] Si c’est faux : −{ $stake }
    }
sealedHint = Personne ne la voit avant que tout le monde ait joué.
sealedAs = Ta proposition secrète :
proposes = { $name } propose
toPass = de passer
second = D’accord
agreeWith = D’accord avec { $name }
needsSecond = Quelqu’un de ton équipe doit valider
huddle = Messes basses
huddleWith = Messes basses avec { $who }
whisper = Chuchote à ton camp

verdicts =
    .wrong = Faux
    .pass = Passe
    .right = Juste
verdictFor = { $verdict } : { $name }
noMoreGuesses = Fin des propositions
overrule =
    { GIVEN($guess) ->
        [yes] Accepter « { $guess } » pour { $name }
       *[no] { $name } avait raison, finalement
    }
undoWrong = Annuler « Faux » pour { $name }
didGetIt = { $name } a trouvé ?
showsCard = Tout le monde verra la carte.
confirm = Oui, montrer la carte
didMiss = { $name } a raté ?
confirmMiss = Oui, finir le tour
lateShout = Un nom a fusé avant le gong
whoseLateShout = Qui a proposé à temps ?

story = Les réponses jusqu’ici
noAnswers = Aucune réponse n’a été donnée
aloud = dit à voix haute
answered = { $name } répond : { $answer }
guessedWrong = { $name } a tenté en vain : { $guess }

was = { $name } était
tableWas = La table était
gotIt = Trouvé par { $who } !
nobody = Personne n’a trouvé !
void = Ce tour ne compte pas
stalemate = Les bots ne connaissent aucune des cartes sorties : personne n’aurait pu atteindre { $chips }.
next = Suivant
tableResult = La table en a trouvé { $guessed } sur { $of }

callFoul = Signaler une faute
whichFoul = Quelle réponse était trop flagrante ?
foulRule = Si tous les autres sont d’accord une fois la carte révélée, cette réponse coûte 3 jetons à qui l’a donnée.
caller = Qui la signale ?
foulCalled = { $name } crie à la faute pour « { $answer } ».
foulPending = On votera en voyant la carte.
foulUpheld = La table est d’accord : faute !
foulDismissed = Pas de faute.
blatant = Faute !
allBlatant = Faute, à l’unanimité !
fair = Ça passe

handTo = Rien que pour { $who }
lookAway = Les autres, on ne regarde pas !
uncover = Personne d’autre ne regarde
takeDevice = Prendre l’appareil
seeCard = { $name } : voir ta carte
correct = { $name } : corriger un verdict
handBack = Rendre l’appareil

cardNumber = Carte { $card } sur { $cards }
answerNumber = Réponse { $answer } sur { $answers }
tablePoints =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
partOfName = Il y a un bout du nom là-dedans.
drumRoll = C’était…
askedAndAnswered = { $question } { $answer }

writeNow = Écris !
writingTime = À vos claviers !
writingRules = Vous êtes des célébrités. Répondez à trois questions à leur place, puis démasquez les autres.
writeBriefing = Réponds à sa place, sans dire son nom. Le but : qu’on te devine, et qu’on rie.
answerAs = Tu es { $person } ({ $answer } sur { $answers })
neverHeard = Connais pas
change = Modifier ta réponse
changeThis = Modifier « { $answer } »
changedAnswer = Ta nouvelle réponse
writers = Qui a fini
hasWritten =
    { $answers ->
        [one] { $answers } réponse écrite
       *[other] { $answers } réponses écrites
    }

yourCardIsUp = C’est ta carte !
notThem = Ce n’est pas { $guess }. Réessaie !
sealedUntilReveal = Secret jusqu’à la révélation.
bets =
    .none = Personne
    .some = Certains
    .all = Tous
betsOnOne =
    .none = Non
    .all = Oui
youBet = Ton pronostic : { $bet }
betsWon =
    { $won ->
        [0] Pas de points, juste la gloire.
        [one] Tu l’avais prédit !
       *[other] Deux pronostics justes !
    }
laughNow = Dernière chance de rire !
laughAt = Rire de la réponse { $answer }
laughs =
    { $laughs ->
        [one] { $laughs } rire
       *[other] { $laughs } rires
    }
answerToCome = Réponse { $answer } : +{ $prize }
moreGuesses = et { $more } de plus

funniest = Prix du rire : { $name }, alias { $person }, +{ $prize }
awards =
    .funniest = Réplique de la soirée
    .guesser = Télépathe
    .giver = Prix d’interprétation
    .bettor = Boule de cristal
    .dreamer = Imagination débordante
    .enigma = As du déguisement
awardedFor =
    .funniest =
        { $count ->
            [one] { $count } rire pour une seule réponse
           *[other] { $count } rires pour une seule réponse
        }
    .guesser =
        { $count ->
            [one] { $count } carte trouvée
           *[other] { $count } cartes trouvées
        }
    .giver =
        { $count ->
            [one] A fait mouche { $count } fois
           *[other] A fait mouche { $count } fois
        }
    .bettor =
        { $count ->
            [one] { $count } pronostic juste
           *[other] { $count } pronostics justes
        }
    .dreamer =
        { $count ->
            [one] { $count } proposition audacieuse
           *[other] { $count } propositions audacieuses
        }
    .enigma =
        { $count ->
            [one] A berné tout le monde une fois
           *[other] A berné tout le monde { $count } fois
        }

timers = Chronos
timerNames =
    .normal = Normaux
    .long = Longs
    .off = Sans
friends = Cartes Proche : incarner quelqu’un que vous connaissez
forAClass = Pour une classe
exact = Orthographe exacte : un nom mal écrit est faux
wouldDrag = Les bots ne connaissent pas la plupart de tes personnalités : il se peut que personne n’atteigne { $chips } jetons.
limit = Arrêter après environ { $minutes } minutes
join = Rejoindre : { $team }

credit =
    { GIVEN($guessers) ->
        [yes] { $by }, trouvé par { $guessers }
       *[no] { $by }
    }
