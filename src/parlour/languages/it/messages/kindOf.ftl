title = Kind Of
both = { JOIN($givers, separator: " e ") }
sections =
    .definitely = Di sicuro
    .kind_of = Più o meno
    .not = Per niente
gestures =
    .nod = Annuisci
    .shake = Nega
    .keep_going = Continua
gestured =
    .nod = Fuochino!
    .shake = Acqua!
    .keep_going = Continua!
endings =
    .all_guessed = Tutta la carta! Punto bonus!
    .time_up = Tempo scaduto!
    .gave_up = Fine del turno
    .skipped = Turno saltato
    .ended = Partita terminata
result = { $found } su { $words } per { both }
turn = Turno { $turn } di { $turns }
foundCount = Parole trovate: { $found } su { $words }
board = Tabellone
tiles = Tessere
guesses = Tentativi
noGuesses = I tentativi compaiono qui
found = Parole trovate
lastCard = Ultima carta
nobody = non indovinata
more = e ancora { $n }

upNext = Ora tocca a { both }
getReady = Preparati! Tocca a { both }
yourTurn =
    { COUNT($givers) ->
        [0] Tocca a te! Gira la carta quando vuoi
       *[other] Tocca a te, con { both }! Gira la carta quando vuoi
    }
passTo = Passa il telefono a { both }
coverHint = Chi indovina: non guardate mentre si legge la carta, poi gridate!
howTo = Le tessere descrivono una parola segreta.
example = Questa è una banana!
exampleInWords = Di sicuro giallo, più o meno dolce, per niente rotondo
turnCard = Gira la carta
turning = La giro…
browse = Tessere
browsing = Il tempo non è ancora partito
back = Indietro

pick = Scegli una parola da descrivere
pickHeld = Tieni premuta la carta per leggerla, poi tocca il numero di una parola
wordNumber = Parola { $n }
yourCard = La tua carta
otherWord = Cambia parola
switchShort = Cambia
skipHint = Se cambi, il tabellone si svuota. Puoi tornarci dopo.
silence = Niente parole, versi o gesti
describe = Solo tessere! Né parole, né gesti
answer = Rispondi con le tessere. { $by } chiede: { $question }
search = Cerca tessere
clearSearch = Cancella la ricerca
noTile = Questa tessera non c’è. Dillo in un altro modo!
moveTo = Sposta in { $section }
takeBack = Ritira
moreTiles = +{ $n } in { $section }
foldShelf = Mostra meno in { $section }
aimHint = Le tessere vanno qui
flip = Gira il tabellone verso chi indovina
thatsIt = Esatto!
whoSaid = Chi l’ha detto?
noHurry = Vale anche sul gong
stillCounts = Tempo scaduto, ma questa vale
accept = Esatto! Punto a { $by }
undo = Annulla «{ $word }»
movePoint = Nome sbagliato?
whoReallySaid = Chi l’ha detto davvero?
whichWord = Il punto per
forSeat = { $name }:
giveUp = Arrenditi
trade = Non le conosco
giveUpHint = Le parole rimaste andranno perse.
reallyGiveUp = Chiudi il turno e scopri la carta

choosing =
    { COUNT($givers) ->
        [one] { both } sceglie una parola…
       *[other] { both } scelgono una parola…
    }
describing =
    { COUNT($givers) ->
        [one] Che cosa descrive { both }?
       *[other] Che cosa descrivono { both }?
    }
yourGuess = Il tuo tentativo
guess = Invia
guessingAs = Chi scrive?
shout = Scrivila o gridala!
typeIt = Scrivi i tentativi: i bot non sentono
spellIt = Scrivila: l’ortografia conta!
wordBank = Elenco di parole
close = Quasi! In «{ $guess }» cambia una lettera o due
wrong = Non è «{ $guess }». Riprova!
late = Per un soffio! { $by } ha già detto «{ $word }»
early = Un attimo, la parola non è ancora scelta
ask = Fai una domanda
askShort = Chiedi
yourQuestion = La tua domanda
askHint = Si può rispondere solo con le tessere.

gotIt = { $by } fa centro: { $word }!
foundBy = { $by } ha indovinato!
hereItComes = Tessere in arrivo!
undone = Punto annullato: «{ $word }»
moved = Il punto per «{ $word }» va a { $to }
skipped = Saltata! Nuova parola
says = { $by }: { $said }
asks = { $by } chiede: { $question }
takenBack = Tessera ritirata: { $tile }
credit =
    { $tiles ->
        [one] { $by } ha indovinato con { $tiles } tessera di { both }
       *[other] { $by } ha indovinato con { $tiles } tessere di { both }
    }

turnLength = Durata del turno
noClock = Senza tempo
seconds = { $seconds } s
minutes = { $minutes } min
solo = Ognuno dà gli indizi per conto suo
forAClass = Per una classe
exactSpelling = Ortografia esatta
showWordBank = Mostra un elenco di parole a chi indovina
classHint = A fine partita puoi scaricare le parole non indovinate.
saveMissed = Scarica le parole non indovinate
partner = In coppia con
anyone = Chiunque
pairs = Coppie
alone = Ognuno dà gli indizi per conto suo. In numero pari si può giocare a coppie.
