title = Na caixa
kinds =
    .words = Palavras
    .people = Pessoas
    .questions = Perguntas
    .tiles = Peças
builtIn = Do jogo
plural =
    { $kind ->
        [words] palavras
        [people] pessoas
        [questions] perguntas
       *[tiles] peças
    }
counted =
    { $kind ->
        [words]
            { $count ->
                [0] { $count } palavras
                [one] { $count } palavra
               *[other] { $count } palavras
            }
        [people]
            { $count ->
                [0] { $count } pessoas
                [one] { $count } pessoa
               *[other] { $count } pessoas
            }
        [questions]
            { $count ->
                [0] { $count } perguntas
                [one] { $count } pergunta
               *[other] { $count } perguntas
            }
       *[tiles]
            { $count ->
                [0] { $count } nomes de peças
                [one] { $count } nome de peça
               *[other] { $count } nomes de peças
            }
    }
inPlay =
    { GIVEN($mixed) ->
        [yes] { counted }, junto com o baralho do jogo
       *[no] { counted }
    }
bringShort = Usar as suas
changeShort = Trocar
bring = Usar suas próprias { plural }
change = Trocar as { plural }
sheet = Suas próprias { plural }
hints =
    .words = O ditado da semana, piadas de família, qualquer idioma: uma por linha.
    .people = Um nome por linha. Para ir além, use as colunas name, category e aliases.
    .questions = Uma pergunta por linha.
    .tiles = Jogue em outro idioma: preencha a planilha e traga de volta.
examples =
    .words =
        pavê
        a Kombi do vô
        segunda-feira
    .people =
        Tia Bia
        Marie Curie
        O carteiro
    .questions = Se você fosse um sanduíche, qual seria?
    .tiles =
        hot, heiß
        has legs, hat Beine
chooseFile = Escolher arquivo
orDrop = ou solte aqui: texto, CSV, Excel, ods, JSON, Anki ou Quizlet
paste = Ou cole uma lista
read = Ler minha lista
tileSheet = Baixar a planilha
working = Embaralhando…
tooLarge = O arquivo é grande demais: o limite é { $megabytes } MB.
unreadable = Não foi possível abrir o arquivo. Se for uma pasta, escolha um arquivo dentro dela.
headingOrCard = Isso é um título ou uma das { plural }?
whichColumn = Onde estão as { plural }?
gridHint = Marque o que vale. Toque numa carta para corrigir.
otherWays = Ler de outro jeito
sheets = Planilhas
rows = Linhas
row = Linha { NUMBER($number, useGrouping: 0) }
column = Coluna { NUMBER($number, useGrouping: 0) }
holds =
    .card = Cartas
    .name = Parte do nome
    .category = Categoria
    .aliases = Também vale
    .note = Os jogadores veem
unused = De fora
marks =
    .duplicate = Repetida
    .too_long = Longa demais
lastColumn = Marque outra coluna antes.
emptyCell = Preencher esta célula vazia
mend =
    { GIVEN($cell) ->
        [yes] Corrigir “{ $cell }”
       *[no] Preencher
    }
newText = Novo texto
save = Salvar
remove = Remover
restore = Como no arquivo
page = { $first }–{ $last } de { $total }
earlier = Linhas anteriores
later = Próximas linhas
find = Buscar uma carta
search = Buscar
allRows = Ver todas as linhas
noRows = Nenhuma linha tem isso.
readFrom = Lido de
found = Encontramos { counted }
covers =
    { $turns ->
        [0] São tão poucas que podem se repetir no mesmo turno.
        [one] Dá para { $turns } turno; depois elas se repetem.
       *[other] Dá para { $turns } turnos; depois elas se repetem.
    }
sample = O que foi lido
dropped = De fora: { $count }
reasons =
    .blank = em branco
    .duplicate = por repetição
    .too_long = por excesso de tamanho
    .heading = como título ou cabeçalho
    .total = como total
    .other_list = em outra planilha ou lista
    .other_column = em outra coluna
    .no_card = em linha sem carta
    .note = nas notas
    .removed = por escolha sua
    .hidden = em planilha oculta
botsKnowAll = Os robôs conhecem todas.
botsKnow =
    { $kind ->
        [questions]
            { $known ->
                [0] Os robôs não conhecem nenhuma. Vão responder a outras perguntas.
               *[other] Os robôs conhecem { $known }. No lugar das demais, respondem a outras perguntas.
            }
       *[other]
            { $known ->
                [0] Os robôs não conhecem nenhuma. Com elas, não conseguem adivinhar nem dar pistas.
               *[other] Os robôs conhecem { $known }. Nas demais, não conseguem adivinhar nem dar pistas.
            }
    }
language = As cartas estão em
localPack = Famosos em { $language }
mix = Misturar com o baralho do jogo
unmix = Usar só este baralho
use = Jogar com estas
startAgain = Voltar
nowPlaying = Suas { plural } estão na caixa!
pasted = Uma lista colada
pastedLabel = { $start }…
download = Baixar
putBack = Voltar às { plural } do jogo
isBack = As { plural } do jogo voltaram.
print = Imprimir e jogar
printHint = O jogo inteiro em PDF. Imprima frente e verso, em tamanho real, e recorte.
game = Jogo
paper = Papel
papers =
    .a4 = A4
    .letter = Carta
withOwnDecks = Com os baralhos desta sala
makePdf = Gerar o PDF
printing = Diagramando…
printed = Seu PDF está pronto. Procure nos downloads.

packs = Pacotes
packsHint = Escolha um ou misture vários.
notForBots = Os robôs não conhecem
packsInPlay = { JOIN($names, separator: ", ") }
choose = Escolher
choosePacks = Escolher pacotes
usePacks = Jogar com estes
categories = Categorias
agesFrom = A partir de { $youngest } anos
agesBetween = De { $youngest } a { $oldest } anos
