title = En la caja
kinds =
    .words = Palabras
    .people = Personas
    .questions = Preguntas
    .tiles = Fichas
builtIn = Originales
plural =
    { $kind ->
        [words] palabras
        [people] personas
        [questions] preguntas
       *[tiles] fichas
    }
counted =
    { $kind ->
        [words]
            { $count ->
                [one] { $count } palabra
               *[other] { $count } palabras
            }
        [people]
            { $count ->
                [one] { $count } persona
               *[other] { $count } personas
            }
        [questions]
            { $count ->
                [one] { $count } pregunta
               *[other] { $count } preguntas
            }
       *[tiles]
            { $count ->
                [one] { $count } texto de ficha
               *[other] { $count } textos de ficha
            }
    }
inPlay =
    { GIVEN($mixed) ->
        [yes] { counted }, junto con el mazo original
       *[no] { counted }
    }
bringShort = Usar las mías
changeShort = Cambiar
bring = Usar mis { plural }
change = Cambiar las { plural }
sheet = Tus propias { plural }
hints =
    .words = El vocabulario de la semana, chistes de la familia, en cualquier idioma: una por línea.
    .people = Un nombre por línea. Para añadir más datos, usa las columnas name, category y aliases.
    .questions = Una pregunta por línea.
    .tiles = Juega en otro idioma: completa la plantilla y súbela aquí.
examples =
    .words =
        arroz con leche
        la casa del pueblo
        lunes
    .people =
        La tía Lola
        Marie Curie
        El cartero
    .questions = Si fueras un sándwich, ¿de qué serías?
    .tiles =
        hot, heiß
        has legs, hat Beine
chooseFile = Elegir un archivo
orDrop = o suéltalo aquí: texto, CSV, Excel, ods, JSON, Anki o Quizlet
paste = O pega una lista
read = Leer mi lista
tileSheet = Descargar la plantilla
working = Barajando…
tooLarge = El archivo es demasiado grande: el límite es de { $megabytes } MB.
unreadable = No se puede abrir ese archivo. Si es una carpeta, elige un archivo de dentro.
headingOrCard = ¿Eso es un título o una de las { plural }?
whichColumn = ¿Dónde están las { plural }?
gridHint = Marca lo que vale. Toca una carta para corregirla.
otherWays = Leerlo de otra forma
sheets = Hojas
rows = Filas
row = Fila { NUMBER($number, useGrouping: 0) }
column = Columna { NUMBER($number, useGrouping: 0) }
holds =
    .card = Cartas
    .name = Parte del nombre
    .category = Categoría
    .aliases = También vale
    .note = Lo ven los jugadores
unused = Sin usar
marks =
    .duplicate = Repetida
    .too_long = Muy larga
lastColumn = Marca antes otra columna.
emptyCell = Completar esta celda vacía
mend =
    { GIVEN($cell) ->
        [yes] Corregir «{ $cell }»
       *[no] Completar
    }
newText = Texto nuevo
save = Guardar
remove = Quitar
restore = Como en el archivo
page = { $first }–{ $last } de { $total }
earlier = Filas anteriores
later = Filas siguientes
find = Buscar una carta
search = Buscar
allRows = Ver todas las filas
noRows = Eso no está en ninguna fila.
readFrom = Leer de
found = Hay { counted }
covers =
    { $turns ->
        [0] Son tan pocas que pueden repetirse en un mismo turno.
        [one] Alcanzan para { $turns } turno; luego se repiten.
       *[other] Alcanzan para { $turns } turnos; luego se repiten.
    }
sample = Lo que se leyó
dropped = Sin usar: { $count }
reasons =
    .blank = por estar en blanco
    .duplicate = por repetición
    .too_long = por exceso de longitud
    .heading = por ser título o encabezado
    .total = por ser un total
    .other_list = en otra hoja o lista
    .other_column = en otra columna
    .no_card = en una fila sin carta
    .note = en las notas
    .removed = por decisión tuya
    .hidden = en una hoja oculta
botsKnowAll = Los bots las conocen todas.
botsKnow =
    { $kind ->
        [questions]
            { $known ->
                [0] Los bots no conocen ninguna. Responderán a otras preguntas.
               *[other] Los bots conocen { $known }. En lugar de las demás, responderán a otras preguntas.
            }
       *[other]
            { $known ->
                [0] Los bots no conocen ninguna. No pueden adivinarlas ni dar pistas sobre ellas.
               *[other] Los bots conocen { $known }. Las demás no pueden adivinarlas, ni dar pistas sobre ellas.
            }
    }
language = Idioma de las cartas
localPack = Famosos en { $language }
mix = Mezclar con el mazo original
unmix = Usar solo este mazo
use = Jugar con estas
startAgain = Atrás
nowPlaying = ¡Tus { plural } ya están en la caja!
pasted = Una lista pegada
pastedLabel = { $start }…
download = Descargar
putBack = Volver a las { plural } originales
isBack = Vuelven las { plural } originales.
print = Imprimir y jugar
printHint = El juego entero en PDF. Imprímelo a doble cara y a tamaño real, y recórtalo.
game = Juego
paper = Papel
papers =
    .a4 = A4
    .letter = Carta
withOwnDecks = Con los mazos de esta sala
makePdf = Crear el PDF
printing = En la imprenta…
printed = Tu PDF está listo. Búscalo en tus descargas.

packs = Paquetes
packsHint = Elige uno o mezcla varios.
notForBots = Los bots no las conocen
packsInPlay = { JOIN($names, separator: ", ") }
choose = Elegir
choosePacks = Elegir paquetes
usePacks = Jugar con estos
categories = Categorías
agesFrom = Desde { $youngest } años
agesBetween = De { $youngest } a { $oldest } años
