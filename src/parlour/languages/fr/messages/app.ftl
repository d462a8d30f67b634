titles =
    .kind-of = Kind Of
    .if-you-were = If You Were
pitches =
    .kind-of = Décris un mot rien qu’avec des tuiles. Chut !
    .if-you-were = Deviens une célébrité. Réponds à des questions farfelues.
language = Langue
howToPlay = Comment jouer
home = Accueil
connecting = Connexion…

tagline = Des mots à deviner entre amis, un téléphone chacun
host = Organiser
hostGame = Organiser une partie de { $title }
playNow = Jouer
playGameNow = Jouer tout de suite à { $title } avec deux bots
waysIn = Invite tes amis, ou joue tout de suite avec deux bots.
defaultName = Novice
roomCode = Code du salon
gotCode = Tu as un code ?
codeShape = Un code de salon a au moins quatre lettres.
join = Entrer
backToRoom = Retour à ton salon
backToBots = Retour à ta partie avec les bots
playingAs = Ton nom : { $name }
useAsTv = Utiliser cet écran comme télé
tvHint = La télé montre la table, jamais un secret. Tout le monde joue sur téléphone.
tvNewRoom = Ouvrir un salon
tvOldRoom = Ou afficher un salon déjà ouvert :
show = Afficher

askName = Comment tu t’appelles ?
yourName = Ton nom
go = C’est parti
password = Mot de passe
joinTitle = Entre donc !
joinGame =
    { GIVEN($host) ->
        [yes] { $host } t’invite à jouer à { $title }
       *[no] Entre avant les autres, et tu seras l’hôte de { $title }
    }
noRoomTitle = Il n’y a personne
notIn = Impossible d’entrer
tryAgain = Réessayer
seatLost = Ton ancienne place n’existe plus : elle a été transférée, ou date d’une autre soirée.
removedTitle = On t’a fait sortir du salon
knocked = On attend que l’hôte laisse entrer { $name }…
isLocked = Le salon est verrouillé
hasPassword = Le salon a un mot de passe
asksFirst = Il faut demander pour entrer
unlock = Déverrouiller le salon
unlockAsk = Laisser entrer quiconque a le code, sans mot de passe ?

lobby = Salle d’attente
scanToJoin = Scanne pour entrer
orGoTo = ou tape le code sur
joinAt = Rejoins-nous sur
spelt = Code du salon { JOIN($letters, separator: " ") }
codeHidden = Le code est masqué
hideCode = Masquer le code du salon
qr = QR code du lien
copyLink = Copier le lien
copied = Lien copié
notCopied = Ce navigateur n’a pas voulu copier le lien.
address = Adresse pour les invités
troubleTitle = Personne n’arrive à entrer ?
troubles =
    .wifi = Mets les téléphones sur le même Wi-Fi que cet ordinateur. Un Wi-Fi invité isole souvent les appareils.
    .firewall = Autorise Parlour dans le pare-feu de cet ordinateur.
    .vpn = Coupe tout VPN, ici et sur les téléphones.
players =
    { $playing ->
        [one] { $playing } joueur
       *[other] { $playing } joueurs
    }
audience = { $watching } dans le public
more = et { $others } de plus
arrived = Bienvenue à { NAMES($names) }
addBot = Ajouter un bot
addSeat = Ajouter quelqu’un ici
addSeatHint = Pas de téléphone ? Partagez celui-ci. Chaque secret reste caché jusqu’à ce que la bonne personne regarde.
theirName = Son nom
add = Ajouter
botLevel = Bots
botLevels =
    .easy = Facile
    .normal = Normal
    .hard = Difficile
game = Jeu
watchOnly = Je regarde seulement
start = Lancer
starting = Lancement…
length =
    { $minutes ->
        [one] Environ { $minutes } minute
       *[other] Environ { $minutes } minutes
    }
limitedLength =
    Environ { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }, avec { $turnsEach ->
        [one] { $turnsEach } tour
       *[other] { $turnsEach } tours
    } par personne
longGame = Ça va être long !
blockers =
    .too_few_players =
        { $by ->
            [one] Il manque { $by } joueur. Invite quelqu’un ou ajoute un bot.
           *[other] Il manque { $by } joueurs. Invite du monde ou ajoute un bot.
        }
    .too_many_players =
        { $by ->
            [one] { $by } joueur de trop pour ce mode. Il y a de la place dans le public.
           *[other] { $by } joueurs de trop pour ce mode. Il y a de la place dans le public.
        }
    .too_few_slips = Pour jouer avec le chapeau seul, ajoutes-en encore { $by }.
leftOut =
    { COUNT($names) ->
        [one] { NAMES($names) } n’est pas là et ne jouera pas
       *[other] { NAMES($names) } ne sont pas là et ne joueront pas
    }
hostStarts = { $host } lance la partie
firstHosts = La première personne à entrer sera l’hôte
learn = Découvre les règles

menu = Menu
invite = Inviter
people = Joueurs
pause = Pause
resume = Reprendre
skip = Passer
skipAsk = Continuer sans les retardataires ?
endGame = Terminer la partie
endAsk = Terminer la partie maintenant ? Les scores actuels décideront.
leave = Quitter le salon
leaveAsk = { NAMES($names) } : abandonner la place et le score ?
ownerLeaves = Le salon et ses paquets passent à la personne suivante. S’il n’y en a pas, il ferme.
houseRules = Règles maison
lock = Verrouiller le salon
askFirst = Me demander avant toute nouvelle entrée
ownersDoor = C’est { $owner } qui décide qui peut entrer.
screensWatching = Écrans
noScreens = Aucune télé n’est connectée.
screen =
    { GIVEN($opener) ->
        [yes]
            { GIVEN($here) ->
                [yes] La télé qui a ouvert le salon
               *[no] La télé qui a ouvert le salon (éteinte)
            }
       *[no]
            { GIVEN($here) ->
                [yes] Télé { $number }
               *[no] Télé { $number } (éteinte)
            }
    }
