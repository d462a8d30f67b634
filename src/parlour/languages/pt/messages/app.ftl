titles =
    .kind-of = Kind Of
    .if-you-were = If You Were
pitches =
    .kind-of = Descreva uma palavra só com peças. Sem falar!
    .if-you-were = Seja alguém famoso. Responda a perguntas bobas.
language = Idioma
howToPlay = Como jogar
home = Início
connecting = Conectando…

tagline = Jogos de palavras para uma sala cheia de celulares
host = Criar sala
hostGame = Criar sala de { $title }
playNow = Jogar já
playGameNow = Jogar já: { $title } com dois robôs
waysIn = Chame a turma ou jogue com dois robôs.
defaultName = Estreante
roomCode = Código da sala
gotCode = Tem um código?
codeShape = O código da sala tem pelo menos quatro letras.
join = Entrar
backToRoom = Voltar à sua sala
backToBots = Voltar ao jogo com robôs
playingAs = Jogando como { $name }
useAsTv = Usar esta tela como TV
tvHint = A TV mostra a mesa, nunca um segredo. Cada um joga no seu celular.
tvNewRoom = Abrir uma sala nova
tvOldRoom = Ou mostre uma sala já aberta:
show = Mostrar

askName = Como vamos chamar você?
yourName = Seu nome
go = Vamos lá
password = Senha
joinTitle = Pode entrar!
joinGame =
    { GIVEN($host) ->
        [yes] { $host } chamou você para { $title }
       *[no] Quem entrar primeiro comanda { $title }
    }
noRoomTitle = Ninguém em casa
notIn = Não deu para entrar
tryAgain = Tentar de novo
seatLost = Seu lugar não existe mais: foi transferido ou era de um jogo antigo.
removedTitle = Tiraram você da sala
knocked = Esperando o anfitrião deixar { $name } entrar…
isLocked = A sala está trancada
hasPassword = A sala tem senha
asksFirst = Quem chega precisa pedir para entrar
unlock = Destrancar a sala
unlockAsk = Deixar entrar qualquer pessoa com o código, sem senha?

lobby = Sala de espera
scanToJoin = Escaneie para entrar
orGoTo = ou digite o código em
joinAt = Entre em
spelt = Código da sala { JOIN($letters, separator: " ") }
codeHidden = O código está oculto
hideCode = Ocultar o código da sala
qr = QR code do link
copyLink = Copiar link
copied = Link copiado
notCopied = Este navegador não copiou o link.
address = Endereço para convidados
troubleTitle = Ninguém consegue entrar?
troubles =
    .wifi = Conecte os celulares ao mesmo Wi-Fi deste computador. Redes de visitantes costumam isolar os aparelhos.
    .firewall = Libere o Parlour no firewall deste computador.
    .vpn = Desligue qualquer VPN, aqui e nos celulares.
players =
    { $playing ->
        [one] { $playing } jogador
       *[other] { $playing } jogadores
    }
audience = { $watching } na plateia
more = mais { $others }
arrived =
    { COUNT($names) ->
        [one] { NAMES($names) } entrou
       *[other] { NAMES($names) } entraram
    }
addBot = Mais um robô
addSeat = Mais alguém aqui
addSeatHint = Sem celular? Divida este. Cada segredo fica coberto até o dono olhar.
theirName = Nome da pessoa
add = Incluir
botLevel = Robôs
botLevels =
    .easy = Fácil
    .normal = Normal
    .hard = Difícil
game = Jogo
watchOnly = Só assistir
start = Começar
starting = Começando…
length =
    { $minutes ->
        [one] Cerca de { $minutes } minuto
       *[other] Cerca de { $minutes } minutos
    }
limitedLength =
    Cerca de { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }, com { $turnsEach ->
        [one] { $turnsEach } turno
       *[other] { $turnsEach } turnos
    } para cada um
longGame = Esse vai longe!
blockers =
    .too_few_players =
        { $by ->
            [one] Falta { $by } jogador. Convide alguém ou chame um robô.
           *[other] Faltam { $by } jogadores. Convide alguém ou chame um robô.
        }
    .too_many_players =
        { $by ->
            [one] Tem { $by } jogador a mais. Alguém pode assistir.
           *[other] Tem { $by } jogadores a mais. Alguns podem assistir.
        }
    .too_few_slips = Para jogar só com o chapéu, coloque mais { $by }.
leftOut =
    { COUNT($names) ->
        [one] { NAMES($names) } está ausente e vai ficar de fora
       *[other] { NAMES($names) } estão ausentes e vão ficar de fora
    }
hostStarts = { $host } começa o jogo
firstHosts = Quem entrar primeiro é o anfitrião
learn = Aprenda enquanto espera

menu = Menu
invite = Convidar
people = Jogadores
pause = Pausar
resume = Continuar
skip = Pular
skipAsk = Pular a vez de quem está demorando?
endGame = Encerrar o jogo
endAsk = Encerrar o jogo agora? Vale o placar como está.
leave = Sair da sala
leaveAsk = Abrir mão do lugar e dos pontos de { NAMES($names) }?
ownerLeaves = A sala e os baralhos passam ao próximo jogador. Se não houver ninguém, a sala fecha.
houseRules = Regras da casa
lock = Trancar a sala
askFirst = Perguntar antes de alguém novo entrar
ownersDoor = Só { $owner } pode mudar quem entra.
screensWatching = Telas
noScreens = Nenhuma TV conectada.
screen =
    { GIVEN($opener) ->
        [yes]
            { GIVEN($here) ->
                [yes] A TV que abriu a sala
               *[no] A TV que abriu a sala (desligada)
            }
       *[no]
            { GIVEN($here) ->
                [yes] TV { $number }
               *[no] TV { $number } (desligada)
            }
    }
