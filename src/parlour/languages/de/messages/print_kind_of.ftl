title = Kind Of
motto = Erklär ein Wort, ohne eins zu sagen.
players = ab 3 Personen
turnLength = 3 Minuten pro Zug
rounds = 3 Runden
cardCount =
    { $cards ->
        [one] *{ NUMBER($cards, useGrouping: 0) }* doppelseitige Wortkarte
       *[other] *{ NUMBER($cards, useGrouping: 0) }* doppelseitige Wortkarten
    }
tileCount = *{ NUMBER($tiles, useGrouping: 0) }* Plättchen
aBoard = ein dreiteiliges Brett
aScoreSheet = ein Punktezettel und die Regeln
bring = Ihr braucht noch Stoppuhr und Stift.
example =
    .round = rund
    .hot = heiß
    .flat = flach
    .european = europäisch
    .sweet = süß
    .alive = lebendig
    .guess = „Ist es … Pizza?“
definitely = Eindeutig
definitelyHint = Trifft auf das Wort zu, ohne Frage.
kindOf = Irgendwie
kindOfHint = Teilweise, manchmal oder halbwegs.
not = Nicht
notHint = Das scheidet aus.
rules =
    = So wird gespielt

    Wer erklärt, kennt ein Wort, darf aber nur Plättchen aufs Brett legen. Alle anderen rufen ihre
    Tipps. Punkte gibt es fürs Erklären und fürs Raten.

    == Vorbereitung
    Legt die drei Teile des Bretts nebeneinander und die Plättchen nach Farben sortiert dazu. Mischt
    die Karten und haltet sie verdeckt. Bei gerader Personenzahl bildet ihr feste Paare, bei
    ungerader erklären alle allein.

    == Ein Zug
    + Wer erklärt, sieht sich in Ruhe die Plättchen an. Lest dann eine Seite einer Karte, haltet die
      Rückseite verdeckt und stellt die Uhr auf *drei Minuten*.
    + Wählt ein Wort. Legt Plättchen unter *Eindeutig*, *Irgendwie* oder *Nicht*. Ein Paar legt
      gleichzeitig und darf Plättchen jederzeit verschieben oder wegnehmen.
    + Alle anderen raten laut, so oft sie wollen. Falsche Tipps kosten nichts. Es zählt nur das Wort,
      das gerade erklärt wird, und wer es zuerst sagt, hat es.
    + Nach einem Treffer leert ihr das Brett und wählt ein neues Wort. Ihr kommt nicht weiter? Leert das Brett
      zum Zeichen, dass ihr wechselt. Ihr dürft später zurückkommen.
    + Der Zug endet, wenn alle sechs Wörter erraten sind, die Zeit abläuft oder ihr aufgebt. Zeigt die Karte.

    == Kein Mucks
    Wer erklärt, darf nicht sprechen, keine Laute machen und nichts vorspielen. Nicken, Kopfschütteln und Weiterwinken sind erlaubt.
    Wer rät, darf fragen, aber nur Plättchen antworten. Was ein Ausrutscher kostet, entscheidet ihr.

    == Wertung
eachGiver = Alle, die erklären
theGuesser = Wer es errät
oneGuessed = Ein Wort erraten
allGuessed = Alle sechs erraten
oneMore = 1 extra
winning =
    In einer Runde ist jedes Paar oder jede Person einmal am Zug. Spielt drei Runden in derselben
    Reihenfolge. Wer die meisten Punkte hat, gewinnt. Bei Gleichstand teilt ihr den Sieg.

    == Die Plättchen
otherWays =
    = Zwei weitere Spielarten

    == Party, für 3 bis 40
    Alle brauchen Zettel und Stift. Bis zu zwölf Personen erklären einzeln, mehr zu zweit
    oder zu dritt. Alle erklären gleich oft.
    + Wer erklärt, wählt eins der ersten drei Wörter einer Karte und hat *eine Minute*.
    + Wer rät, schreibt Tipps auf, beliebig viele, und zeigt sie nur den Erklärenden. Die nicken
      oder schütteln den Kopf.
    + Nach dem ersten Treffer bleiben den anderen *noch 15 Sekunden*. Dann wird aufgelöst.
    Der erste Treffer bringt 2 Punkte, jeder weitere 1. Wer erklärt hat, bekommt 2, wenn es einen Treffer
    gab, und 1 extra, wenn die Hälfte der Ratenden es hatte. Spielt ihr in zwei Teams, zählt deren Punkte zusammen.

    == Zusammen, ab 2
    Spielt die üblichen Züge zu drei Minuten, erklärt einzeln und punktet gemeinsam: 1 für
    jedes Wort und 1 extra für eine ganze Karte. Zu zweit habt ihr je zwei Züge, sonst je einen.
    Im Schnitt 2 Punkte pro Karte bringen zwei Sterne, 3½ drei, 5 vier und 6¼ alle fünf.
scoreSheet = Punktezettel
scoreHint = Ein Punkt für jedes Wort, das du erklärt oder erraten hast, und einer extra, wenn du alle sechs erklärt hast.
player = Name
round = Runde { $number }
total = Summe
board =
    .front = Brett · Teil { $number } von 3
    .back = Brett · Teil { $number } von 3 · Rückseite
face =
    .front = { $number } A
    .back = { $number } B
tiles = Plättchen
cards = Wortkarten
