title = Kind Of
both = { JOIN($givers, separator: " & ") }
sections =
    .definitely = Eindeutig
    .kind_of = Irgendwie
    .not = Nicht
gestures =
    .nod = Ja
    .shake = Nein
    .keep_going = Weiter so
gestured =
    .nod = Wärmer!
    .shake = Kälter!
    .keep_going = Weiter so!
endings =
    .all_guessed = Die ganze Karte! Bonuspunkt!
    .time_up = Zeit um!
    .gave_up = Zug beendet
    .skipped = Zug übersprungen
    .ended = Spiel beendet
result = { $found } von { $words } für { both }
turn = Zug { $turn } von { $turns }
foundCount = { $found } von { $words } Wörtern erraten
board = Brett
tiles = Plättchen
guesses = Tipps
noGuesses = Hier erscheinen die Tipps
found = Erraten
lastCard = Letzte Karte
nobody = nicht erraten
more = und { $n } weitere

upNext =
    { COUNT($givers) ->
        [one] { both } ist gleich dran
       *[other] { both } sind gleich dran
    }
getReady =
    { COUNT($givers) ->
        [one] Gleich erklärt { both }
       *[other] Gleich erklären { both }
    }
yourTurn =
    { COUNT($givers) ->
        [0] Du bist dran! Bereit? Dann deck die Karte auf
       *[other] Du bist dran, mit { both }! Bereit? Dann deck die Karte auf
    }
passTo = Weitergeben an { both }
coverHint = Wer rät: wegschauen, solange die Karte offen ist, dann rufen!
howTo = Plättchen erklären ein geheimes Wort.
example = Hier ist es eine Banane!
exampleInWords = Eindeutig gelb, irgendwie süß, nicht rund
turnCard = Aufdecken
turning = Moment …
browse = Plättchen ansehen
browsing = Die Uhr läuft noch nicht
back = Zurück

pick = Wähl ein Wort zum Erklären
pickHeld = Halte die Karte zum Lesen, dann tippe auf eine Nummer
wordNumber = Wort { $n }
yourCard = Deine Karte
otherWord = Neu wählen
switchShort = Neu
skipHint = Ein Wechsel leert das Brett. Du kannst zurückkommen.
silence = Keine Worte, Laute oder Gesten
describe = Leg Plättchen! Kein Ton, keine Gesten
answer = Antworte mit Plättchen. { $by } fragt: { $question }
search = Suchen
clearSearch = Suche leeren
noTile = Das Plättchen gibt es nicht. Sag es anders!
moveTo = Zu „{ $section }“
takeBack = Wegnehmen
moreTiles = +{ $n } bei { $section }
foldShelf = Weniger bei { $section }
aimHint = Plättchen landen hier
flip = Brett zu den Ratenden drehen
thatsIt = Richtig!
whoSaid = Wer war’s?
noHurry = Das zählt auch in letzter Sekunde
stillCounts = Zeit um, aber das zählt noch
accept = Richtig! Punkt für { $by }
undo = „{ $word }“ streichen
movePoint = Falscher Name?
whoReallySaid = Wer war’s wirklich?
whichWord = Der Punkt für
forSeat = { $name }:
giveUp = Aufgeben
trade = Nie gehört
giveUpHint = Die übrigen Wörter bleiben ungelöst.
reallyGiveUp = Zug beenden, Karte zeigen

choosing =
    { COUNT($givers) ->
        [one] { both } wählt ein Wort …
       *[other] { both } wählen ein Wort …
    }
describing =
    { COUNT($givers) ->
        [one] Was erklärt { both }?
       *[other] Was erklären { both }?
    }
yourGuess = Dein Tipp
guess = Raten
guessingAs = Wer schreibt?
shout = Schreib oder ruf es!
typeIt = Schreib deine Tipps: Bots hören nichts
spellIt = Schreib es: Rechtschreibung zählt!
wordBank = Wortliste
close = Fast! Bei „{ $guess }“ hakt es an ein, zwei Buchstaben
wrong = Nicht „{ $guess }“. Rate weiter!
late = Knapp zu spät! { $by } hatte „{ $word }“
early = Moment, das Wort wird noch gewählt
ask = Frage stellen
askShort = Frage
yourQuestion = Deine Frage
askHint = Geantwortet wird nur mit Plättchen.

gotIt = { $by } hat’s: { $word }!
foundBy = { $by } hat’s!
hereItComes = Gleich kommen Plättchen!
undone = „{ $word }“ ist gestrichen
moved = Der Punkt für „{ $word }“ geht an { $to }
skipped = Wechsel! Neues Wort
says = { $by }: { $said }
asks = { $by } fragt: { $question }
takenBack = { $tile } weggenommen
credit = { $by } erriet es mit { $tiles } Plättchen von { both }

turnLength = Zeit pro Zug
noClock = Ohne Uhr
seconds = { $seconds } s
minutes = { $minutes } Min.
solo = Alle erklären allein
forAClass = Für Schulklassen
exactSpelling = Genau schreiben
showWordBank = Wortliste zum Raten zeigen
classHint = Nach dem Spiel kannst du die ungelösten Wörter herunterladen.
saveMissed = Ungelöste Wörter speichern
partner = Du spielst mit
anyone = Egal
pairs = Paare
alone = Alle erklären allein. Bei gerader Zahl geht es auch in Paaren.
