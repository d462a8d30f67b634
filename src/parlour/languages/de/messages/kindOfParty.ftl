pick = Schnell, wähl ein Wort!
pickHint = Läuft die Zeit ab, wird eins für dich gewählt.
pickWith = Schnell, wähl ein Wort mit { JOIN($partners, separator: " & ") }!
yourWords = Deine drei Wörter
lastWord = Das letzte Wort war
firstTurn = Schreib das Wort vor den anderen. Wer es zuerst hat, bekommt 2 Punkte, der Rest 1.
whoseGo = Wer hat das Handy?
teamScore = { $team }: { $score }

typeIt = Schreiben, nicht sagen!
hurry =
    { $others ->
        [0] { $first } hat’s. Schnell!
        [one] { $first } und noch { $others } Person haben’s. Schnell!
       *[other] { $first } und { $others } weitere haben’s. Schnell!
    }
youGotIt = Richtig!
hasIt = { $name } hat’s!
haveIt = Treffer: { $found } von { $guessers }
keepGiving = Bisher { $found } von { $guessers }. Mehr Plättchen!
close = Fast! Nur du siehst „{ $guess }“
youHaveIt =
    { $place ->
        [1] Du hattest es zuerst! Psst
       *[other] Du hast es! Psst
    }
whichTile = Was hat geholfen? Tippe aufs Plättchen
credited = „{ $tile }“ war’s also
laughHint = Tippe an, was du lustig findest
laughs = { $laughs } Lacher
laugh = Darüber lachen

endings =
    .all_guessed = Alle haben’s!
    .time_up = Zeit um!
    .gave_up = Zeit um!
    .skipped = Zug übersprungen
    .ended = Spiel beendet
theWordWas = Das Wort war …
itWas = Das Wort war { $word }
goodTries = Nette Versuche
whoGotIt = Wer es hatte
gotIt = Treffer: { $found } von { $guessers }
foundBy = Treffer für { NAMES($names) }
nobody = Niemand kam drauf!
stumped =
    { COUNT($givers) ->
        [one] { JOIN($givers, separator: " & ") } hat was zu erklären
       *[other] { JOIN($givers, separator: " & ") } haben was zu erklären
    }
after = { $seconds } s
plus = +{ $points }
forTheClues = { JOIN($givers, separator: " & ") }, für die Hinweise
withBonus = { JOIN($givers, separator: " & ") }, weil die Hälfte draufkam
gaveItAway = Entscheidend:
yourPlace =
    { NUMBER($place, type: "ordinal") ->
       *[other] Platz { $place } für dich: +{ $points }
    }
yourClues = Gut erklärt: +{ $points }
guessed = { $name } riet

inTeams = In zwei Teams punkten
join = Zu { $team }
yourTeam = Du bist im { $team }
evenTeams = Die Teams bleiben gleich groß. Wer zuerst kommt, darf wählen.
