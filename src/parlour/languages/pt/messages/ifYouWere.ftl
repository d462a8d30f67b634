turn =
    { GIVEN($turns) ->
        [yes] Turno { $turn } de { $turns }
       *[no] Turno { $turn }
    }
round = Rodada { $round } de 3
target = Meta: { $chips }
pot = Pote
categories =
    .screen = Estrelas do cinema e do teatro
    .music = Música
    .leaders = Líderes políticos, militares ou mundiais
    .tv = Estrelas da TV
    .duos = Duplas e trios famosos
    .fiction = Ficção
    .friend = Alguém que todos conhecem
anyone = Pode ser qualquer um
whoIs = Quem é { $name }?
whoAreThey = { $name } contra a mesa
youAreIt = O mistério é você!
firstQuestion = Lá vem a primeira pergunta…
choosing = Quem será?
briefing =
    .guesser = { $name } responde como a pessoa de uma carta secreta. Descubra quem é!
    .reverse = Todos, menos { $name }, respondem como a mesma pessoa secreta.
    .holder = Responda como a pessoa da carta. Você quer que acertem, e logo!
youAre = Você é
specials =
    .challenge = Carta Desafio!
    .friend = Carta Amigo!
    .reverse = Carta Inversão!
specialHints =
    .challenge = Desta vez, sem categoria.
    .friend = O segredo é alguém que a mesa toda conhece.
    .reverse = Os outros dividem um segredo. Quem tirou a carta pergunta e tem um só palpite.

to = { $name }: { $line }
you =
    .name = Seja alguém que todos aqui conhecem. Digite quem, em segredo.
    .ask = Sua vez de perguntar para { $name }
    .askYourself = Espie sua carta e comece
    .peek = Espie e devolva
    .handBack = Devolva quando terminar
    .answer = Responda como a sua carta
    .answerFast = Rápido! Responda tudo o que puder
    .first = Você perguntou: palpite primeiro
    .guess = Sabe quem é? Arrisque ou passe
    .onlyGuess = Você tem um só palpite. Quem é?
    .huddle = Combinem um palpite do time
    .sealed = Dê um palpite secreto
    .together = Um palpite pela mesa, ou passem
    .polish = Pronto! Dá tempo de melhorar uma resposta
    .bow = Receba os aplausos!
    .bet = Quantos vão acertar com esta resposta?
    .betOnOne = { $name } vai acertar com esta resposta?
    .listen = Marque os palpites que ouvir
    .judge = Você é essa pessoa?
    .vote = Essa resposta foi descarada?
    .next = Vamos para a próxima?
table =
    .naming = { $who } está escolhendo quem vai ser
    .asking = { $who } está tirando uma pergunta
    .answering = { $who } está pensando na resposta
    .first = { $who } perguntou e palpita primeiro
    .floor = Pode palpitar: { $who }
    .huddle = { $who } está combinando o palpite
    .sealed = Esperando o palpite secreto de { $who }
    .writing = Esperando as respostas de { $who }
    .showing = Esperando o palpite secreto de { $who }
    .judging = { $who } está julgando o palpite
    .vote = Foi descarada? Esperando o voto de { $who }
    .reveal =
        { GIVEN($who) ->
            [yes] Falta tocar em Próxima: { $who }
           *[no] Lá vem a próxima carta
        }
    .over = Essa foi a última carta

friendName = Quem você vai ser?
trade = Trocar carta
traded = { $name } trocou a carta por outra.
tradedYours = Carta nova! { $name } trocou, espie de novo.
draw = Tirar uma pergunta
drawing = Tirando…
startClock = Ligar o relógio
asks = { $asker } pergunta a { $answerer }
yourAnswer = Sua resposta
saidIt = Falei em voz alta
swap = Outra pergunta
enough = Já chega
fairClue = Responda à pergunta. Sem nomes, imitações nem gestos.
botsCannotHear = Robôs não ouvem, então digite.
partialName = Isso tem parte do nome. A mesa pode marcar falta.
sayAnyway = Dizer mesmo assim

yourGuess = Seu palpite
guess = Palpitar
pass = Passar
allPass = Todos passamos
giveUp = Desistir
giveUpAsk = A carta é revelada, e todos pagam como se tivessem errado.
orAloud = Digite ou fale em voz alta.
ambiguous = Mais de uma carta tem esse nome. Qual delas? Essa foi de graça.
wins = Acerto vale { $prize }
costs =
    { $stake ->
        [0] Errar é grátis
       *[other] Erro custa { $stake }
    }
sealedHint = Ninguém vê até todos enviarem.
sealedAs = Seu palpite secreto:
proposes = { $name } propõe
toPass = passar
second = Concordar
agreeWith = Concordar com { $name }
needsSecond = Alguém do time precisa concordar
huddle = Conversa a sós
huddleWith = Conversa a sós com { $who }
whisper = Cochiche com o seu lado

verdicts =
    .wrong = Errou
    .pass = Passou
    .right = Acertou
verdictFor = { $verdict }: { $name }
noMoreGuesses = Chega de palpites
overrule =
    { GIVEN($guess) ->
        [yes] Aceitar “{ $guess }” de { $name }
       *[no] { $name } acertou, sim
    }
