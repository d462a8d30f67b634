date = { DATETIME($when, weekday: "long", day: "numeric", month: "long") }
weekday = { DATETIME($when, weekday: "short") }
word = Parola { $number } di { $of }
person = Chi sono?
challenge = Arte, scienza o sport
worth =
    { $points ->
        [one] Vale { $points } punto
       *[other] Vale { $points } punti
    }
pointsSoFar =
    { $points ->
        [one] { $points } punto finora
       *[other] { $points } punti finora
    }
sections =
    .definitely = Di sicuro
    .kind_of = Più o meno
    .not = Per niente
tileClue = { $section }: { $tile }
clues = Indizi
hiddenClue = L’indizio { $number } è ancora coperto
letters =
    { GIVEN($spelt) ->
        [yes] Lettere: { $count }. Finora: { $spelt }
       *[no] Lettere: { $count }
    }

guess =
    .words = Che cos’è?
    .people = Chi è?
nextClue = Altro indizio
giveUp = Mi arrendo
hints =
    .words = Se sbagli, arriva un’altra tessera.
    .people = Se sbagli, arriva un’altra risposta.
lastClue = Questo è l’ultimo indizio.
wrong = Non è «{ $guess }».
close = Quasi! Ricontrolla «{ $guess }». Non perdi punti.
ambiguous = Quale? Completa il nome. Non perdi punti.
tried = Hai provato { $guess }

praise =
    { $clue ->
        [1] Al primo indizio! Leggi nel pensiero?
        [2] Due indizi. Che colpo!
        [3] Tre indizi. Che fiuto!
        [4] Centro al quarto indizio!
        [5] Centro al quinto indizio!
       *[other] Appena in tempo!
    }
missed = Questa ti è scappata.
won = +{ $points }
next =
    .words = Prossima parola
    .people = Ora un nome famoso
    .over = Vedi il risultato

verdicts =
    .tough = Oggi era dura
    .fair = Niente male
    .good = Che intuito
    .great = Alla grande!
    .perfect = Impeccabile!
outOf = su { $most }
solvedRow = Enigma { $number }: risolto con l’indizio { $clue }
missedRow = Enigma { $number }: non risolto
streak =
    { $days ->
        [one] { $days } giorno di fila
       *[other] { $days } giorni di fila
    }
newBest = Il tuo record!
week = I tuoi ultimi sette giorni
notPlayed = Non giocato
stats =
    .played = Partite
    .longest = Serie record
    .best = Punti record
answers = Mostra le soluzioni
nextIn = Prossima sfida tra { $hours } h { $minutes } min
playNext = Gioca la nuova sfida
share = Condividi il risultato
shared = Parlour, sfida del giorno, { DATETIME($when, day: "numeric", month: "short", year: "numeric") }: { $points }/{ $most }
shareHint = Non svela niente. Incollalo nella chat degli amici.
copy = Copia
copied = Copiato. Ora mandalo a qualcuno.

rules =
    .words = Indovina tre parole dalle tessere, poi un personaggio famoso dalle sue risposte.
    .clues = Se sbagli o tocchi Altro indizio, ne arriva uno nuovo, fino a sei. Gli ultimi svelano anche delle lettere.
    .points = Il primo indizio vale 6 punti, l’ultimo 1. Refusi e ripetizioni non costano nulla.
    .daily = La sfida è uguale per tutti, e a mezzanotte ne arriva una nuova.
