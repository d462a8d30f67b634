way = Modo de juego
wayNames =
    .standard = Clásico
    .party = Fiesta
    .together = Juntos
    .teams = Equipos
    .lightning = Relámpago
    .challenge = Desafío
    .mix-and-match = Quién es quién
    .reverse = Al revés
wayLines =
    .kind-of-standard = Seis palabras, tres minutos y ni pío.
    .kind-of-party = Una palabra por minuto, y a ver quién acierta antes.
    .kind-of-together = Un equipo, un marcador. ¿Piensan igual?
    .if-you-were-standard = Pregunta, responde y adivina hasta juntar 25 monedas.
    .if-you-were-party = Todos escriben a la vez. Luego, a adivinar y a reír.
    .if-you-were-together = Diez personajes secretos, un marcador. Descúbranlos en equipo.
    .if-you-were-teams = Dos equipos deliberan, adivinan y se roban el acierto.
    .if-you-were-lightning = Un minuto de respuestas rápidas y un intento secreto.
    .if-you-were-challenge = Sin categorías: puede ser cualquiera.
    .if-you-were-mix-and-match = Una carta y una respuesta por persona. Sin monedas.
    .if-you-were-reverse = Todos conocen la carta menos quien pregunta.
tableSize = { $fewest }–{ $most } jugadores
more = Más
followsHeadCount = Cambia según el número de jugadores hasta que elijas.

length = Duración
short = { $minutes } min
full = Completa: { $minutes } min

hat = El sombrero
hatInvites =
    { $kind ->
        [people] Nombres al sombrero
       *[words] Palabras al sombrero
    }
inHat =
    { $slips ->
        [0] Por ahora está vacío
       *[other]
            { $kind ->
                [people]
                    { $slips ->
                        [one] { $slips } nombre secreto en el sombrero
                       *[other] { $slips } nombres secretos en el sombrero
                    }
               *[words]
                    { $slips ->
                        [one] { $slips } palabra secreta en el sombrero
                       *[other] { $slips } palabras secretas en el sombrero
                    }
            }
    }
hatOff = Desactivado
hatHint =
    { $kind ->
        [people] Añade a alguien que todos conozcan, famoso o no. Nadie ve un nombre hasta que sale, ni sabe quién lo metió.
       *[words] Añade lo que te gustaría ver descrito. Nadie ve una palabra hasta que sale, ni sabe quién la metió.
    }
slip =
    { $kind ->
        [people] Un nombre
       *[words] Una palabra
    }
putIn = Añadir
takeOut = Sacar: { $slip }
yourSlips = Llevas { $slips } de { $most }
whoseSlips = ¿Quién escribe?
hatUse = Usar el sombrero
hatUses =
    .mixed = Mezclado
    .alone = Solo eso
    .off = No
hatUseHints =
    .mixed = La mitad de lo que se reparte sale del sombrero, mientras dure.
    .alone = Solo se juega con el sombrero. Cuando se vacía, todo vuelve adentro.
    .off = El sombrero no se usa, y nadie puede añadir nada.
