title = In der Box
kinds =
    .words = Wörter
    .people = Personen
    .questions = Fragen
    .tiles = Plättchen
builtIn = Standard
plural =
    { $kind ->
        [words] Wörter
        [people] Personen
        [questions] Fragen
       *[tiles] Plättchen
    }
counted =
    { $kind ->
        [words]
            { $count ->
                [one] { $count } Wort
               *[other] { $count } Wörter
            }
        [people]
            { $count ->
                [one] { $count } Person
               *[other] { $count } Personen
            }
        [questions]
            { $count ->
                [one] { $count } Frage
               *[other] { $count } Fragen
            }
       *[tiles] { $count } Plättchen
    }
inPlay =
    { GIVEN($mixed) ->
        [yes] { counted }, gemischt mit dem Standarddeck
       *[no] { counted }
    }
bringShort = Eigene
changeShort = Ändern
bring = Eigene { plural } nehmen
change = { plural } ändern
sheet = Eigene { plural }
hints =
    .words = Lernwörter der Woche, Insiderwitze, jede Sprache: eins pro Zeile.
    .people = Ein Name pro Zeile. Für mehr gibt es die Spalten name, category und aliases.
    .questions = Eine Frage pro Zeile.
    .tiles = Spiel in einer anderen Sprache: Füll die Vorlage aus und lade sie hoch.
examples =
    .words =
        Käsespätzle
        der alte Wohnwagen
        Montag
    .people =
        Tante Gabi
        Marie Curie
        Der Briefträger
    .questions = Wenn du ein Brötchen wärst, welches wärst du?
    .tiles =
        hot, sıcak
        has legs, bacaklı
chooseFile = Datei wählen
orDrop = oder hierher ziehen: Text, CSV, Excel, ods, JSON, Anki oder Quizlet
paste = Oder Liste einfügen
read = Liste lesen
tileSheet = Vorlage herunterladen
working = Mische …
tooLarge = Die Datei ist zu groß: Erlaubt sind { $megabytes } MB.
unreadable = Die Datei lässt sich nicht öffnen. Ist es ein Ordner, wähl eine Datei darin.
headingOrCard = Ist das eine Überschrift, oder fangen hier die { plural } an?
whichColumn = Wo stehen die { plural }?
gridHint = Hake an, was zählt. Zum Ändern eine Karte antippen.
otherWays = Anders einlesen
sheets = Blätter
rows = Zeilen
row = Zeile { NUMBER($number, useGrouping: 0) }
column = Spalte { NUMBER($number, useGrouping: 0) }
holds =
    .card = Karten
    .name = Namensteil
    .category = Kategorie
    .aliases = Gilt auch
    .note = Sichtbare Notiz
unused = Ungenutzt
marks =
    .duplicate = Doppelt
    .too_long = Zu lang
lastColumn = Hake erst eine andere Spalte an.
emptyCell = Leere Zelle ausfüllen
mend =
    { GIVEN($cell) ->
        [yes] „{ $cell }“ ändern
       *[no] Ausfüllen
    }
newText = Neuer Text
save = Speichern
remove = Entfernen
restore = Wie in der Datei
page = { $first }–{ $last } von { $total }
earlier = Vorige Zeilen
later = Nächste Zeilen
find = Karte suchen
search = Suchen
allRows = Alle Zeilen
noRows = Das steht in keiner Zeile.
readFrom = Lesen aus
found = { counted } gefunden
covers =
    { $turns ->
        [0] So wenige können sich schon in einem Zug wiederholen.
        [one] Reicht für { $turns } Zug, dann geht es von vorn los.
       *[other] Reicht für { $turns } Züge, dann geht es von vorn los.
    }
sample = Das wurde gelesen
dropped = { $count } weggelassen
reasons =
    .blank = (leer)
    .duplicate = (doppelt)
    .too_long = (zu lang)
    .heading = (Titel oder Kopfzeile)
    .total = (Summe)
    .other_list = (anderes Blatt oder andere Liste)
    .other_column = (andere Spalte)
    .no_card = (Zeile ohne Karte)
    .note = (in den Notizen)
    .removed = (auf deinen Wunsch)
    .hidden = (ausgeblendetes Blatt)
botsKnowAll = Die Bots kennen alle.
botsKnow =
    { $kind ->
        [questions]
            { $known ->
                [0] Die Bots kennen keine davon. Sie beantworten stattdessen andere Fragen.
               *[other] Die Bots kennen { $known } davon. Statt der übrigen beantworten sie andere Fragen.
            }
       *[other]
            { $known ->
                [0] Die Bots kennen nichts davon. Sie können dazu weder raten noch Hinweise geben.
               *[other] Die Bots kennen { $known } davon. Zum Rest können sie weder raten noch Hinweise geben.
            }
    }
language = Sprache der Karten
localPack = Promis auf { $language }
mix = Mit Standarddeck mischen
unmix = Nur dieses Deck
use = Damit spielen
startAgain = Zurück
nowPlaying = Deine { plural } sind in der Box!
pasted = Eingefügte Liste
pastedLabel = { $start }…
download = Download
putBack = Wieder Standard-{ plural }
isBack = Die Standard-{ plural } sind zurück.
print = Zum Ausdrucken
printHint = Das ganze Spiel als PDF. Beidseitig in Originalgröße drucken und ausschneiden.
game = Spiel
paper = Papier
papers =
    .a4 = A4
    .letter = Letter
withOwnDecks = Mit den Decks des Raums
makePdf = PDF erstellen
printing = Wird gesetzt …
printed = Dein PDF ist fertig. Schau in deine Downloads.

packs = Pakete
packsHint = Wähl eins oder misch mehrere.
notForBots = Den Bots unbekannt
packsInPlay = { JOIN($names, separator: ", ") }
choose = Wählen
choosePacks = Pakete wählen
usePacks = Damit spielen
categories = Kategorien
agesFrom = Ab { $youngest } Jahren
agesBetween = { $youngest } bis { $oldest } Jahre
