turn =
    { GIVEN($turns) ->
        [yes] Turno { $turn } de { $turns }
       *[no] Turno { $turn }
    }
round = Ronda { $round } de 3
target = Meta: { $chips }
pot = Banca
categories =
    .screen = Estrellas de cine y teatro
    .music = Música
    .leaders = Líderes políticos, militares o mundiales
    .tv = Estrellas de la tele
    .duos = Dúos y tríos famosos
    .fiction = Ficción
    .friend = Alguien que todos conocen
anyone = Puede ser cualquiera
whoIs = ¿Quién es { $name }?
whoAreThey = { $name } contra la mesa
youAreIt = ¡Tú eres el misterio!
firstQuestion = Ahí va la primera pregunta…
choosing = ¿Quién será?
briefing =
    .guesser = { $name } responde como el personaje de una carta secreta. ¡Descubre quién es!
    .reverse = Todos menos { $name } responden como el mismo personaje secreto.
    .holder = Responde como el personaje de la carta. ¡Cuanto antes acierten, mejor!
youAre = Eres
specials =
    .challenge = ¡Carta Desafío!
    .friend = ¡Carta Amistad!
    .reverse = ¡Carta Al revés!
specialHints =
    .challenge = Esta vez no hay categoría.
    .friend = El secreto es alguien a quien conoce toda la mesa.
    .reverse = Los demás comparten un secreto. Quien sacó la carta pregunta y tiene un solo intento.

to = { $name }: { $line }
you =
    .name = Sé alguien que todos aquí conozcan. Escribe quién, en secreto.
    .ask = Te toca preguntarle a { $name }
    .askYourself = Mira tu carta y empieza
    .peek = Mira y devuelve el teléfono
    .handBack = Devuélvelo al terminar
    .answer = Responde como tu personaje
    .answerFast = ¡Rápido! Responde todas las que puedas
    .first = Preguntaste tú, así que adivinas primero
    .guess = ¿Sabes quién es? Adivina o pasa
    .onlyGuess = Tienes un solo intento. ¿Quién es?
    .huddle = Acuerden un intento de equipo
    .sealed = Adivina en secreto
    .listen = Marca los intentos que oigas
    .judge = ¿Es tu personaje?
    .vote = ¿Fue una respuesta descarada?
    .next = ¿Seguimos?
    .together = Un intento para toda la mesa, o pasen
    .polish = ¡Listo! Puedes retocar tus respuestas
    .bow = ¡Saluda al público!
    .bet = ¿Cuántos acertarán con esta respuesta?
    .betOnOne = ¿Acertará { $name } con esta respuesta?
table =
    .naming = { $who } está eligiendo quién ser
    .asking = { $who } está sacando una pregunta
    .answering = { $who } está pensando su respuesta
    .first = { $who } preguntó y adivina primero
    .floor = Turno de adivinar: { $who }
    .huddle = { $who } está acordando su intento
    .sealed = Esperando el intento secreto de { $who }
    .writing = Esperando las respuestas de { $who }
    .showing = Esperando el intento secreto de { $who }
    .judging = { $who } decide si vale el intento
    .vote = ¿Fue descarada? Falta el voto de { $who }
    .reveal =
        { GIVEN($who) ->
            [yes] Esperando a { $who } para seguir
           *[no] Ahí va la siguiente carta
        }
    .over = Esa era la última carta

friendName = ¿Quién vas a ser?
trade = Cambiar carta
traded = { $name } cambió la carta por otra.
tradedYours = ¡Carta nueva! { $name } la cambió: mírala otra vez.
draw = Sacar pregunta
drawing = Sacando…
startClock = Iniciar el reloj
asks = { $asker } pregunta a { $answerer }
yourAnswer = Tu respuesta
saidIt = Ya la dije
swap = Otra pregunta
enough = Ya basta
fairClue = Responde a la pregunta. Sin nombres, imitaciones ni gestos.
botsCannotHear = Los bots no oyen: escríbelo.
partialName = Eso contiene parte del nombre. La mesa puede pitar falta.
sayAnyway = Decirlo igual

yourGuess = Tu intento
guess = Adivinar
pass = Paso
allPass = Pasamos todos
giveUp = Me rindo
giveUpAsk = Se muestra la carta, y todos pagan como si hubieran fallado.
orAloud = Escríbelo o dilo en voz alta.
ambiguous = Hay más de una carta con ese nombre. ¿A cuál te refieres? Ese intento no cuenta.
wins = Acierto: +{ $prize }
costs =
    { $stake ->
        [0] Fallo: gratis
       *[other] Fallo: −{ $stake }
    }
sealedHint = Nadie lo ve hasta que estén todos.
sealedAs = Tu intento secreto:
proposes = { $name } propone
toPass = pasar
second = Apoyar
agreeWith = Apoyar a { $name }
needsSecond = Alguien del equipo debe apoyarlo
huddle = Charla privada
huddleWith = Charla privada con { $who }
whisper = Susurra a tu equipo

verdicts =
    .wrong = Fallo
    .pass = Paso
    .right = Acierto
verdictFor = { $verdict }: { $name }
noMoreGuesses = No hay más intentos
overrule =
    { GIVEN($guess) ->
        [yes] Aceptar «{ $guess }» de { $name }
       *[no] { $name } sí había acertado
    }
