title = If You Were
motto = Sé alguien famoso. Responde como lo haría.
players = De 3 a 20 jugadores
inTeams = hasta 40 por equipos
target = la meta: 25 monedas
personCount =
    { $people ->
        [one] *{ NUMBER($people, useGrouping: 0) }* carta de personaje
       *[other] *{ NUMBER($people, useGrouping: 0) }* cartas de personaje
    }
questionCount =
    { $questions ->
        [one] *{ NUMBER($questions, useGrouping: 0) }* pregunta
       *[other] *{ NUMBER($questions, useGrouping: 0) }* preguntas
    }
chipCount = *{ $number }* monedas
theRules = las reglas, con siete variantes
bring = Trae un tazón para la banca.
exampleQuestion = Si fueras un postre, ¿cuál serías?
examplePerson = Isaac Newton
topSecret = Alto secreto
exampleAnswer = «Tarta de manzana caída».
personality = Personaje
question = Pregunta
personalities = Personajes
questions = Preguntas
chips = Monedas
rules =
    = Cómo se juega

    Alguien es, en secreto, un personaje famoso. Los demás le preguntan qué auto, color o postre
    sería, y deducen quién es por sus respuestas. Cuanto antes, más se gana.

    == Preparación
    Barajen personajes y preguntas en dos mazos, boca abajo. Cada cual toma *5 monedas*, y el resto
    es la banca. Decidan quién empieza.

    == Un turno
    + Saca un personaje y no lo muestres. Dile a la mesa su categoría.
    + Quien está a tu izquierda saca una pregunta y la lee. Responde como tu personaje.
    + Quien preguntó adivina primero, o pasa. Luego pueden los demás, por orden de rapidez, con un
      intento por persona para esta respuesta.
    + Si nadie acierta, pregunta el siguiente por la izquierda. Una pregunta de cada uno es una *ronda*,
      y un turno tiene hasta tres.
    + Tras un acierto, o al acabar la tercera ronda, muestra la carta y hagan cuentas. Quien está a tu
      izquierda es el próximo personaje.

    == Monedas
theGuesser = Quien adivina
thePersonality = El personaje
rightInRound = Acierto en la ronda { $number }
takes = gana { $number }
pays = paga { $number }
take = ganas { $number }
pay = pagas { $number }
wrongGuess = Un fallo
nobody = Nadie acierta
winning =
    Las monedas salen de la banca y vuelven a ella. Solo pagas lo que tienes: sin monedas, adivinas gratis.

    == Quién gana
    Gana quien llegue antes a *25 monedas*; si llegan dos a la vez, quien tenga más. Si la banca no
    alcanza, repartan lo que quede de una en una, primero a quien acertó, y gana quien tenga más. Los empates se comparten.
specials = = Cartas especiales y juego limpio
you = Tú
eachOther = Cada uno de los demás
right = Acierto
wrong = Fallo
challengeCard = Desafío
    .rule = Juégala como cualquier otro personaje, pero sin decir la categoría.
friendCard = Amistad
    .rule = Conviértete en alguien a quien conozca toda la mesa. Decide quién antes de la primera pregunta.
reverseCard = Al revés
    .rule =
        Esta vez adivinas tú. Los demás miran la siguiente carta que nombre a un personaje, te dicen su
        categoría (salvo si es un Desafío) y pueden deliberar sin que los oigas. Haz una pregunta
        distinta a cada uno; luego tienes un solo intento. El turno pasa a tu izquierda.
fairPlay =
    == Cambios
    ¿No conoces a tu personaje? Una vez por turno, antes de tu primera respuesta, cambia la carta por otra.
    Una vez por personaje, también puedes pedir otra pregunta.

    == Respuestas limpias
    Una respuesta puede ser tan fantasiosa como quieras, si tiene que ver con la pregunta. Nada de
    nombres, imitaciones ni gestos. Al ver la carta, cualquiera puede pitar falta por una respuesta
    descarada; si el resto de la mesa está de acuerdo, quien la dio paga *3 monedas*.
variants = = Más modos de juego
teams = Equipos
    .rule =
        De 6 a 40. Formen dos equipos, con 5 monedas cada uno, y quiten las cartas Al revés. Los equipos se
        turnan, y cada vez cambian el personaje y quien pregunta. Pregunta alguien de tu equipo; tras la respuesta,
        tu equipo delibera sin ti y adivina o pasa, y luego el otro. Hay tres preguntas. Acertar da al equipo
        3, 2 o 1 monedas en la primera, la segunda o la tercera; fallar cuesta 1, y pasar es gratis. Si nadie
        acierta, tu equipo paga 2. Gana el primero en llegar a 25.
lightning = Relámpago
    .rule =
        Quiten las cartas Al revés. El personaje responde todas las preguntas que pueda en 60 segundos.
        Luego, los demás anotan un intento o pasan. Cada acierto gana 3 y cada fallo paga 1. El personaje
        gana 3 si alguien acertó, y si no, paga 2.
challenge = Desafío
    .rule = Quiten las cartas Amistad y no digan nunca la categoría.
mixAndMatch = Quién es quién
    .rule =
        Hasta 12, sin monedas. Cada cual toma un personaje con nombre y una pregunta, y da una respuesta.
        Anota quién crees que es cada uno de los demás. Cada acierto es un punto, y gana quien sume más.
        Cuenten también a cuántos desenmascaró la mesa.
reverse = Al revés
    .rule = Jueguen cada turno como si saliera una carta Al revés. Después adivina quien está a la izquierda.
withoutChips = = Sin monedas
withoutChipsIntro =
    Anoten los puntos en papel y quiten las cartas Amistad y Al revés. ¿No conoces a tu personaje? Hasta
    tu primera respuesta, cambia la carta cuantas veces quieras.
party = Fiesta
    .rule =
        De 3 a 20, con papel y lápiz. Cada cual toma un personaje y tres preguntas, y tiene dos minutos para
        escribir tres respuestas. Luego, por turnos, dice su categoría y las lee de una en una. Tras cada una,
        quienes aún no acertaron escriben un intento y se lo muestran solo a quien lee, que dice quién acertó.
        Acertar tras la primera, la segunda o la tercera da *3, 2 o 1*, y quien lee gana el premio más alto que
        se haya dado. Se leen las tres respuestas y los fallos, y se muestra la carta. Cualquiera puede premiar con una
        risa cada respuesta ajena, y la que junte más risas en la partida gana *3*. Sigan hasta que pase un
        cuarto de hora y todos hayan leído las mismas veces. Gana quien sume más puntos.
together = Juntos
    .rule =
        Desde 2, con un marcador común. Jueguen diez cartas, pasando el turno hacia la izquierda. El personaje
        responde hasta tres preguntas y, tras cada una, los demás hacen un intento entre todos, o pasan. Acertar
        tras la primera, la segunda o la tercera da *3, 2 o 1*, y fallar es gratis. Ganan una estrella por jugar,
        y otra al llegar a 6, 12, 18 y 24 puntos.