onlookers =
    { $onlookers ->
        [one] { $onlookers } écran regarde avec le code seul
       *[other] { $onlookers } écrans regardent avec le code seul
    }
sendAway = Déconnecter
sendOneAway = Déconnecter : { $name }
sendAllAway = Tous les déconnecter
sendAwayAsk = L’écran n’affichera plus le salon, et toute nouvelle entrée demandera ton accord.
family = Filtre familial
leadersOnly = N’afficher que la tête du classement
leadersOnlyHint = Pour une classe : on ne voit pas qui ferme la marche.
newPassword = Nouveau mot de passe
setPassword = Mettre un mot de passe
dropPassword = Retirer le mot de passe
passwordSet = Il faut maintenant le mot de passe pour entrer
passwordDropped = Le salon n’a plus de mot de passe
pickAvatar = Choisis ton look
avatar = Look { $number }
moveSeat = Transférer ma place
moveHint = Scanne ceci avec l’autre appareil. Ça ne marche qu’une fois, et qui l’ouvre prend cette place.
standIn = Faire jouer un bot
standInFor = Faire jouer un bot pour { $name }
handOver = Nommer hôte
handOverAsk = { $name } reçoit le salon, ses paquets et les pouvoirs de l’hôte.
release = Libérer la place
releaseAsk = La prochaine personne à entrer sous le nom { $name } prendra cette place et ce score.
released = Place libérée : elle ira à qui entrera sous ce nom.
cancelRelease = Ne plus la libérer
remove = Exclure
removeAsk =
    { GIVEN($bot) ->
        [yes] Exclure { $name } du salon ?
       *[no] Exclure { $name } du salon ? Toute nouvelle entrée demandera ensuite ton accord.
    }
adjust = Corriger le score
plusOne = Ajouter un point
minusOne = Retirer un point

offline = Connexion perdue. Reconnexion…
youHost = Tu es l’hôte tant que { $owner } n’est pas là
knocking =
    { $more ->
        [0] { $name } demande à entrer
       *[other] { $name } demande à entrer (+{ $more } en attente)
    }
letIn = Accepter
turnAway = Non
paused = La partie est en pause
waitingOn = On attend { NAMES($names) }
skipped = On a continué sans { NAMES($names) }
waitingOnYou = La table t’attend !
botPlays = Un bot joue pour { $name }
takeBack = Reprendre ma place
seatSoon = Tu es dans le public, le temps qu’une place se libère
watching = Tu es dans le public
playNext = Participer
bestFans = Les as du public
fanGuess = Ta proposition
fanGuesses = Devine aussi ! Personne ne voit ce que tu tapes.
fanWaits = Prépare-toi à deviner.
fanSealed = C’est noté. Verdict à la révélation.
fanWon = Trouvé ! +{ $points }
fanMissed = Pas cette fois.
fanVerdicts =
    .wrong = Ce n’est pas « { $guess } ».
    .close = « { $guess } », tu brûles !
    .ambiguous = « { $guess } », mais encore ? Donne le nom complet.
fanScore =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
moreWatching = Encore { $others } dans le public
findFan = Chercher un nom

wins =
    { COUNT($names) ->
        [one] { NAMES($names) } gagne !
       *[other] { NAMES($names) } se partagent la victoire !
    }
table = La table
gameOver = Partie terminée
unplayed = Personne n’avait marqué : cette partie ne compte pas.
left = n’est plus là
lastResults = Résultats de la dernière partie
resultsOf = Dernière partie : { $title }
podium = Podium
place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }er
       *[other] { $place }e
    }
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
standings = Classement
results = Résultats
tabs =
    .recap = Perles
    .last = Dernier tour
    .chart = Scores
    .ledger = Détail
    .night = Soirée
chart =
    { $turns ->
        [one] Les scores sur { $turns } tour. Chaque point figure dans le détail.
       *[other] Les scores sur { $turns } tours. Chaque point figure dans le détail.
    }
turn = Tour { $turn }
opening = Départ
noPoints = Aucun point n’a bougé.
reasons =
    .gave = a donné de bons indices
    .guessed = a trouvé
    .bonus = a fini toute la carte
    .adjusted = a vu son score corrigé
    .wrong = a mal deviné
    .unguessed = a fait sécher tout le monde
    .foul = a donné un indice trop flagrant
    .laughs = a donné la réponse la plus drôle
    .reverse_guessed = a trouvé la carte À l’envers
    .reverse_gave = a fait trouver la carte À l’envers
    .reverse_wrong = a raté la carte À l’envers
    .reverse_missed = n’a pas fait trouver la carte À l’envers
night =
    .name = Nom
    .games = Parties
    .wins = Victoires
    .points = Points
noNight = Aucune partie n’a encore compté.
noHighlights = Rien pour l’album souvenir, cette fois.
savePicture = Enregistrer l’image
rematch = Revanche
toLobby = Retour en salle d’attente
hostRematches = { $host } choisit la suite
