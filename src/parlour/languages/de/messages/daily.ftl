date = { DATETIME($when, weekday: "long", day: "numeric", month: "long") }
weekday = { DATETIME($when, weekday: "short") }
word = Wort { $number } von { $of }
person = Wer bin ich?
challenge = Kunst, Forschung, Sport
worth =
    { $points ->
        [one] Für { $points } Punkt
       *[other] Für { $points } Punkte
    }
pointsSoFar =
    { $points ->
        [one] Bisher { $points } Punkt
       *[other] Bisher { $points } Punkte
    }
sections =
    .definitely = Eindeutig
    .kind_of = Irgendwie
    .not = Nicht
tileClue = { $section }: { $tile }
clues = Hinweise
hiddenClue = Hinweis { $number } ist noch verdeckt
letters =
    { GIVEN($spelt) ->
        [yes] Buchstaben: { $count }. Bisher: { $spelt }
       *[no] Buchstaben: { $count }
    }

guess =
    .words = Was ist es?
    .people = Wer ist es?
nextClue = Hinweis
giveUp = Aufgeben
hints =
    .words = Falsch geraten? Neues Plättchen.
    .people = Falsch geraten? Neue Antwort.
lastClue = Das ist der letzte Hinweis.
wrong = Nicht „{ $guess }“.
close = Fast! Prüf noch mal „{ $guess }“. Der Versuch war gratis.
ambiguous = Wer genau? Nenn mehr vom Namen. Der Versuch war gratis.
tried = Schon versucht: { $guess }

praise =
    { $clue ->
        [1] Auf Anhieb! Kannst du hellsehen?
        [2] Zwei Hinweise. Genial!
        [3] Drei Hinweise. Stark!
        [4] Vier Hinweise. Geschafft!
        [5] Fünf Hinweise. Geschafft!
       *[other] Gerade noch!
    }
missed = Das ist dir entwischt.
won = +{ $points }
next =
    .words = Nächstes Wort
    .people = Jetzt ein Promi
    .over = Zum Ergebnis

verdicts =
    .tough = Harte Nuss heute
    .fair = Gut gemacht
    .good = Blitzgescheit
    .great = Genial!
    .perfect = Makellos!
outOf = von { $most }
solvedRow = Rätsel { $number }: mit Hinweis { $clue } gelöst
missedRow = Rätsel { $number }: nicht gelöst
streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
newBest = Dein Rekord!
week = Deine letzten sieben Tage
notPlayed = Nicht gespielt
stats =
    .played = Gespielt
    .longest = Beste Serie
    .best = Rekord
answers = Lösungen zeigen
nextIn = Neues Rätsel in { $hours } Std. { $minutes } Min.
playNext = Zum neuen Rätsel
share = Ergebnis teilen
shared = Parlour-Tagesrätsel, { DATETIME($when, day: "numeric", month: "short", year: "numeric") }: { $points }/{ $most }
shareHint = Es verrät nichts. Schick es deinen Leuten.
copy = Kopieren
copied = Kopiert. Schick es weiter!

rules =
    .words = Erkenne drei Wörter an ihren Plättchen und dann einen Promi an seinen Antworten.
    .clues = Jeder falsche Tipp und jeder Druck auf „Hinweis“ bringt einen neuen Hinweis, bis zu sechs. Die späteren verraten auch Buchstaben.
    .points = Der erste Hinweis ist 6 Punkte wert, der letzte 1. Vertipper und Wiederholungen kosten nichts.
    .daily = Alle bekommen dasselbe Rätsel, und um Mitternacht gibt es ein neues.
