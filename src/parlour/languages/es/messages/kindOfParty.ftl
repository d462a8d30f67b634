pick = ¡Rápido, elige una palabra!
pickHint = Si tardas, elegimos por ti.
pickWith = ¡Rápido, elige una palabra con { JOIN($partners, separator: " y ") }!
yourWords = Tus tres palabras
lastWord = La palabra anterior era
firstTurn = Escribe la palabra antes que nadie. Quien acierta primero gana 2 puntos, y los demás, 1.
whoseGo = ¿Quién tiene el teléfono?
teamScore = { $team }: { $score }

typeIt = Escríbela. ¡No la digas!
hurry =
    { $others ->
        [0] { $first } ya la tiene. ¡Corre!
       *[other] { $first } y { $others } más ya la tienen. ¡Corre!
    }
youGotIt = ¡Eso es!
hasIt = ¡{ $name } la tiene!
haveIt =
    { $found ->
        [one] La tiene { $found } de { $guessers }
       *[other] La tienen { $found } de { $guessers }
    }
keepGiving = Por ahora, { $found } de { $guessers }. ¡Más fichas!
close = ¡Casi! Solo tú ves «{ $guess }»
youHaveIt =
    { $place ->
        [1] ¡Acertaste antes que nadie! No la digas
       *[other] ¡Acertaste! No la digas
    }
whichTile = ¿Qué ficha fue la clave? Tócala
credited = El mérito es de «{ $tile }»
laughHint = Toca un intento que te haga reír
laughs =
    { $laughs ->
        [one] { $laughs } risa
       *[other] { $laughs } risas
    }
laugh = Me hace reír

endings =
    .all_guessed = ¡Acertaron todos!
    .time_up = ¡Tiempo!
    .gave_up = ¡Tiempo!
    .skipped = Turno saltado
    .ended = Partida terminada
theWordWas = La palabra era…
itWas = La palabra era { $word }
goodTries = Buenos intentos
whoGotIt = Quién acertó
gotIt =
    { $found ->
        [one] Acertó { $found } de { $guessers }
       *[other] Acertaron { $found } de { $guessers }
    }
foundBy =
    { COUNT($names) ->
        [one] Acertó { NAMES($names) }
       *[other] Acertaron { NAMES($names) }
    }
nobody = ¡Nadie acertó!
stumped =
    { COUNT($givers) ->
        [one] { JOIN($givers, separator: " y ") } nos debe una explicación
       *[other] { JOIN($givers, separator: " y ") } nos deben una explicación
    }
after = { $seconds } s
plus = +{ $points }
forTheClues = { JOIN($givers, separator: " y ") }, por las pistas
withBonus = { JOIN($givers, separator: " y ") }, por pistas que entendió media mesa
gaveItAway = La clave:
yourPlace = Quedaste en el puesto { $place }: +{ $points }
yourClues = Tus pistas funcionaron: +{ $points }
guessed = { $name } probó con

inTeams = Puntuar en dos equipos
join = Ir al { $team }
yourTeam = Estás en el { $team }
evenTeams = Los equipos se igualan, así que tiene prioridad quien lo pida antes.
