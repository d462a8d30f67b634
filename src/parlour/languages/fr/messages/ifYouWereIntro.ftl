host = Ada
prompt = Ada répond dans la peau d’une personnalité secrète. Qui est-ce ?
secret = Le comte Dracula
suspects =
    .first = Batman
    .second = Dark Vador
    .third = { secret }
    .fourth = Zorro
questions =
    .first = Si tu étais un vêtement…
    .second = Si tu étais un animal…
    .third = Si tu étais une pizza…
answers =
    .first = Une longue cape noire
    .second = Une chauve-souris
    .third = N’importe laquelle, mais sans ail
more = Poser une autre question
wrong = Raté ! Ça te coûte un jeton.
won =
    { $prize ->
        [one] Tu gagnes { $prize } jeton, et Ada aussi. Plus tu trouves tôt, plus tu gagnes. Objectif : { $target } !
       *[other] Tu gagnes { $prize } jetons, et Ada aussi. Plus tu trouves tôt, plus tu gagnes. Objectif : { $target } !
    }
promptIn =
    .party = On écrit trois réponses dans la peau d’une célébrité, puis on devine. Qui est Ada ?
    .together = À tour de rôle, vous incarnez une personnalité secrète, avec un score commun. Qui est Ada ?
nextAnswer = Voir la réponse suivante
wrongIsFree = Raté ! Ça ne te coûte rien. Voici un coup de pouce.
wonIn =
    .party = Tu marques { $prize }, et Ada aussi. Plus tu trouves tôt, plus tu gagnes. Ris des réponses que tu adores : la plus drôle vaut un bonus.
    .together = La table marque { $prize }. Plus vous trouvez tôt, plus ça rapporte. Jusqu’où irez-vous en dix cartes ?
done = Compris
