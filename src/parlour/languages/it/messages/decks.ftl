title = Nella scatola
kinds =
    .words = Parole
    .people = Personaggi
    .questions = Domande
    .tiles = Tessere
builtIn = Di serie
plural =
    { $kind ->
        [words] parole
        [people] personaggi
        [questions] domande
       *[tiles] etichette
    }
counted =
    { $kind ->
        [words]
            { $count ->
                [one] { $count } parola
               *[other] { $count } parole
            }
        [people]
            { $count ->
                [one] { $count } personaggio
               *[other] { $count } personaggi
            }
        [questions]
            { $count ->
                [one] { $count } domanda
               *[other] { $count } domande
            }
       *[tiles]
            { $count ->
                [one] { $count } etichetta
               *[other] { $count } etichette
            }
    }
inPlay =
    { GIVEN($mixed) ->
        [yes] { counted }, più il mazzo di serie
       *[no] { counted }
    }
bringShort = Personalizza
changeShort = Cambia
bring =
    { $kind ->
        [people] Usa i tuoi { plural }
       *[other] Usa le tue { plural }
    }
change =
    { $kind ->
        [people] Cambia i { plural }
       *[other] Cambia le { plural }
    }
sheet =
    { $kind ->
        [people] I tuoi { plural }
       *[other] Le tue { plural }
    }
hints =
    .words = Le parole del dettato, il lessico di famiglia, in qualsiasi lingua: una per riga.
    .people = Un nome per riga. Per dire di più, usa le colonne name, category e aliases.
    .questions = Una domanda per riga.
    .tiles = Gioca in un’altra lingua: compila il foglio e riportalo qui.
examples =
    .words =
        tiramisù
        il vecchio camper
        lunedì
    .people =
        Zia Pina
        Marie Curie
        Il postino
    .questions = Se fossi un panino, quale saresti?
    .tiles =
        hot, heiß
        has legs, hat Beine
chooseFile = Scegli un file
orDrop = o trascinalo qui: testo, CSV, Excel, ods, JSON, Anki o Quizlet
paste = Oppure incolla un elenco
read = Leggi il mio elenco
tileSheet = Scarica il foglio da compilare
working = Sto mescolando…
tooLarge = Il file è troppo grande: il limite è { $megabytes } MB.
unreadable = Il file non si apre. Se è una cartella, scegli un file al suo interno.
headingOrCard =
    { $kind ->
        [people] È un’intestazione o uno dei { plural }?
       *[other] È un’intestazione o una delle { plural }?
    }
whichColumn =
    { $kind ->
        [people] Dove sono i { plural }?
       *[other] Dove sono le { plural }?
    }
gridHint = Spunta quello che conta. Tocca una carta per correggerla.
otherWays = Leggilo in un altro modo
sheets = Fogli
rows = Righe
row = Riga { NUMBER($number, useGrouping: 0) }
column = Colonna { NUMBER($number, useGrouping: 0) }
holds =
    .card = Carte
    .name = Parte del nome
    .category = Categoria
    .aliases = Vale anche
    .note = Visibile a chi gioca
unused = Esclusa
marks =
    .duplicate = Doppione
    .too_long = Troppo lunga
lastColumn = Prima spunta un’altra colonna.
emptyCell = Riempi questa cella vuota
mend =
    { GIVEN($cell) ->
        [yes] Correggi «{ $cell }»
       *[no] Riempi
    }
newText = Nuovo testo
save = Salva
remove = Togli
restore = Come nel file
page = { $first }–{ $last } di { $total }
earlier = Righe precedenti
later = Righe successive
find = Cerca una carta
search = Cerca
allRows = Mostra tutte le righe
noRows = Nessuna riga lo contiene.
readFrom = Letto da
found = Ho trovato { counted }
covers =
    { $turns ->
        [0] Con così poche carte, possono ripetersi nello stesso turno.
        [one] Bastano per { $turns } turno, poi si ripetono.
       *[other] Bastano per { $turns } turni, poi si ripetono.
    }
sample = Che cosa ho letto
dropped = Voci escluse: { $count }
reasons =
    .blank = perché vuote
    .duplicate = perché ripetute
    .too_long = perché troppo lunghe
    .heading = come titolo o intestazione
    .total = come totale
    .other_list = in un altro foglio o elenco
    .other_column = in un’altra colonna
    .no_card = in una riga senza carta
    .note = nelle note
    .removed = per tua scelta
    .hidden = in un foglio nascosto
botsKnowAll = I bot conoscono tutte queste carte.
botsKnow =
    { $kind ->
        [questions]
            { $known ->
                [0] I bot non ne conoscono nessuna. Risponderanno ad altre domande.
               *[other] I bot ne conoscono { $known }. Al posto delle altre, rispondono a domande diverse.
            }
       *[other]
            { $known ->
                [0] I bot non conoscono queste carte. Non possono indovinarle né dare indizi.
               *[other] I bot conoscono { $known } di queste carte. Sulle altre non possono indovinare né dare indizi.
            }
    }
language = Lingua delle carte
localPack = Volti noti: { $language }
mix = Mescola con il mazzo di serie
unmix = Usa solo questo mazzo
use = Gioca con queste carte
startAgain = Indietro
nowPlaying =
    { $kind ->
        [people] I tuoi { plural } sono nella scatola!
       *[other] Le tue { plural } sono nella scatola!
    }
pasted = Un elenco incollato
pastedLabel = { $start }…
download = Scarica
putBack =
    { $kind ->
        [people] Torna ai { plural } di serie
       *[other] Torna alle { plural } di serie
    }
isBack =
    { $kind ->
        [people] Sono tornati i { plural } di serie.
       *[other] Sono tornate le { plural } di serie.
    }
print = Stampa e gioca
printHint = Tutto il gioco in PDF. Stampalo fronte-retro a dimensioni reali e ritaglialo.
game = Gioco
paper = Formato
papers =
    .a4 = A4
    .letter = Letter
withOwnDecks = Con i mazzi di questa stanza
makePdf = Crea il PDF
printing = Sto impaginando…
printed = Il PDF è pronto. Lo trovi nei download.

packs = Pacchetti
packsHint = Scegline uno o mescolane un po’.
notForBots = I bot non li conoscono
packsInPlay = { JOIN($names, separator: ", ") }
choose = Scegli
choosePacks = Scegli i pacchetti
usePacks = Gioca con questi
categories = Categorie
agesFrom = Da { $youngest } anni in su
agesBetween = Da { $youngest } a { $oldest } anni
