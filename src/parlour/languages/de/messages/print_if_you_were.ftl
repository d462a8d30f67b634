title = If You Were
motto = Sei ein Promi. Und antworte auch so.
players = 3 bis 20 Personen
inTeams = in Teams bis 40
target = Ziel: 25 Chips
personCount =
    { $people ->
        [one] *{ NUMBER($people, useGrouping: 0) }* Personenkarte
       *[other] *{ NUMBER($people, useGrouping: 0) }* Personenkarten
    }
questionCount =
    { $questions ->
        [one] *{ NUMBER($questions, useGrouping: 0) }* Frage
       *[other] *{ NUMBER($questions, useGrouping: 0) }* Fragen
    }
chipCount = *{ $number }* Chips
theRules = die Regeln, mit sieben Varianten
bring = Ihr braucht noch eine Schale als Pott.
exampleQuestion = Wenn du ein Nachtisch wärst, welcher wärst du?
examplePerson = Isaac Newton
topSecret = Streng geheim
exampleAnswer = „Gestürzter Apfelkuchen.“
personality = Person
question = Frage
personalities = Personen
questions = Fragen
chips = Chips
rules =
    = So wird gespielt

    Jemand von euch ist heimlich ein Promi. Die anderen fragen, was dieser Promi als Auto, Farbe oder Kuchen
    wäre, und erkennen ihn an den Antworten. Je früher, desto mehr gibt es.

    == Vorbereitung
    Mischt Personen und Fragen zu zwei verdeckten Stapeln. Alle nehmen *5 Chips*,
    der Rest ist der Pott. Bestimmt, wer anfängt.

    == Ein Zug
    + Zieh eine Person und halte sie geheim. Nenne nur ihre Kategorie.
    + Wer links von dir sitzt, zieht eine Frage und liest sie vor. Antworte in deiner Rolle.
    + Wer gefragt hat, darf zuerst raten oder passen. Danach dürfen die anderen, die Schnellsten zuerst,
      je einmal pro Antwort.
    + Hat es niemand, wird im Uhrzeigersinn weitergefragt. Haben alle einmal gefragt, ist eine *Runde* um.
      Ein Zug hat bis zu drei.
    + Nach einem Treffer oder der dritten Runde deckst du auf, und ihr rechnet ab. Wer links
      von dir sitzt, ist der nächste Promi.

    == Chips
theGuesser = Wer rät
thePersonality = Der Promi
rightInRound = Treffer in Runde { $number }
takes = nimmt { $number }
pays = zahlt { $number }
take = nimmst { $number }
pay = zahlst { $number }
wrongGuess = Falscher Tipp
nobody = Niemand kommt drauf
winning =
    Chips kommen aus dem Pott und gehen dorthin zurück. Du zahlst nur, was du hast: Ohne Chips rätst du gratis.

    == Spielende
    Wer zuerst *25 Chips* hat, gewinnt. Schaffen es zwei zugleich, zählt der größere Stapel. Reicht der Pott
    nicht, verteilt den Rest Chip für Chip, zuerst an die Ratenden, und der größte Stapel gewinnt. Bei Gleichstand teilt ihr den Sieg.
specials = = Sonderkarten und Fairplay
you = Du
eachOther = Der Rest, pro Kopf
right = Richtig
wrong = Falsch
challengeCard = Profi
    .rule = Spiel sie wie jede andere Person, aber nenne keine Kategorie.
friendCard = Bekannte
    .rule = Sei jemand, den alle am Tisch kennen. Leg dich vor der ersten Frage fest.
reverseCard = Andersrum
    .rule =
        Diesmal rätst du. Alle anderen sehen sich die nächste Karte mit einem Namen an,
        nennen dir die Kategorie (außer bei einer Profikarte) und dürfen sich leise beraten. Stell
        allen je eine andere Frage und rate dann einmal. Danach geht es links von dir weiter.
