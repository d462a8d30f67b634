titles =
    .kind-of = Kind Of
    .if-you-were = If You Were
pitches =
    .kind-of = Describe palabras con fichas, ¡sin hablar!
    .if-you-were = Sé alguien famoso. Responde preguntas locas.
language = Idioma
howToPlay = Cómo se juega
home = Inicio
connecting = Conectando…

tagline = Juegos de palabras para jugar en grupo, teléfono en mano
host = Crear sala
hostGame = Crear sala de { $title }
playNow = Jugar ya
playGameNow = Jugar ya: { $title } con dos bots
waysIn = Crea una sala para tu gente, o juega ya con dos bots.
defaultName = Debutante
roomCode = Código de sala
gotCode = ¿Tienes un código?
codeShape = Un código de sala tiene al menos cuatro letras.
join = Entrar
backToRoom = Volver a tu sala
backToBots = Volver a tu partida con bots
playingAs = Juegas como { $name }
useAsTv = Usar esta pantalla como TV
tvHint = La TV muestra la mesa, nunca un secreto. Cada cual juega en su teléfono.
tvNewRoom = Abrir una sala nueva
tvOldRoom = O muestra una sala ya abierta:
show = Mostrar

askName = ¿Cómo te llamamos?
yourName = Tu nombre
go = ¡Vamos!
password = Contraseña
joinTitle = ¡Adelante, pasa!
joinGame =
    { GIVEN($host) ->
        [yes] { $host } te invita a { $title }
       *[no] Entra antes que nadie y dirigirás { $title }
    }
noRoomTitle = Aquí no hay nadie
notIn = No se puede entrar
tryAgain = Reintentar
seatLost = Tu lugar ya no existe: pasó a otro dispositivo o era de otra ocasión.
removedTitle = Te sacaron de la sala
knocked = { $name } espera permiso para entrar…
isLocked = La entrada está bloqueada
hasPassword = La sala tiene contraseña
asksFirst = Hay que pedir permiso para entrar
unlock = Desbloquear la entrada
unlockAsk = ¿Dejar entrar sin contraseña a cualquiera que tenga el código?

lobby = Sala de espera
scanToJoin = Escanea para entrar
orGoTo = o escribe el código en
joinAt = Entra en
spelt = Código de sala { JOIN($letters, separator: " ") }
codeHidden = El código está oculto
hideCode = Ocultar el código de sala
qr = Código QR del enlace
copyLink = Copiar enlace
copied = Enlace copiado
notCopied = Este navegador no pudo copiar el enlace.
address = Dirección para invitados
troubleTitle = ¿Nadie logra entrar?
troubles =
    .wifi = Conecta los teléfonos al mismo wifi que esta computadora. El wifi de invitados suele aislar los dispositivos.
    .firewall = Dale permiso a Parlour en el firewall de esta computadora.
    .vpn = Desactiva cualquier VPN, aquí y en los teléfonos.
players =
    { $playing ->
        [one] { $playing } jugador
       *[other] { $playing } jugadores
    }
audience = { $watching } mirando
more = +{ $others } más
arrived =
    { COUNT($names) ->
        [one] Llegó { NAMES($names) }
       *[other] Llegaron { NAMES($names) }
    }
addBot = Añadir bot
addSeat = Añadir a alguien aquí
addSeatHint = ¿Falta un teléfono? Compartan este. Cada secreto queda tapado hasta que lo mira quien debe.
theirName = Su nombre
add = Añadir
botLevel = Bots
botLevels =
    .easy = Fácil
    .normal = Normal
    .hard = Difícil
game = Juego
watchOnly = Solo mirar
start = Empezar
starting = Empezando…
length =
    { $minutes ->
        [one] Cerca de { $minutes } minuto
       *[other] Unos { $minutes } minutos
    }
limitedLength =
    { $minutes ->
        [one] Cerca de { $minutes } minuto
       *[other] Unos { $minutes } minutos
    }, con { $turnsEach ->
        [one] { $turnsEach } turno
       *[other] { $turnsEach } turnos
    } por persona
longGame = ¡Va para largo!
blockers =
    .too_few_players =
        { $by ->
            [one] Falta { $by } jugador. Invita a alguien o añade un bot.
           *[other] Faltan { $by } jugadores. Invita a alguien o añade un bot.
        }
    .too_many_players =
        { $by ->
            [one] Sobra { $by } jugador. Alguien puede mirar.
           *[other] Sobran { $by } jugadores. Algunos pueden mirar.
        }
    .too_few_slips = Para jugar solo con el sombrero hay que meter { $by } más.
leftOut =
    { COUNT($names) ->
        [one] { NAMES($names) } no está y se quedará sin jugar
       *[other] { NAMES($names) } no están y se quedarán sin jugar
    }
hostStarts = { $host } empieza la partida
firstHosts = Quien entre primero dirigirá la sala
learn = Aprende mientras esperas

