pick = Scegli una parola, presto!
pickHint = Se il tempo scade, te ne tocca una a caso.
pickWith = Scegli una parola con { JOIN($partners, separator: " e ") }, presto!
yourWords = Le tue tre parole
lastWord = L’ultima parola era
firstTurn = Scrivi la parola prima degli altri. Chi arriva primo prende 2 punti, gli altri 1.
whoseGo = Chi ha il telefono?
teamScore = { $team }: { $score }

typeIt = Scrivila. Non dirla!
hurry =
    { $others ->
        [0] { $first } l’ha trovata. Sbrigati!
        [one] { $first } e un’altra persona l’hanno trovata. Sbrigati!
       *[other] { $first } e altri { $others } l’hanno trovata. Sbrigati!
    }
youGotIt = Esatto!
hasIt = { $name } l’ha trovata!
haveIt = Trovata da { $found } su { $guessers }
keepGiving = Finora { $found } su { $guessers }. Altre tessere!
close = Quasi! «{ $guess }» lo vedi solo tu
youHaveIt =
    { $place ->
        [1] 1º posto! Acqua in bocca
       *[other] Indovinata! Acqua in bocca
    }
whichTile = Qual è stata la tessera decisiva? Toccala
credited = Merito di «{ $tile }»
laughHint = Tocca un tentativo che ti fa ridere
laughs =
    { $laughs ->
        [one] { $laughs } risata
       *[other] { $laughs } risate
    }
laugh = Mi fa ridere

endings =
    .all_guessed = Hanno indovinato tutti!
    .time_up = Tempo scaduto!
    .gave_up = Tempo scaduto!
    .skipped = Turno saltato
    .ended = Partita terminata
theWordWas = La parola era…
itWas = La parola era { $word }
goodTries = Bei tentativi
whoGotIt = Chi ha indovinato
gotIt = Indovinata da { $found } su { $guessers }
foundBy =
    { COUNT($names) ->
        [one] { NAMES($names) } ha indovinato
       *[other] { NAMES($names) } hanno indovinato
    }
nobody = Nessuno ha indovinato!
stumped =
    { COUNT($givers) ->
        [one] { JOIN($givers, separator: " e ") } ci deve una spiegazione
       *[other] { JOIN($givers, separator: " e ") } ci devono una spiegazione
    }
after = { $seconds } s
plus = +{ $points }
forTheClues = { JOIN($givers, separator: " e ") }, per gli indizi
withBonus = { JOIN($givers, separator: " e ") }, per aver guidato almeno metà di voi
gaveItAway = L’indizio decisivo:
yourPlace = { $place }º posto: +{ $points }
yourClues = Ottimi indizi: +{ $points }
guessed = { $name } ha provato

inTeams = Gioca a due squadre
join = Entra in { $team }
yourTeam = Sei in { $team }
evenTeams = Le squadre restano pari: chi prima arriva, prima sceglie.