fairPlay =
    == Tauschen
    Nie von deiner Person gehört? Einmal pro Zug darfst du die Karte vor der ersten Antwort tauschen.
    Einmal pro Karte darfst du auch eine andere Frage verlangen.

    == Faire Antworten
    Eine Antwort darf so verrückt sein, wie du willst, solange sie zur Frage passt. Namen,
    nachgemachte Stimmen und Gesten sind tabu. Nach dem Aufdecken dürfen alle ein Foul melden, wenn eine
    Antwort zu viel verraten hat. Stimmt der Rest zu, kostet sie *3 Chips*.
variants = = Weitere Spielarten
teams = Teams
    .rule =
        Für 6 bis 40. Bildet zwei Teams mit je 5 Chips und nehmt die Andersrum-Karten heraus. Die Teams wechseln sich ab,
        Promi und Fragende ebenfalls. Die Frage kommt aus deinem Team. Nach der Antwort
        berät es ohne dich und rät oder passt, dann das andere Team. Es gibt drei
        Fragen. Ein Treffer bringt dem Team bei der ersten, zweiten oder dritten 3, 2 oder 1 Chip. Ein falscher Tipp
        kostet 1, Passen nichts. Kommt niemand drauf, zahlt dein Team 2. Das erste Team mit 25 gewinnt.
lightning = Blitz
    .rule =
        Nehmt die Andersrum-Karten heraus. Der Promi beantwortet in 60 Sekunden so viele Fragen wie möglich.
        Dann schreiben alle anderen einen Tipp auf oder passen. Jeder Treffer bringt 3, jeder falsche Tipp
        kostet 1. Der Promi nimmt 3, wenn jemand richtig lag, und zahlt sonst 2.
challenge = Profi
    .rule = Nehmt die Bekanntenkarten heraus und nennt nie eine Kategorie.
mixAndMatch = Kunterbunt
    .rule =
        Für bis zu 12, ohne Chips. Alle ziehen eine Karte mit Namen und eine Frage und geben eine
        Antwort. Schreibt für alle anderen je einen Tipp auf. Jeder Treffer ist ein Punkt, die meisten Punkte
        gewinnen. Zählt auch, wie viele von euch enttarnt wurden.
reverse = Andersrum
    .rule = Spielt jeden Zug, als wäre eine Andersrum-Karte gezogen worden. Wer rät, wechselt im Uhrzeigersinn.
withoutChips = = Ohne Chips
withoutChipsIntro =
    Notiert die Punkte und nehmt die Bekannten- und Andersrum-Karten heraus. Nie von deiner Person gehört? Bis
    zur ersten Antwort darfst du beliebig oft tauschen.
party = Party
    .rule =
        Für 3 bis 20, mit Zettel und Stift. Alle ziehen eine Person und drei Fragen und schreiben in
        zwei Minuten drei Antworten auf. Reihum nennt ihr dann eure Kategorie und lest die Antworten einzeln
        vor. Nach jeder schreiben alle, die noch raten, einen Tipp auf und zeigen ihn nur dem Promi.
        Der sagt, wer richtig liegt. Ein Treffer nach der ersten, zweiten oder dritten Antwort bringt *3, 2 oder 1*, und der Promi
        bekommt so viel wie der beste Treffer. Lest alle drei Antworten und die falschen Tipps vor und
        deckt dann auf. Alle dürfen jeder fremden Antwort einen Lacher geben, und die Antwort
        mit den meisten Lachern im Spiel bringt *3*. Spielt, bis eine Viertelstunde um ist und alle
        gleich oft vorgelesen haben. Die meisten Punkte gewinnen.
together = Zusammen
    .rule =
        Ab 2, mit gemeinsamen Punkten. Spielt zehn Karten, die Rolle wandert nach links. Der Promi beantwortet
        bis zu drei Fragen, und nach jeder ratet ihr einmal gemeinsam oder passt. Ein Treffer nach
        der ersten, zweiten oder dritten Antwort bringt *3, 2 oder 1*, ein falscher Tipp kostet nichts. Einen
        Stern gibt es fürs Mitspielen, je einen weiteren bei 6, 12, 18 und 24 Punkten.
