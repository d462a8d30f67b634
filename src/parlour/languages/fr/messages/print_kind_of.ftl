title = Kind Of
motto = Décris un mot sans en dire un seul.
players = 3 joueurs ou plus
turnLength = 3 minutes par tour
rounds = 3 manches
cardCount =
    { $cards ->
        [one] *{ NUMBER($cards, useGrouping: 0) }* carte de mots recto verso
       *[other] *{ NUMBER($cards, useGrouping: 0) }* cartes de mots recto verso
    }
tileCount =
    { $tiles ->
        [one] *{ NUMBER($tiles, useGrouping: 0) }* tuile
       *[other] *{ NUMBER($tiles, useGrouping: 0) }* tuiles
    }
aBoard = un plateau en trois parties
aScoreSheet = une feuille de score et les règles
bring = Prévois un minuteur et un crayon.
example =
    .round = rond
    .hot = chaud
    .flat = plat
    .european = européen
    .sweet = sucré
    .alive = vivant
    .guess = « C’est… une pizza ? »
definitely = Vraiment
definitelyHint = Ça colle au mot, sans aucun doute.
kindOf = Un peu
kindOfHint = En partie, parfois, ou en un sens.
not = Pas
notHint = À écarter.
rules =
    = Comment jouer

    Les guides connaissent un mot. Leur seul droit : poser des tuiles sur le plateau, pendant que les
    autres crient leurs idées. On marque en devinant comme en faisant deviner.

    == Mise en place
    Alignez les trois parties du plateau et étalez les tuiles par couleur. Mélangez les cartes et
    gardez-les cachées. En nombre pair, formez des binômes pour toute la partie ; en nombre impair, on
    fait deviner en solo.

    == Un tour
    + Guides, parcourez les tuiles aussi longtemps que vous voulez. Lisez ensuite une face d’une carte,
      en cachant l’autre, et lancez un minuteur de *trois minutes*.
    + Choisissez un mot. Posez des tuiles sous *Vraiment*, *Un peu* ou *Pas*. Les deux guides
      jouent en même temps, et peuvent déplacer ou reprendre une tuile à tout moment.
    + Les autres devinent à voix haute, à volonté. Une erreur ne coûte rien. Seul compte le mot en
      cours, et il revient à qui le dit en premier.
    + Mot trouvé ? Videz le plateau et choisissez-en un autre. Ça bloque ? Videz le plateau pour montrer
      que vous passez. Vous pourrez revenir à ce mot.
    + Le tour s’arrête quand les six mots sont trouvés, que le temps est écoulé ou que les guides
      abandonnent. Montrez la carte.

    == Pas un bruit
    Les guides n’ont droit ni aux paroles, ni aux bruits, ni aux mimes, juste à trois signes : oui, non et
    « continue ». Aux questions, seules les tuiles répondent. La table décide de ce que coûte un écart.

    == Points
eachGiver = Chaque guide
theGuesser = Qui devine
oneGuessed = Un mot est trouvé
allGuessed = Les six sont trouvés
oneMore = 1 de plus
winning =
    Une manche, c’est un tour pour chaque binôme ou guide en solo. Jouez trois manches dans le même
    ordre. Qui a le plus de points gagne ; à égalité, la victoire est partagée.

    == Les tuiles
otherWays =
    = Deux autres façons de jouer

    == Fiesta, de 3 à 40
    Il faut du papier et un crayon par personne. Jusqu’à douze, on fait deviner en solo ; au-delà, par
    deux ou trois. Tout le monde guide le même nombre de fois.
    + Les guides choisissent un des trois premiers mots d’une carte, et ont *une minute*.
    + Les autres écrivent leurs idées et ne les montrent qu’aux guides, à volonté. Les guides font oui
      ou non de la tête.
    + Dès que quelqu’un trouve, il reste *15 secondes* aux autres. Annoncez ensuite le mot.
    Qui trouve en premier marque 2 points, les suivants 1. Chaque guide en marque 2 si quelqu’un a trouvé,
    et 1 de plus si la moitié y est arrivée. En deux équipes, additionnez les points de leurs membres.

    == Ensemble, à 2 ou plus
    Jouez les tours habituels de trois minutes, un guide à la fois, avec un seul score pour la table :
    1 par mot, et 1 de plus pour toute la carte. À deux, jouez deux tours chacun ; au-delà, un seul.
    Une moyenne de 2 points par carte vaut deux étoiles, 3½ trois, 5 quatre, et 6¼ les cinq.
scoreSheet = Feuille de score
scoreHint = Un point par mot deviné ou fait deviner, et un de plus pour avoir fait deviner les six.
player = Nom
round = Manche { $number }
total = Total
board =
    .front = Plateau · partie { $number } sur 3
    .back = Plateau · partie { $number } sur 3 · verso
face =
    .front = { $number } A
    .back = { $number } B
tiles = Tuiles
cards = Cartes de mots
