title = If You Were
motto = Deviens une célébrité. Réponds à sa place.
players = 3 à 20 joueurs
inTeams = jusqu’à 40 en équipes
target = objectif : 25 jetons
personCount =
    { $people ->
        [one] *{ NUMBER($people, useGrouping: 0) }* carte Personnalité
       *[other] *{ NUMBER($people, useGrouping: 0) }* cartes Personnalité
    }
questionCount =
    { $questions ->
        [one] *{ NUMBER($questions, useGrouping: 0) }* question
       *[other] *{ NUMBER($questions, useGrouping: 0) }* questions
    }
chipCount = *{ $number }* jetons
theRules = les règles, avec sept variantes
bring = Prévois un bol pour le pot.
exampleQuestion = Si tu étais un dessert, lequel serais-tu ?
examplePerson = Isaac Newton
topSecret = Top secret
exampleAnswer = « Une tarte Tatin. »
personality = Personnalité
question = Question
personalities = Personnalités
questions = Questions
chips = Jetons
rules =
    = Comment jouer

    Quelqu’un incarne en secret une célébrité. Les autres lui demandent quelle voiture, quelle couleur
    ou quel gâteau elle serait, et la devinent à ses réponses. Plus c’est tôt, plus ça rapporte.

    == Mise en place
    Mélangez personnalités et questions en deux pioches, face cachée. Tout le monde prend *5 jetons* ;
    le reste forme le pot. Choisissez qui commence.

    == Un tour
    + Pioche une personnalité et garde-la cachée. Annonce sa catégorie.
    + La personne à ta gauche pioche une question et la lit. Réponds comme ta personnalité.
    + Qui a posé la question propose un nom en premier, ou passe. Puis c’est aux autres, par ordre de
      rapidité, avec un essai par personne pour cette réponse.
    + Si personne ne trouve, la personne suivante à gauche pose une question. Quand tous les autres en
      ont posé une, c’est une *manche* ; un tour en compte trois au plus.
    + Dès que quelqu’un trouve, ou après la troisième manche, montre la carte et faites les comptes. La
      personne à ta gauche devient la personnalité.

    == Jetons
theGuesser = Qui devine
thePersonality = La personnalité
rightInRound = Trouvé en manche { $number }
takes = prend { $number }
pays = paie { $number }
take = prends { $number }
pay = paies { $number }
wrongGuess = Une erreur
nobody = Personne ne trouve
winning =
    Les jetons viennent du pot et y retournent. On ne paie que ce qu’on a : sans jetons, deviner est gratuit.

    == Victoire
    Qui atteint *25 jetons* gagne ; à deux en même temps, le plus gros tas l’emporte. Si le pot ne suffit
    plus, distribuez le reste jeton par jeton, d’abord à qui a deviné : le plus gros tas gagne. À égalité,
    la victoire est partagée.
specials = = Cartes spéciales et fair-play
you = Toi
eachOther = Chacun des autres
right = Juste
wrong = Faux
challengeCard = Défi
    .rule = Joue-la comme toute autre personnalité, mais sans annoncer de catégorie.
friendCard = Proche
    .rule = Deviens quelqu’un que toute la table connaît. Décide qui avant la première question.
reverseCard = À l’envers
    .rule =
        Cette fois, c’est toi qui devines. Les autres regardent la prochaine carte qui nomme une
        personnalité, t’en donnent la catégorie (sauf pour un Défi) et peuvent se concerter à l’écart. Pose
        une question différente à chacun, puis propose un seul nom. Le jeu reprend à ta gauche.
fairPlay =
    == Échanges
    Tu ne connais pas ta personnalité ? Une fois par tour, avant ta première réponse, change de carte.
    Une fois par personnalité, tu peux aussi demander une autre question.

    == Réponses permises
    Une réponse peut être aussi farfelue que tu veux, tant qu’elle colle à la question. Ni noms, ni
    imitations, ni gestes. Une fois la carte révélée, n’importe qui peut juger une réponse trop
    flagrante ; si le reste de la table est d’accord, qui l’a donnée paie *3 jetons*.
variants = = Autres façons de jouer
teams = En équipes
    .rule =
        De 6 à 40. Formez deux équipes, donnez 5 jetons à chacune et retirez les cartes À l’envers. Les équipes
        alternent, en changeant chaque fois de personnalité et de questionneur. Quelqu’un de ton équipe
        t’interroge ; après ta réponse, elle se concerte sans toi, puis propose ou passe, et l’autre équipe
        fait de même. Il y a trois questions. Trouver rapporte 3, 2 ou 1 jetons à la première, à la deuxième
        ou à la troisième ; une erreur en coûte 1, passer est gratuit. Si personne ne trouve, ton équipe en
        paie 2. La première équipe à 25 gagne.
lightning = Éclair
    .rule =
        Retirez les cartes À l’envers. La personnalité répond à un maximum de questions en 60 secondes.
        Puis les autres écrivent un nom, ou passent. Un nom juste rapporte 3, un nom faux coûte 1. La
        personnalité prend 3 si quelqu’un a trouvé, et paie 2 sinon.
challenge = Défi
    .rule = Retirez les cartes Proche, et n’annoncez jamais de catégorie.
mixAndMatch = Méli-mélo
    .rule =
        Jusqu’à 12, sans jetons. Tout le monde prend une personnalité nommée et une question, et donne une
        réponse. Écrivez un nom pour chacun des autres. Chaque nom juste vaut un point, et le meilleur total
        gagne. Comptez aussi combien d’entre vous la table a démasqués.
reverse = À l’envers
    .rule = Jouez chaque tour comme avec une carte À l’envers. Le rôle de qui devine tourne vers la gauche.
withoutChips = = Sans jetons
withoutChipsIntro =
    Notez les points sur papier, et retirez les cartes Proche et À l’envers. Tu ne connais pas ta
    personnalité ? Jusqu’à ta première réponse, change de carte à volonté.
party = Fiesta
    .rule =
        De 3 à 20, avec papier et crayon. Tout le monde prend une personnalité et trois questions, et a deux
        minutes pour écrire ses réponses. Puis, à tour de rôle, on annonce sa catégorie et on lit ses réponses
        une à une. Après chacune, qui n’a pas encore trouvé écrit un nom et ne le montre qu’à la personne qui
        lit ; celle-ci dit qui a vu juste. Trouver à la première, deuxième ou troisième réponse vaut *3, 2 ou 1*,
        et qui lit marque le plus haut de ces gains. Lisez les trois réponses et les erreurs, puis montrez la
        carte. On peut donner un rire à chaque réponse des autres : celle qui en reçoit le plus dans la partie
        vaut *3*. Jouez un quart d’heure, puis finissez le tour de table. Le meilleur total gagne.
together = Ensemble
    .rule =
        À 2 ou plus, avec un seul score. Jouez dix cartes ; le rôle tourne vers la gauche. La personnalité répond
        à trois questions au plus ; après chacune, les autres proposent un seul nom, ou passent. Trouver à la
        première, deuxième ou troisième réponse vaut *3, 2 ou 1*, et une erreur ne coûte rien. Vous gagnez une
        étoile pour avoir joué, et une de plus à 6, 12, 18 et 24 points.
