date = { DATETIME($when, weekday: "long", day: "numeric", month: "long") }
weekday = { DATETIME($when, weekday: "short") }
word = Palabra { $number } de { $of }
person = ¿Quién soy?
challenge = Arte, ciencia o deporte
worth =
    { $points ->
        [one] Por { $points } punto
       *[other] Por { $points } puntos
    }
pointsSoFar =
    { $points ->
        [one] Llevas { $points } punto
       *[other] Llevas { $points } puntos
    }
sections =
    .definitely = Sin duda
    .kind_of = Un poco
    .not = No
tileClue = { $section }: { $tile }
clues = Pistas
hiddenClue = La pista { $number } sigue oculta
letters =
    { GIVEN($spelt) ->
        [yes] Letras: { $count }. Por ahora: { $spelt }
       *[no] Letras: { $count }
    }

guess =
    .words = ¿Qué es?
    .people = ¿Quién es?
nextClue = Otra pista
giveUp = Me rindo
hints =
    .words = Si fallas, sale otra ficha.
    .people = Si fallas, sale otra respuesta.
lastClue = Esta es la última pista.
wrong = No es «{ $guess }».
close = ¡Casi! Revisa «{ $guess }». Ese intento no cuenta.
ambiguous = ¿Cuál? Escribe más del nombre. Ese intento no cuenta.
tried = Probaste con { $guess }

praise =
    { $clue ->
        [1] ¡A la primera! ¿Lees la mente?
        [2] Dos pistas. ¡Genial!
        [3] Tres pistas. ¡Qué ojo!
        [4] ¡A la cuarta!
        [5] ¡A la quinta!
       *[other] ¡Por los pelos!
    }
missed = Esa se te escapó.
won = +{ $points }
next =
    .words = Otra palabra
    .people = Ahora, un personaje
    .over = Ver mi resultado

verdicts =
    .tough = Hoy estuvo difícil
    .fair = Nada mal
    .good = ¡Qué buen ojo!
    .great = ¡Genial!
    .perfect = ¡Impecable!
outOf = de { $most }
solvedRow = Acertijo { $number }: resuelto con la pista { $clue }
missedRow = Acertijo { $number }: sin resolver
streak =
    { $days ->
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }
newBest = ¡Tu mejor marca!
week = Tus últimos siete días
notPlayed = Sin jugar
stats =
    .played = Jugados
    .longest = Mejor racha
    .best = Récord
answers = Ver las soluciones
nextIn = Próximo reto en { $hours } h { $minutes } min
playNext = Jugar el nuevo reto
share = Compartir resultado
shared = Reto diario de Parlour, { DATETIME($when, day: "numeric", month: "short", year: "numeric") }: { $points }/{ $most }
shareHint = No revela nada. Pégalo donde esté tu gente.
copy = Copiar
copied = Copiado. Ahora envíaselo a alguien.

rules =
    .words = Adivina tres palabras por sus fichas y, después, a alguien famoso por sus respuestas.
    .clues = Si fallas o tocas Otra pista, sale una más, hasta seis. Las últimas también revelan letras.
    .points = La primera pista vale 6 puntos, y la última, 1. Los intentos repetidos o casi correctos no cuentan.
    .daily = El reto es el mismo para todo el mundo, y a medianoche sale uno nuevo.
