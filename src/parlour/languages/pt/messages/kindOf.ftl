title = Kind Of
both = { JOIN($givers, separator: " e ") }
sections =
    .definitely = Certeza
    .kind_of = Meio
    .not = Não
gestures =
    .nod = Sim
    .shake = Não
    .keep_going = Continue
gestured =
    .nod = Tá quente!
    .shake = Tá frio!
    .keep_going = Continue!
endings =
    .all_guessed = A carta inteira! Ponto extra!
    .time_up = Acabou o tempo!
    .gave_up = Fim do turno
    .skipped = Turno pulado
    .ended = Jogo encerrado
result = { $found } de { $words } para { both }
turn = Turno { $turn } de { $turns }
foundCount = { $found } de { $words } palavras
board = Tabuleiro
tiles = Peças
guesses = Palpites
noGuesses = Os palpites aparecem aqui
found = Palavras descobertas
lastCard = Última carta
nobody = ninguém acertou
more = e mais { $n }

upNext =
    { COUNT($givers) ->
        [one] Agora vem { both }
       *[other] Agora vêm { both }
    }
getReady =
    { COUNT($givers) ->
        [one] Prepare-se: agora vem { both }
       *[other] Prepare-se: agora vêm { both }
    }
yourTurn =
    { COUNT($givers) ->
        [0] Sua vez! Pode virar a carta
       *[other] Sua vez, com { both }! Pode virar a carta
    }
passTo = Passe para { both }
coverHint = Quem adivinha não olha a carta. Depois é só gritar!
howTo = As peças descrevem uma palavra secreta.
example = Aqui, é uma banana!
exampleInWords = Com certeza amarelo, meio doce, não redondo
turnCard = Virar a carta
turning = Virando…
browse = Ver as peças
browsing = O relógio ainda está parado
back = Voltar

pick = Escolha o que descrever
pickHeld = Segure a carta para ler e toque no número de uma palavra
wordNumber = Palavra { $n }
yourCard = Sua carta
otherWord = Trocar palavra
switchShort = Trocar
skipHint = Trocar limpa o tabuleiro. Dá para voltar depois.
silence = Sem fala, sons nem mímica
describe = Só peças! Sem sons nem mímica
answer = Responda com peças. { $by } pergunta: { $question }
search = Buscar peças
clearSearch = Limpar busca
noTile = Essa peça não existe. Tente dizer de outro jeito!
moveTo = Mover para { $section }
takeBack = Retirar
moreTiles = Mais { $n } em { $section }
foldShelf = Mostrar menos em { $section }
aimHint = As peças caem aqui
flip = Virar o tabuleiro para quem adivinha
thatsIt = É isso!
whoSaid = Quem disse?
noHurry = Vale até no último segundo
stillCounts = O tempo acabou, mas esta ainda vale
accept = É isso! Ponto para { $by }
undo = Desfazer “{ $word }”
movePoint = Nome errado?
whoReallySaid = Quem disse de verdade?
whichWord = O ponto de
forSeat = { $name }:
giveUp = Desistir
trade = Nunca ouvi falar
giveUpHint = As palavras que faltam ficam sem acerto.
reallyGiveUp = Encerrar o turno e mostrar a carta

choosing =
    { COUNT($givers) ->
        [one] { both } está escolhendo a palavra…
       *[other] { both } estão escolhendo a palavra…
    }
describing =
    { COUNT($givers) ->
        [one] O que { both } está descrevendo?
       *[other] O que { both } estão descrevendo?
    }
yourGuess = Seu palpite
guess = Palpitar
guessingAs = Quem está digitando?
shout = Digite ou grite!
typeIt = Digite os palpites: robôs não ouvem
spellIt = Digite: a grafia conta!
wordBank = Banco de palavras
close = Quase! Mude uma ou duas letras de “{ $guess }”
wrong = Não é “{ $guess }”. Continue tentando!
late = Por pouco! { $by } já acertou “{ $word }”
early = Calma, ainda estão escolhendo a palavra
ask = Fazer uma pergunta
askShort = Perguntar
yourQuestion = Sua pergunta
askHint = A resposta só pode vir em peças.

gotIt = { $by } acertou: { $word }!
foundBy = { $by } acertou!
hereItComes = Lá vêm as peças!
undone = O acerto de “{ $word }” foi desfeito
moved = O ponto de “{ $word }” vai para { $to }
skipped = Pulou! Palavra nova
says = { $by }: { $said }
asks = { $by } pergunta: { $question }
takenBack = Peça retirada: { $tile }
credit =
    { $tiles ->
        [0] { $by } acertou com { $tiles } peças de { both }
        [one] { $by } acertou com { $tiles } peça de { both }
       *[other] { $by } acertou com { $tiles } peças de { both }
    }

turnLength = Tempo por turno
noClock = Sem relógio
seconds = { $seconds } s
minutes = { $minutes } min
solo = Cada um dá pistas sozinho
forAClass = Para a sala de aula
exactSpelling = Grafia exata
showWordBank = Mostrar um banco de palavras
classHint = Depois do jogo, você pode baixar as palavras que ninguém acertou.
saveMissed = Baixar as palavras sem acerto
partner = Sua dupla
anyone = Tanto faz
pairs = Duplas
alone = Cada um dá pistas sozinho. Com número par, dá para jogar em duplas.