menu = Menú
invite = Invitar
people = Jugadores
pause = Pausar
resume = Seguir
skip = Saltar
skipAsk = ¿Saltar a quien estamos esperando?
endGame = Terminar la partida
endAsk = ¿Terminar ya la partida? Valdrán los puntos tal como están.
leave = Salir de la sala
leaveAsk = ¿Renunciar al lugar y a los puntos de { NAMES($names) }?
ownerLeaves = La sala y sus mazos pasan al siguiente jugador. Si no hay nadie, se cierra.
houseRules = Reglas de la casa
lock = Bloquear la entrada
askFirst = Preguntarme antes de que entre alguien nuevo
ownersDoor = Solo { $owner } decide quién puede entrar.
screensWatching = Pantallas
noScreens = No hay ninguna TV conectada.
screen =
    { GIVEN($opener) ->
        [yes]
            { GIVEN($here) ->
                [yes] La TV que abrió la sala
               *[no] La TV que abrió la sala (apagada)
            }
       *[no]
            { GIVEN($here) ->
                [yes] TV { $number }
               *[no] TV { $number } (apagada)
            }
    }
onlookers = { $onlookers } mirando solo con el código
sendAway = Desconectar
sendOneAway = Desconectar: { $name }
sendAllAway = Desconectar a todos
sendAwayAsk = Dejará de mostrar la sala, y quien llegue necesitará tu permiso.
family = Filtro familiar
leadersOnly = Mostrar solo a los primeros
leadersOnlyHint = Para clase: nadie aparece en último lugar.
newPassword = Nueva contraseña
setPassword = Poner contraseña
dropPassword = Quitar contraseña
passwordSet = Ahora hace falta la contraseña para entrar
passwordDropped = La sala ya no tiene contraseña
pickAvatar = Elige tu avatar
avatar = Avatar { $number }
moveSeat = Usar otro teléfono
moveHint = Escanea esto con el otro dispositivo. Sirve una vez, y quien lo abra ocupará este lugar.
standIn = Que juegue un bot
standInFor = Que juegue un bot por { $name }
handOver = Ceder la sala
handOverAsk = { $name } recibirá la sala y sus mazos, y pasará a dirigirla.
release = Liberar el lugar
releaseAsk = Quien entre como { $name } se quedará con este lugar y sus puntos.
released = Lugar libre: lo ocupará quien entre con este nombre.
cancelRelease = No liberarlo
remove = Sacar
removeAsk =
    { GIVEN($bot) ->
        [yes] ¿Sacar a { $name } de la sala?
       *[no] ¿Sacar a { $name } de la sala? Después, quien llegue necesitará tu permiso.
    }
adjust = Corregir los puntos
plusOne = Sumar un punto
minusOne = Quitar un punto

offline = Se perdió la conexión. Reconectando…
youHost = Diriges la sala mientras { $owner } no está
knocking =
    { $more ->
        [0] { $name } pide entrar
       *[other] { $name } pide entrar ({ $more } más en espera)
    }
letIn = Que pase
turnAway = No
paused = La partida está en pausa
waitingOn = Esperando a { NAMES($names) }
skipped =
    { COUNT($names) ->
        [one] { NAMES($names) } pierde el turno
       *[other] { NAMES($names) } pierden el turno
    }
waitingOnYou = ¡La mesa te espera!
botPlays = Un bot juega por { $name }
takeBack = Recuperar mi lugar
seatSoon = Estás en el público hasta que haya un lugar para ti
watching = Estás en el público
playNext = Quiero jugar
bestFans = Lo mejor del público
fanGuess = Tu intento
fanGuesses = ¡Adivina tú también! Nadie ve lo que escribes.
fanWaits = Prepárate para adivinar.
fanSealed = Anotado. Lo sabrás cuando se revele.
fanWon = ¡Acertaste! +{ $points }
fanMissed = Esta vez no.
fanVerdicts =
    .wrong = No es «{ $guess }».
    .close = ¡«{ $guess }» está cerca!
    .ambiguous = ¿Qué «{ $guess }»? Escribe el nombre completo.
fanScore =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
moreWatching = { $others } más en el público
findFan = Buscar un nombre

wins =
    { COUNT($names) ->
        [one] ¡Gana { NAMES($names) }!
       *[other] ¡{ NAMES($names) } comparten la victoria!
    }
table = La mesa
gameOver = Fin de la partida
unplayed = Nadie había puntuado, así que esta no cuenta.
left = se fue
lastResults = Resultados de la última partida
resultsOf = Última partida: { $title }
podium = Podio
place = { $place }.º
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
standings = Clasificación
results = Resultados
tabs =
    .recap = Lo mejor
    .last = Último turno
    .chart = Puntos
    .ledger = Detalle
    .night = Hoy
chart =
    { $turns ->
        [one] Puntos en { $turns } turno. En Detalle están todos, uno a uno.
       *[other] Puntos en { $turns } turnos. En Detalle están todos, uno a uno.
    }
turn = Turno { $turn }
opening = Inicio
noPoints = Todavía no hay puntos.
reasons =
    .gave = dio buenas pistas
    .guessed = acertó
    .bonus = completó la carta
    .adjusted = recibió una corrección
    .wrong = falló
    .unguessed = despistó a todos
    .foul = dio una pista descarada
    .laughs = dio la respuesta más graciosa
    .reverse_guessed = acertó la carta Al revés
    .reverse_gave = ayudó a acertar la carta Al revés
    .reverse_wrong = falló la carta Al revés
    .reverse_missed = dio pistas en vano en la carta Al revés
night =
    .name = Nombre
    .games = Partidas
    .wins = Ganadas
    .points = Puntos
noNight = Todavía no cuenta ninguna partida.
noHighlights = Esta vez no hay nada para el álbum.
savePicture = Guardar como imagen
rematch = Revancha
toLobby = Volver a la sala
hostRematches = { $host } elige qué jugar ahora
