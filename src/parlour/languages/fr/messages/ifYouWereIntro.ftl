host = Ada
prompt = Ada répond dans la peau de sa carte secrète. Qui est-ce ?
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
done = Compris
