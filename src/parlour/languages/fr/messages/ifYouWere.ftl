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
choosing = Qui ça va être ?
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
    .answer = Réponds comme le ferait ta carte
    .answerFast = Vite ! Enchaîne les réponses
    .first = C’est ta question : à toi de deviner d’abord
    .guess = Tu sais qui c’est ? Propose, ou passe
    .onlyGuess = Tu n’as qu’un essai. Qui est-ce ?
    .huddle = Mettez-vous d’accord sur un nom
    .sealed = Propose un nom en secret
    .listen = Juge les noms que tu entends
    .judge = C’est bien toi ?
    .vote = Cette réponse était-elle trop flagrante ?
    .next = On continue ?
table =
    .naming = { $who } choisit qui incarner
    .asking = On attend { $who } pour piocher une question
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
watching = Tu es dans le public. Devine dans ta tête !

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
enough = Ça suffit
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
ambiguous = Plusieurs cartes portent ce nom. Tu penses à laquelle ? Cet essai est offert.
wins = Si c’est juste : +{ $prize }
costs =
    { $stake ->
        [0] Erreur gratuite
       *[other] Si c’est faux : −{ $stake }
    }
sealedHint = Personne ne la voit avant que tout le monde ait joué.
sealedAs = Ta proposition secrète :
proposes = { $name } propose
toPass = de passer
second = D’accord
agreeWith = D’accord avec { $name }
needsSecond = Il faut un autre accord dans l’équipe
huddle = Messes basses
huddleWith = Messes basses avec { $who }
whisper = Chuchote à ton camp

verdicts =
    .wrong = Faux
    .pass = Passe
    .right = Juste
verdictFor = { $verdict } : { $name }
noMoreGuesses = Plus de propositions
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
next = Suite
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
