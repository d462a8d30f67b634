title = Dans la boîte
kinds =
    .words = Mots
    .people = Personnalités
    .questions = Questions
    .tiles = Tuiles
builtIn = D’origine
plural =
    { $kind ->
        [words] mots
        [people] personnalités
        [questions] questions
       *[tiles] noms de tuiles
    }
counted =
    { $kind ->
        [words]
            { $count ->
                [one] { $count } mot
               *[other] { $count } mots
            }
        [people]
            { $count ->
                [one] { $count } personnalité
               *[other] { $count } personnalités
            }
        [questions]
            { $count ->
                [one] { $count } question
               *[other] { $count } questions
            }
       *[tiles]
            { $count ->
                [one] { $count } nom de tuile
               *[other] { $count } noms de tuiles
            }
    }
inPlay =
    { GIVEN($mixed) ->
        [yes] { counted }, en plus du paquet d’origine
       *[no] { counted }
    }
bringShort = Ma liste
changeShort = Changer
bring = Utiliser tes { plural }
change = Changer les { plural }
sheet = Tes propres { plural }
hints =
    .words = La dictée de la semaine, des blagues de famille, dans n’importe quelle langue : un mot par ligne.
    .people = Un nom par ligne. Pour en dire plus, utilise les colonnes name, category et aliases.
    .questions = Une question par ligne.
    .tiles = Joue dans une autre langue : remplis la feuille et rapporte-la ici.
examples =
    .words =
        raclette
        la vieille caravane
        lundi
    .people =
        Tata Béa
        Marie Curie
        Le facteur
    .questions = Si tu étais un sandwich, lequel serais-tu ?
    .tiles =
        hot, heiß
        has legs, hat Beine
chooseFile = Choisir un fichier
orDrop = ou dépose-le ici : texte, CSV, Excel, ods, JSON, Anki ou Quizlet
paste = Ou colle une liste
read = Lire ma liste
tileSheet = Obtenir la feuille à remplir
working = On bat les cartes…
tooLarge = Le fichier est trop gros : la limite est de { $megabytes } Mo.
unreadable = Impossible d’ouvrir ce fichier. Si c’est un dossier, choisis un fichier dedans.
headingOrCard = Est-ce un titre, ou cela fait-il partie des { plural } ?
whichColumn = Où se trouvent les { plural } ?
gridHint = Coche ce qui compte. Touche une carte pour la corriger.
otherWays = Le lire autrement
sheets = Feuilles
rows = Lignes
row = Ligne { NUMBER($number, useGrouping: 0) }
column = Colonne { NUMBER($number, useGrouping: 0) }
holds =
    .card = Cartes
    .name = Partie du nom
    .category = Catégorie
    .aliases = Accepté aussi
    .note = Visible en jeu
unused = De côté
marks =
    .duplicate = Doublon
    .too_long = Trop long
lastColumn = Coche d’abord une autre colonne.
emptyCell = Remplir cette cellule vide
mend =
    { GIVEN($cell) ->
        [yes] Corriger « { $cell } »
       *[no] Remplir
    }
newText = Nouveau texte
save = Enregistrer
remove = Retirer
restore = Comme dans le fichier
page = { $first }–{ $last } sur { $total }
earlier = Lignes précédentes
later = Lignes suivantes
find = Chercher une carte
search = Chercher
allRows = Voir toutes les lignes
noRows = Aucune ligne ne contient ça.
readFrom = Lire dans
found = On a trouvé { counted }
covers =
    { $turns ->
        [0] C’est si peu que les cartes peuvent revenir dans un même tour.
        [one] Assez pour { $turns } tour, puis les cartes reviennent.
       *[other] Assez pour { $turns } tours, puis les cartes reviennent.
    }
sample = Ce qui a été lu
dropped = { $count } de côté
reasons =
    .blank = (vide)
    .duplicate = (doublon)
    .too_long = (trop long)
    .heading = (titre ou en-tête)
    .total = (total)
    .other_list = (autre feuille ou liste)
    .other_column = (autre colonne)
    .no_card = (ligne sans carte)
    .note = (dans les notes)
    .removed = (ton choix)
    .hidden = (feuille masquée)
botsKnowAll = Les bots connaissent tout.
botsKnow =
    { $kind ->
        [questions]
            { $known ->
                [0] Les bots n’en connaissent aucune. Ils répondront à d’autres questions.
               *[other] Les bots en connaissent { $known }. À la place du reste, ils répondent à d’autres questions.
            }
       *[other]
            { $known ->
                [0] Les bots ne connaissent aucune de ces cartes. Ils ne peuvent ni les deviner ni les faire deviner.
               *[other] Les bots en connaissent { $known }. Ils ne peuvent ni deviner ni faire deviner le reste.
            }
    }
language = Langue des cartes
localPack = Célébrités ({ $language })
mix = Mélanger au paquet d’origine
unmix = Ne jouer que ce paquet
use = Jouer avec ça
startAgain = Retour
nowPlaying = Tes { plural } sont dans la boîte !
pasted = Une liste collée
pastedLabel = { $start }…
download = Télécharger
putBack = Revenir aux { plural } d’origine
isBack = Les { plural } d’origine sont de retour.
print = Jeu à imprimer
printHint = Tout le jeu en PDF. Imprime-le recto verso en taille réelle, puis découpe.
game = Jeu
paper = Papier
papers =
    .a4 = A4
    .letter = Lettre US
withOwnDecks = Avec les paquets de ce salon
makePdf = Créer le PDF
printing = Mise en page…
printed = Ton PDF est prêt. Regarde dans tes téléchargements.

packs = Thèmes
packsHint = Choisis-en un, ou mélange-les.
notForBots = Inconnues des bots
packsInPlay = { JOIN($names, separator: ", ") }
choose = Choisir
choosePacks = Choisir les thèmes
usePacks = Valider
categories = Catégories
agesFrom = Dès { $youngest } ans
agesBetween = De { $youngest } à { $oldest } ans
