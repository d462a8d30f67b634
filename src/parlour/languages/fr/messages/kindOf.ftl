title = Kind Of
both = { JOIN($givers, separator: " & ") }
sections =
    .definitely = Vraiment
    .kind_of = Un peu
    .not = Pas
gestures =
    .nod = Oui
    .shake = Non
    .keep_going = Continue
gestured =
    .nod = Ça chauffe !
    .shake = Ça refroidit !
    .keep_going = Continue !
endings =
    .all_guessed = Toute la carte ! Point bonus !
    .time_up = Temps écoulé !
    .gave_up = Fin du tour
    .skipped = Tour passé
    .ended = Partie terminée
result = { $found } sur { $words } pour { both }
turn = Tour { $turn } sur { $turns }
foundCount =
    { $found ->
        [one] { $found } mot trouvé sur { $words }
       *[other] { $found } mots trouvés sur { $words }
    }
board = Plateau
tiles = Tuiles
guesses = Propositions
noGuesses = Les propositions s’affichent ici
found = Mots trouvés
lastCard = Dernière carte
nobody = pas trouvé
more = et { $n } de plus

upNext =
    { COUNT($givers) ->
        [one] { both } va faire deviner
       *[other] { both } vont faire deviner
    }
getReady =
    { COUNT($givers) ->
        [one] Prépare-toi : { both } va faire deviner
       *[other] Prépare-toi : { both } vont faire deviner
    }
yourTurn =
    { COUNT($givers) ->
        [0] À toi ! Regarde la carte quand tu veux
       *[other] À toi, avec { both } ! Regarde la carte quand tu veux
    }
passTo = Passe l’appareil à { both }
coverHint = Les autres : ne regardez pas la carte, puis criez vos idées !
howTo = Les tuiles décrivent un mot secret.
example = Ici, c’est une banane !
exampleInWords = Vraiment jaune, un peu sucré, pas rond
turnCard = Voir la carte
turning = On retourne…
browse = Parcourir les tuiles
browsing = Le chrono ne tourne pas encore
back = Retour

pick = Choisis un mot à décrire
pickHeld = Maintiens la carte pour la lire, puis touche le numéro d’un mot
wordNumber = Mot { $n }
yourCard = Ta carte
otherWord = Changer de mot
switchShort = Changer
skipHint = Le plateau sera vidé. Tu pourras revenir à ce mot.
silence = Ni paroles, ni bruits, ni mimes
describe = Pose des tuiles, sans bruit ni geste !
answer = Réponds en tuiles. { $by } demande : { $question }
search = Chercher une tuile
clearSearch = Effacer la recherche
noTile = Cette tuile n’existe pas. Dis-le autrement !
moveTo = Vers « { $section } »
takeBack = Reprendre
moreTiles = +{ $n } dans « { $section } »
foldShelf = Réduire « { $section } »
aimHint = Les tuiles vont ici
flip = Tourner le plateau vers les autres
thatsIt = C’est ça !
whoSaid = Qui l’a dit ?
noHurry = Ça compte même sur le gong
stillCounts = Temps écoulé, mais ça compte encore
accept = C’est ça ! Point pour { $by }
undo = Annuler « { $word } »
movePoint = Mauvaise personne ?
whoReallySaid = Qui l’a vraiment dit ?
whichWord = Le point pour
forSeat = { $name } :
giveUp = Abandonner
trade = Connais pas
giveUpHint = Les mots qui restent ne seront pas devinés.
reallyGiveUp = Finir le tour et montrer la carte

choosing =
    { COUNT($givers) ->
        [one] { both } choisit un mot…
       *[other] { both } choisissent un mot…
    }
describing =
    { COUNT($givers) ->
        [one] Que décrit { both } ?
       *[other] Que décrivent { both } ?
    }
yourGuess = Ta proposition
guess = Proposer
guessingAs = Qui écrit ?
shout = Écris-le, ou crie-le !
typeIt = Écris tes idées : les bots n’entendent pas
spellIt = Écris-le : l’orthographe compte !
wordBank = Liste de mots
close = Tu brûles ! « { $guess } », à une lettre ou deux près
wrong = Ce n’est pas « { $guess } ». Continue !
late = À un cheveu près ! { $by } a trouvé « { $word } »
early = Patience, le mot n’est pas encore choisi
ask = Poser une question
askShort = Question
yourQuestion = Ta question
askHint = On ne te répondra qu’avec des tuiles.

gotIt = { $by } a trouvé : { $word } !
foundBy = { $by } a trouvé !
hereItComes = Les tuiles arrivent !
undone = Point annulé pour « { $word } »
moved = Le point pour « { $word } » va à { $to }
skipped = On passe ! Nouveau mot
says = { $by } : { $said }
asks = { $by } demande : { $question }
takenBack = Tuile reprise : { $tile }
credit =
    { $tiles ->
        [one] { $by } a trouvé avec { $tiles } tuile posée par { both }
       *[other] { $by } a trouvé avec { $tiles } tuiles posées par { both }
    }

turnLength = Durée d’un tour
noClock = Sans chrono
seconds = { $seconds } s
minutes = { $minutes } min
solo = On fait deviner en solo
forAClass = Pour une classe
exactSpelling = Orthographe exacte
showWordBank = Afficher une liste de mots pour deviner
classHint = Après la partie, tu pourras télécharger les mots manqués.
saveMissed = Télécharger les mots manqués
partner = Ton binôme
anyone = Peu importe
pairs = Binômes
alone = On fait deviner en solo. En nombre pair, on peut jouer en binômes.
