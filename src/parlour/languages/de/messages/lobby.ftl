way = Spielart
wayNames =
    .standard = Klassisch
    .party = Party
    .together = Zusammen
    .teams = Teams
    .lightning = Blitz
    .challenge = Profi
    .mix-and-match = Kunterbunt
    .reverse = Andersrum
wayLines =
    .kind-of-standard = Sechs Wörter, drei Minuten, kein Mucks.
    .kind-of-party = Ein Wort pro Minute, alle raten um die Wette.
    .kind-of-together = Ein Team, ein Ergebnis. Wie ähnlich tickt ihr?
    .if-you-were-standard = Fragen, antworten, raten: bis 25 Chips.
    .if-you-were-party = Alle schreiben zugleich. Dann raten und lachen.
    .if-you-were-together = Zehn geheime Personen. Knackt sie als Team.
    .if-you-were-teams = Zwei Teams tuscheln, raten und stauben ab.
    .if-you-were-lightning = Eine Minute Antworten, dann ein geheimer Tipp.
    .if-you-were-challenge = Keine Kategorien: Alles ist möglich.
    .if-you-were-mix-and-match = Je eine Karte und eine Antwort. Ohne Chips.
    .if-you-were-reverse = Alle kennen die Karte, bis auf eine Person.
tableSize = { $fewest }–{ $most } Leute
more = Mehr
followsHeadCount = Richtet sich nach der Gruppengröße, bis du wählst.

length = Dauer
short = { $minutes } Min.
full = Komplett: { $minutes } Min.

hat = Der Hut
hatInvites =
    { $kind ->
        [people] Namen in den Hut
       *[words] Wörter in den Hut
    }
inHat =
    { $slips ->
        [0] Noch ist er leer
       *[other]
            { $kind ->
                [people]
                    { $slips ->
                        [one] { $slips } geheimer Name im Hut
                       *[other] { $slips } geheime Namen im Hut
                    }
               *[words]
                    { $slips ->
                        [one] { $slips } geheimes Wort im Hut
                       *[other] { $slips } geheime Wörter im Hut
                    }
            }
    }
hatOff = Ausgeschaltet
hatHint =
    { $kind ->
        [people] Nimm jemanden, den ihr alle kennt, berühmt oder nicht. Der Name bleibt geheim, bis er gezogen wird, und niemand erfährt, von wem er ist.
       *[words] Was soll mal jemand erklären müssen? Das Wort bleibt geheim, bis es gezogen wird, und niemand erfährt, von wem es ist.
    }
slip =
    { $kind ->
        [people] Ein Name
       *[words] Ein Wort
    }
putIn = Einwerfen
takeOut = Rausnehmen: { $slip }
yourSlips = Deine: { $slips } von { $most }
whoseSlips = Wer schreibt?
hatUse = Mit Hut spielen
hatUses =
    .mixed = Gemischt
    .alone = Nur Hut
    .off = Aus
hatUseHints =
    .mixed = Die Hälfte der Karten kommt aus dem Hut, solange er reicht.
    .alone = Gespielt wird nur aus dem Hut. Ist er leer, kommt alles wieder hinein.
    .off = Der Hut bleibt weg, und niemand kann etwas einwerfen.