onlookers = { $onlookers } espiando só com o código
sendAway = Dispensar
sendOneAway = Dispensar: { $name }
sendAllAway = Dispensar todas
sendAwayAsk = A tela para de mostrar a sala, e quem chegar vai precisar da sua aprovação.
family = Filtro de palavrões
leadersOnly = Mostrar só os líderes
leadersOnlyHint = Para a sala de aula: ninguém aparece em último.
newPassword = Nova senha
setPassword = Definir senha
dropPassword = Tirar a senha
passwordSet = Agora quem chegar precisa da senha
passwordDropped = A sala não tem mais senha
pickAvatar = Escolha seu visual
avatar = Visual { $number }
moveSeat = Trocar de aparelho
moveHint = Escaneie no outro aparelho. Funciona uma vez só, e quem abrir fica com este lugar.
standIn = Deixar um robô jogar
standInFor = Deixar um robô jogar por { $name }
handOver = Tornar anfitrião
handOverAsk = { $name } fica com a sala, os baralhos e os poderes de anfitrião.
release = Liberar o lugar
releaseAsk = A próxima pessoa que entrar como { $name } fica com este lugar e os pontos.
released = Liberado: quem entrar com este nome fica com o lugar.
cancelRelease = Cancelar a liberação
remove = Remover
removeAsk =
    { GIVEN($bot) ->
        [yes] Remover { $name } da sala?
       *[no] Remover { $name } da sala? Depois, quem chegar vai precisar da sua aprovação.
    }
adjust = Ajustar os pontos
plusOne = Dar um ponto
minusOne = Tirar um ponto

offline = A conexão caiu. Reconectando…
youHost = Você comanda a sala enquanto { $owner } está ausente
knocking =
    { $more ->
        [0] { $name } pede para entrar
       *[other] { $name } pede para entrar (mais { $more } na fila)
    }
letIn = Deixar entrar
turnAway = Não
paused = O jogo está pausado
waitingOn = Esperando { NAMES($names) }
skipped =
    { COUNT($names) ->
        [one] { NAMES($names) } perdeu a vez
       *[other] { NAMES($names) } perderam a vez
    }
waitingOnYou = A mesa está esperando você!
botPlays = Um robô está jogando por { $name }
takeBack = Retomar meu lugar
seatSoon = Você fica na plateia até abrir um lugar no jogo
watching = Você está na plateia
playNext = Quero jogar
bestFans = Melhores da plateia
fanGuess = Seu palpite
fanGuesses = Arrisque também! Ninguém vê o que você digita.
fanWaits = Prepare-se para dar palpites.
fanSealed = Anotado. Você descobre na revelação.
fanWon = Acertou! +{ $points }
fanMissed = Não foi desta vez.
fanVerdicts =
    .wrong = Não é “{ $guess }”.
    .close = “{ $guess }” passou perto!
    .ambiguous = Qual “{ $guess }”? Diga o nome completo.
fanScore =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
moreWatching = Mais { $others } na plateia
findFan = Buscar um nome

wins =
    { COUNT($names) ->
        [one] { NAMES($names) } venceu!
       *[other] { NAMES($names) } dividem a vitória!
    }
table = A mesa
gameOver = Fim de jogo
unplayed = Ninguém pontuou, então este jogo não conta.
left = saiu
lastResults = Resultado do último jogo
resultsOf = Último jogo: { $title }
podium = Pódio
place = { $place }º
points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
standings = Classificação
results = Resultado
tabs =
    .recap = Destaques
    .last = Último turno
    .chart = Placar
    .ledger = Extrato
    .night = Hoje
chart =
    { $turns ->
        [0] Placar ao longo de { $turns } turnos. O extrato tem cada ponto.
        [one] Placar ao longo de { $turns } turno. O extrato tem cada ponto.
       *[other] Placar ao longo de { $turns } turnos. O extrato tem cada ponto.
    }
turn = Turno { $turn }
opening = Início
noPoints = O placar não mudou.
reasons =
    .gave = deu pistas certeiras
    .guessed = acertou
    .bonus = fechou a carta inteira
    .adjusted = teve os pontos corrigidos
    .wrong = errou o palpite
    .unguessed = deixou todos no escuro
    .foul = deu uma pista descarada
    .laughs = deu a resposta mais engraçada
    .reverse_guessed = matou a Inversão
    .reverse_gave = ajudou a matar a Inversão
    .reverse_wrong = errou a Inversão
    .reverse_missed = deu pistas em vão na Inversão
night =
    .name = Jogador
    .games = Jogos
    .wins = Vitórias
    .points = Pontos
noNight = Nenhum jogo contou pontos ainda.
noHighlights = Nada para o álbum desta vez.
savePicture = Salvar como imagem
rematch = Revanche
toLobby = Voltar à sala de espera
hostRematches = { $host } escolhe o que vem agora
