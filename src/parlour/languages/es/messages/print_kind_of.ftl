title = Kind Of
motto = Describe una palabra sin decir ni pío.
players = 3 o más jugadores
turnLength = 3 minutos por turno
rounds = 3 rondas
cardCount =
    { $cards ->
        [one] *{ NUMBER($cards, useGrouping: 0) }* carta de palabras a doble cara
       *[other] *{ NUMBER($cards, useGrouping: 0) }* cartas de palabras a doble cara
    }
tileCount =
    { $tiles ->
        [one] *{ NUMBER($tiles, useGrouping: 0) }* ficha
       *[other] *{ NUMBER($tiles, useGrouping: 0) }* fichas
    }
aBoard = un tablero en tres partes
aScoreSheet = una hoja de puntos y las reglas
bring = Trae un cronómetro y un lápiz.
example =
    .round = redondo
    .hot = caliente
    .flat = plano
    .european = europeo
    .sweet = dulce
    .alive = vivo
    .guess = «¿Es… pizza?»
definitely = Sin duda
definitelyHint = La palabra es así, sin discusión.
kindOf = Un poco
kindOfHint = En parte, a veces o en cierto modo.
not = No
notHint = Descártalo.
rules =
    = Cómo se juega

    Quienes dan pistas conocen una palabra. Solo pueden poner fichas en el tablero, mientras los demás
    gritan sus intentos. Se puntúa por dar pistas y por acertar.

    == Preparación
    Junten las tres partes del tablero y extiendan las fichas por colores. Barajen las cartas y déjenlas
    tapadas. Con un número par, formen parejas para toda la partida; si no, las pistas se dan en solitario.

    == Un turno
    + Quienes dan pistas repasan las fichas con calma. Luego leen una cara de una carta, tapando la
      otra, y empiezan a correr *tres minutos*.
    + Eligen una de sus palabras y ponen fichas en *Sin duda*, *Un poco* o *No*. La pareja juega a
      la vez, y puede mover o retirar fichas cuando quiera.
    + Los demás adivinan en voz alta, cuantas veces quieran. Fallar es gratis. Solo vale la palabra que
      se está describiendo, y es de quien la diga primero.
    + Tras un acierto, se vacía el tablero y se elige otra palabra. ¿No hay manera? Vacíen el tablero
      para indicar que la saltan. Pueden volver a ella después.
    + El turno acaba al acertar las seis palabras, al agotarse el tiempo o al rendirse. Muestren la carta.

    == Ni un ruido
    Al dar pistas no se habla ni se hacen ruidos o mímica. Se puede asentir, negar o animar con la mano.
    Los demás pueden preguntar, pero solo responden las fichas. La mesa decide cuánto cuesta un desliz.

    == Puntos
eachGiver = Quien da pistas
theGuesser = Quien acierta
oneGuessed = Se acierta una palabra
allGuessed = Se aciertan las seis
oneMore = 1 más
winning =
    Una ronda es un turno de cada pareja o persona. Jueguen tres rondas en el mismo orden. Gana quien
    sume más puntos, y los empates se comparten.

    == Las fichas
otherWays =
    = Otros dos modos de juego

    == Fiesta, de 3 a 40
    Todos necesitan papel y lápiz. Hasta doce jugadores dan pistas en solitario; si son más, en parejas
    o tríos. Todos las dan el mismo número de veces.
    + Quienes dan pistas eligen una de las tres primeras palabras de una carta y tienen *un minuto*.
    + Los demás escriben un intento y se lo muestran solo a ellos, cuantas veces quieran. Ellos asienten
      o niegan con la cabeza.
    + Tras el primer acierto, el resto tiene *15 segundos más*. Luego se dice la palabra.
    Quien acierta primero gana 2 puntos, y quien acierta después, 1. Quien da pistas gana 2 si alguien
    acertó, y 1 más si acertó la mitad. Para jugar en dos equipos, sumen los puntos de sus miembros.

    == Juntos, desde 2
    Jueguen turnos normales de tres minutos, con una sola persona dando pistas y un marcador común: 1 por
    palabra y 1 más por carta completa. Si son dos, juegan dos turnos por persona; si son más, uno.
    Un promedio de 2 puntos por carta da dos estrellas; 3½, tres; 5, cuatro; y 6¼, las cinco.
scoreSheet = Hoja de puntos
scoreHint = Un punto por palabra que aciertes o te acierten, y otro si te aciertan las seis.
player = Nombre
round = Ronda { $number }
total = Total
board =
    .front = Tablero · parte { $number } de 3
    .back = Tablero · parte { $number } de 3 · reverso
face =
    .front = { $number } A
    .back = { $number } B
tiles = Fichas
cards = Cartas de palabras
