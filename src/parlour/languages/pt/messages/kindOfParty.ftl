pick = Escolha uma palavra, rápido!
pickHint = Se o tempo acabar, o jogo escolhe.
pickWith = Escolha uma palavra com { JOIN($partners, separator: " e ") }, rápido!
yourWords = Suas três palavras
lastWord = A última palavra era
firstTurn = Digite a palavra antes dos outros. Quem acerta primeiro leva 2 pontos, e os demais, 1.
whoseGo = Quem está com o celular?
teamScore = { $team }: { $score }

typeIt = Digite. Não fale!
hurry =
    { $others ->
        [0] { $first } acertou. Corra!
       *[other] { $first } e mais { $others } acertaram. Corra!
    }
youGotIt = É isso!
hasIt = { $name } acertou!
haveIt = Acertos: { $found } de { $guessers }
keepGiving = { $found } de { $guessers } até agora. Mais peças!
close = Quase! Só você vê “{ $guess }”
youHaveIt =
    { $place ->
        [1] Acertou primeiro! Não conte
       *[other] Você acertou! Não conte
    }
whichTile = Qual peça ajudou mais? Toque nela
credited = O mérito é de “{ $tile }”
laughHint = Toque num palpite que fez você rir
laughs =
    { $laughs ->
        [0] { $laughs } risadas
        [one] { $laughs } risada
       *[other] { $laughs } risadas
    }
laugh = Dar risada

endings =
    .all_guessed = Todo mundo acertou!
    .time_up = Acabou o tempo!
    .gave_up = Acabou o tempo!
    .skipped = Turno pulado
    .ended = Jogo encerrado
theWordWas = A palavra era…
itWas = A palavra era { $word }
goodTries = Valeu a tentativa
whoGotIt = Quem acertou
gotIt = Acertos: { $found } de { $guessers }
foundBy =
    { COUNT($names) ->
        [one] { NAMES($names) } acertou
       *[other] { NAMES($names) } acertaram
    }
nobody = Ninguém acertou!
stumped =
    { COUNT($givers) ->
        [one] { JOIN($givers, separator: " e ") } vai ter que se explicar
       *[other] { JOIN($givers, separator: " e ") } vão ter que se explicar
    }
after = { $seconds } s
plus = +{ $points }
forTheClues = { JOIN($givers, separator: " e ") }, pelas pistas
withBonus = { JOIN($givers, separator: " e ") }, pelas pistas que metade da mesa entendeu
gaveItAway = A peça decisiva:
yourPlace = Você ficou em { $place }º: +{ $points }
yourClues = Suas pistas funcionaram: +{ $points }
guessed = { $name } chutou

inTeams = Pontuar em dois times
join = Entrar no { $team }
yourTeam = Você está no { $team }
evenTeams = Os times ficam do mesmo tamanho: quem pede primeiro escolhe.