undoWrong = Anular el fallo de { $name }
didGetIt = ¿Acertó { $name }?
showsCard = Todos verán la carta.
confirm = Sí, mostrar la carta
didMiss = ¿Falló { $name }?
confirmMiss = Sí, terminar el turno
lateShout = Alguien lo dijo a tiempo
whoseLateShout = ¿Quién lo dijo a tiempo?

story = Respuestas hasta ahora
noAnswers = No hubo respuestas
aloud = en voz alta
answered = { $name } responde: { $answer }
guessedWrong = { $name } falló: { $guess }

was = { $name } era
tableWas = La mesa era
gotIt = ¡Acierto de { $who }!
nobody = ¡Nadie acertó!
void = Este turno no cuenta
stalemate = Los bots no conocen ninguna de las cartas que salieron, así que nadie podía llegar a { $chips }.
next = Seguir
tableResult = La mesa lleva { $guessed } de { $of }

callFoul = Pitar falta
whichFoul = ¿Qué respuesta fue descarada?
foulRule = Si los demás están de acuerdo al ver la carta, quien la dio paga 3 monedas.
caller = ¿Quién la pita?
foulCalled = { $name } pita falta por «{ $answer }».
foulPending = Se votará al ver la carta.
foulUpheld = La mesa está de acuerdo: ¡falta!
foulDismissed = No hay falta.
blatant = ¡Falta!
allBlatant = ¡Todos decimos falta!
fair = Vale así

handTo = Solo para { $who }
lookAway = ¡Los demás, no miren!
uncover = Nadie más está mirando
takeDevice = Toma el dispositivo
seeCard = { $name }: mira tu carta
correct = { $name }: corrige un intento
handBack = Devolver el teléfono

cardNumber = Carta { $card } de { $cards }
answerNumber = Respuesta { $answer } de { $answers }
tablePoints =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
partOfName = Eso contiene parte del nombre.
drumRoll = Era…
askedAndAnswered = { $question } { $answer }

writeNow = ¡A escribir!
writingTime = ¡Todos a escribir!
writingRules = Cada cual es un personaje famoso. Responde tres preguntas como lo haría el tuyo y luego adivina quiénes son los demás.
writeBriefing = Responde sin decir el nombre. ¡Que te descubran y se rían!
answerAs = Responde como { $person } ({ $answer }/{ $answers })
neverHeard = No sé quién es
change = Cambiar tu respuesta
changeThis = Cambiar «{ $answer }»
changedAnswer = Tu nueva respuesta
writers = Quién terminó
hasWritten =
    { $answers ->
        [one] { $answers } respuesta escrita
       *[other] { $answers } respuestas escritas
    }

yourCardIsUp = ¡Salió tu carta!
notThem = No es { $guess }. ¡Prueba otra vez!
sealedUntilReveal = Nadie lo ve todavía.
bets =
    .none = Nadie
    .some = Algunos
    .all = Todos
betsOnOne =
    .none = No
    .all = Sí
youBet = Tu pronóstico: { $bet }
betsWon =
    { $won ->
        [0] Sin puntos, solo por la gloria.
        [one] ¡Lo viste venir!
       *[other] ¡Lo viste venir dos veces!
    }
laughNow = ¡Última ocasión para reírse!
laughAt = Reírse de la respuesta { $answer }
laughs =
    { $laughs ->
        [one] { $laughs } risa
       *[other] { $laughs } risas
    }
answerToCome = La respuesta { $answer } vale { $prize }
moreGuesses = y { $more } más

funniest = Más risas: { $name } como { $person }, +{ $prize }
awards =
    .funniest = La frase de la noche
    .guesser = Telépata
    .giver = Mejor interpretación
    .bettor = Bola de cristal
    .dreamer = Imaginación desbordante
    .enigma = As del disfraz
awardedFor =
    .funniest =
        { $count ->
            [one] { $count } risa con una respuesta
           *[other] { $count } risas con una sola respuesta
        }
    .guesser =
        { $count ->
            [one] Acertó { $count } carta
           *[other] Acertó { $count } cartas
        }
    .giver =
        { $count ->
            [one] Reconocieron a su personaje una vez
           *[other] Reconocieron a su personaje { $count } veces
        }
    .bettor =
        { $count ->
            [one] { $count } pronóstico cumplido
           *[other] { $count } pronósticos cumplidos
        }
    .dreamer =
        { $count ->
            [one] { $count } intento audaz
           *[other] { $count } intentos audaces
        }
    .enigma =
        { $count ->
            [one] Despistó a todos una vez
           *[other] Despistó a todos { $count } veces
        }

timers = Tiempos
timerNames =
    .normal = Normal
    .long = Largo
    .off = Sin reloj
friends = Cartas Amistad: sé alguien que todos conocen
forAClass = Para clase
exact = Ortografía exacta: un nombre mal escrito es un fallo
wouldDrag = Los bots no conocen a la mayoría de tus personajes: quizá nadie llegue a { $chips } monedas.
limit = Parar tras unos { $minutes } minutos
join = Ir al { $team }

credit =
    { GIVEN($guessers) ->
        [yes] { $by }, con acierto de { $guessers }
       *[no] { $by }
    }