undoWrong = Desfazer o erro de { $name }
didGetIt = { $name } acertou?
showsCard = Todos vão ver a carta.
confirm = Sim, mostrar a carta
didMiss = { $name } errou?
confirmMiss = Sim, encerrar o turno
lateShout = Teve palpite no último segundo
whoseLateShout = Quem acertou a tempo?

story = Respostas até agora
noAnswers = Não houve respostas
aloud = em voz alta
answered = { $name } responde: { $answer }
guessedWrong = { $name } errou: { $guess }

was = { $name } era
tableWas = A mesa era
gotIt = Acerto de { $who }!
nobody = Ninguém acertou!
void = Este turno não vale
stalemate = Os robôs não conhecem nenhuma das cartas que saíram, então ninguém chegaria a { $chips }.
next = Próxima
tableResult = A mesa acertou { $guessed } de { $of }

callFoul = Marcar falta
whichFoul = Qual resposta foi descarada?
foulRule = Se todos os outros concordarem depois de ver a carta, quem respondeu paga 3 fichas.
caller = Quem está marcando?
foulCalled = { $name } marca falta em “{ $answer }”.
foulPending = A votação vem junto com a carta.
foulUpheld = A mesa concorda: falta!
foulDismissed = Não foi falta.
blatant = Falta!
allBlatant = Para todos nós, falta!
fair = Segue o jogo

handTo = Só para { $who }
lookAway = Os outros, olhem para lá!
uncover = Ninguém mais está olhando
takeDevice = Pegar o aparelho
seeCard = { $name }: veja sua carta
correct = { $name }: corrigir um palpite
handBack = Devolver

cardNumber = Carta { $card } de { $cards }
answerNumber = Resposta { $answer } de { $answers }
tablePoints =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
partOfName = Isso tem parte do nome.
drumRoll = Era…
askedAndAnswered = { $question } { $answer }

writeNow = Escreva!
writingTime = Todo mundo escrevendo!
writingRules = Cada um de vocês é alguém famoso. Responda a três perguntas como essa pessoa e depois adivinhe quem são os outros.
writeBriefing = Responda como a pessoa, sem dizer o nome. Você quer que acertem, e que deem risada.
answerAs = Responda como { $person } ({ $answer } de { $answers })
neverHeard = Nunca ouvi falar
change = Mudar sua resposta
changeThis = Mudar “{ $answer }”
changedAnswer = Sua nova resposta
writers = Quem já terminou
hasWritten =
    { $answers ->
        [0] { $answers } respostas escritas
        [one] { $answers } resposta escrita
       *[other] { $answers } respostas escritas
    }

yourCardIsUp = É a vez da sua carta!
notThem = Não é { $guess }. Tente de novo!
sealedUntilReveal = Segredo até a revelação.
bets =
    .none = Ninguém
    .some = Alguns
    .all = Todos
betsOnOne =
    .none = Não
    .all = Sim
youBet = Sua aposta: { $bet }
betsWon =
    { $won ->
        [0] Sem pontos, só pela glória.
        [one] Você cantou a bola!
       *[other] Você cantou a bola duas vezes!
    }
laughNow = Última chance de rir!
laughAt = Rir da resposta { $answer }
laughs =
    { $laughs ->
        [0] { $laughs } risadas
        [one] { $laughs } risada
       *[other] { $laughs } risadas
    }
answerToCome = A resposta { $answer } vale { $prize }
moreGuesses = e mais { $more }

funniest = Mais risadas: { $name } como { $person }, +{ $prize }
awards =
    .funniest = Pérola da noite
    .guesser = Telepata
    .giver = Melhor atuação
    .bettor = Bola de cristal
    .dreamer = Imaginação fértil
    .enigma = Ás do disfarce
awardedFor =
    .funniest =
        { $count ->
            [one] { $count } risada com uma resposta
           *[other] { $count } risadas com uma resposta
        }
    .guesser =
        { $count ->
            [one] Acertou { $count } carta
           *[other] Acertou { $count } cartas
        }
    .giver =
        { $count ->
            [one] Convenceu uma vez
           *[other] Convenceu { $count } vezes
        }
    .bettor =
        { $count ->
            [one] { $count } aposta certeira
           *[other] { $count } apostas certeiras
        }
    .dreamer =
        { $count ->
            [one] { $count } palpite ousado
           *[other] { $count } palpites ousados
        }
    .enigma =
        { $count ->
            [one] Enganou todo mundo uma vez
           *[other] Enganou todo mundo { $count } vezes
        }

timers = Tempo
timerNames =
    .normal = Normal
    .long = Longo
    .off = Livre
friends = Cartas Amigo: seja alguém que todos conhecem
forAClass = Para a sala de aula
exact = Grafia exata: nome mal escrito é erro
wouldDrag = Os robôs não conhecem a maioria das suas pessoas, então talvez ninguém chegue a { $chips } fichas.
limit = Parar depois de uns { $minutes } minutos
join = Entrar no { $team }

credit =
    { GIVEN($guessers) ->
        [yes] { $by }, com acerto de { $guessers }
       *[no] { $by }
    }
