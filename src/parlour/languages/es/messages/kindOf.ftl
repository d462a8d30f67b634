title = Kind Of
both = { JOIN($givers, separator: " y ") }
sections =
    .definitely = Sin duda
    .kind_of = Un poco
    .not = No
gestures =
    .nod = Caliente
    .shake = Frío
    .keep_going = Sigan
gestured =
    .nod = ¡Caliente!
    .shake = ¡Frío!
    .keep_going = ¡Sigan así!
endings =
    .all_guessed = ¡Carta completa! ¡Punto extra!
    .time_up = ¡Tiempo!
    .gave_up = Fin del turno
    .skipped = Turno saltado
    .ended = Partida terminada
result = { $found } de { $words } para { both }
turn = Turno { $turn } de { $turns }
foundCount = { $found } de { $words } palabras acertadas
board = Tablero
tiles = Fichas
guesses = Intentos
noGuesses = Aquí aparecen los intentos
found = Palabras acertadas
lastCard = Última carta
nobody = sin acertar
more = y { $n } más

upNext =
    { COUNT($givers) ->
        [one] Ahora le toca a { both }
       *[other] Ahora les toca a { both }
    }
getReady =
    { COUNT($givers) ->
        [one] Prepárate para adivinar: le toca a { both }
       *[other] Prepárate para adivinar: les toca a { both }
    }
yourTurn =
    { COUNT($givers) ->
        [0] ¡Te toca! Gira la carta para empezar
       *[other] ¡Te toca, con { both }! Gira la carta para empezar
    }
passTo = Pásale el teléfono a { both }
coverHint = Quienes adivinan: no miren mientras se ve la carta, ¡y luego griten!
howTo = Las fichas describen una palabra secreta.
example = ¡Aquí es «plátano»!
exampleInWords = Sin duda amarillo, un poco dulce, no redondo
turnCard = Girar la carta
turning = Girando…
browse = Ver las fichas
browsing = El reloj todavía no corre
back = Atrás

pick = Elige qué palabra describir
pickHeld = Mantén pulsada la carta para leerla y toca el número de una palabra
wordNumber = Palabra { $n }
yourCard = Tu carta
otherWord = Otra palabra
switchShort = Otra
skipHint = Al cambiar se vacía el tablero. Puedes volver luego.
silence = Sin hablar, sin ruidos, sin mímica
describe = ¡Toca fichas! Ni voz ni mímica
answer = Responde con fichas. { $by } pregunta: { $question }
search = Buscar fichas
clearSearch = Borrar búsqueda
noTile = No hay esa ficha. ¡Dilo de otra forma!
moveTo = Mover a { $section }
takeBack = Retirar
moreTiles = +{ $n } más en { $section }
foldShelf = Ver menos en { $section }
aimHint = Las fichas caen aquí
flip = Girar el tablero hacia quienes adivinan
thatsIt = ¡Eso es!
whoSaid = ¿Quién lo dijo?
noHurry = Vale aunque se acabe el tiempo
stillCounts = Se acabó el tiempo, pero esto vale
accept = ¡Eso es! Punto para { $by }
undo = Anular «{ $word }»
movePoint = ¿Fue otra persona?
whoReallySaid = ¿Quién lo dijo en realidad?
whichWord = El punto de
forSeat = { $name }:
giveUp = Me rindo
trade = No las conozco
giveUpHint = Las palabras que faltan quedarán sin acertar.
reallyGiveUp = Terminar el turno y mostrar la carta

choosing =
    { COUNT($givers) ->
        [one] { both } está eligiendo una palabra…
       *[other] { both } están eligiendo una palabra…
    }
describing =
    { COUNT($givers) ->
        [one] ¿Qué describe { both }?
       *[other] ¿Qué describen { both }?
    }
yourGuess = Tu intento
guess = Adivinar
guessingAs = ¿Quién escribe?
shout = ¡Escríbelo o grítalo!
typeIt = Escribe tus intentos: los bots no oyen
spellIt = Escríbelo: ¡la ortografía cuenta!
wordBank = Lista de palabras
close = ¡Casi! Revisa una o dos letras de «{ $guess }»
wrong = No es «{ $guess }». ¡Sigue probando!
late = ¡Por poco! { $by } ya acertó «{ $word }»
early = Espera, todavía no hay palabra elegida
ask = Hacer una pregunta
askShort = Preguntar
yourQuestion = Tu pregunta
askHint = Solo te pueden responder con fichas.

gotIt = ¡{ $by } acertó: { $word }!
foundBy = ¡{ $by } acertó!
hereItComes = ¡Ya vienen las fichas!
undone = Se anula «{ $word }»
moved = El punto de «{ $word }» pasa a { $to }
skipped = ¡Cambio de palabra!
says = { $by }: { $said }
asks = { $by } pregunta: { $question }
takenBack = Ficha retirada: { $tile }
credit =
    { $tiles ->
        [one] { $by } acertó con { $tiles } ficha de { both }
       *[other] { $by } acertó con { $tiles } fichas de { both }
    }

turnLength = Tiempo por turno
noClock = Sin reloj
seconds = { $seconds } s
minutes = { $minutes } min
solo = Dar pistas en solitario
forAClass = Para clase
exactSpelling = Ortografía exacta
showWordBank = Mostrar una lista de palabras al adivinar
classHint = Tras la partida, puedes descargar las palabras que no se acertaron.
saveMissed = Descargar las palabras sin acertar
partner = Tu pareja
anyone = Cualquiera
pairs = Parejas
alone = Las pistas se dan en solitario. Con un número par se puede jugar por parejas.
