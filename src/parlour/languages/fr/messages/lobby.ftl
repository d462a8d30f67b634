way = Mode de jeu
wayNames =
    .standard = Classique
    .party = Fiesta
    .together = Ensemble
    .teams = En équipes
    .lightning = Éclair
    .challenge = Défi
    .mix-and-match = Méli-mélo
    .reverse = À l’envers
wayLines =
    .kind-of-standard = Six mots, trois minutes, et pas un bruit.
    .kind-of-party = Un mot par minute, et c’est à qui trouvera le plus vite.
    .kind-of-together = Une équipe, un score. Êtes-vous sur la même longueur d’onde ?
    .if-you-were-standard = Interroge, réponds et devine jusqu’à 25 jetons.
    .if-you-were-party = Tout le monde écrit en même temps. Puis on devine, et on rit.
    .if-you-were-together = Dix personnalités, un seul score. Démasquez-les ensemble.
    .if-you-were-teams = Deux équipes se concertent, devinent et se volent les points.
    .if-you-were-lightning = Une minute de réponses en rafale, puis un seul essai secret.
    .if-you-were-challenge = Pas de catégories : ça peut être n’importe qui.
    .if-you-were-mix-and-match = Une carte et une réponse par personne. Sans jetons.
    .if-you-were-reverse = Tout le monde connaît la carte, sauf la personne qui interroge.
tableSize = { $fewest } à { $most } joueurs
more = Plus
followsHeadCount = Le mode suit le nombre de joueurs tant que tu n’as pas choisi.

length = Durée
short = { $minutes } min
full = Complète : { $minutes } min

hat = Le chapeau
hatInvites =
    { $kind ->
        [people] Mets des noms dans le chapeau
       *[words] Mets des mots dans le chapeau
    }
inHat =
    { $slips ->
        [0] Il est encore vide
       *[other]
            { $kind ->
                [people]
                    { $slips ->
                        [one] { $slips } nom secret dans le chapeau
                       *[other] { $slips } noms secrets dans le chapeau
                    }
               *[words]
                    { $slips ->
                        [one] { $slips } mot secret dans le chapeau
                       *[other] { $slips } mots secrets dans le chapeau
                    }
            }
    }
hatOff = Désactivé
hatHint =
    { $kind ->
        [people] Ajoute quelqu’un que tout le monde connaît, célèbre ou non. Personne ne voit un nom avant qu’il sorte, ni ne saura qui l’a mis.
       *[words] Ajoute ce que tu rêves de voir décrit. Personne ne voit un mot avant qu’il sorte, ni ne saura qui l’a mis.
    }
slip =
    { $kind ->
        [people] Un nom
       *[words] Un mot
    }
putIn = Ajouter
takeOut = Retirer : { $slip }
yourSlips = Les tiens : { $slips } sur { $most }
whoseSlips = Qui écrit ?
hatUse = Jouer le chapeau
hatUses =
    .mixed = Mélangé
    .alone = Seul
    .off = Non
hatUseHints =
    .mixed = La moitié des cartes vient du chapeau, tant qu’il en reste.
    .alone = On ne joue que le chapeau. Quand il est vide, on remet tout dedans.
    .off = Le chapeau reste au vestiaire, et personne ne peut le remplir.
