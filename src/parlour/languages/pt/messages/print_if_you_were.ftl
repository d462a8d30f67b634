title = If You Were
motto = Seja alguém famoso. Responda como essa pessoa.
players = 3 a 20 jogadores
inTeams = até 40 em times
target = vence quem juntar 25 fichas
personCount =
    { $people ->
        [one] *{ NUMBER($people, useGrouping: 0) }* carta de personalidade
       *[other] *{ NUMBER($people, useGrouping: 0) }* cartas de personalidade
    }
questionCount =
    { $questions ->
        [one] *{ NUMBER($questions, useGrouping: 0) }* pergunta
       *[other] *{ NUMBER($questions, useGrouping: 0) }* perguntas
    }
chipCount = *{ $number }* fichas
theRules = as regras, com sete variantes
bring = Traga uma tigela para o pote.
exampleQuestion = Se você fosse uma sobremesa, qual seria?
examplePerson = Isaac Newton
topSecret = Ultrassecreto
exampleAnswer = “Torta de maçã invertida.”
personality = Personalidade
question = Pergunta
personalities = Personalidades
questions = Perguntas
chips = Fichas
rules =
    = Como jogar

    Um jogador é, em segredo, alguém famoso. Os outros perguntam que carro, cor ou bolo essa pessoa
    seria e descobrem quem é pelas respostas. Quanto antes acertarem, mais ganham.

    == Preparação
    Embaralhe personalidades e perguntas em dois montes, virados para baixo. Cada um pega *5 fichas*,
    e o resto é o pote. Escolham quem começa.

    == Na sua vez
    + Tire uma personalidade e não mostre. Diga a categoria à mesa.
    + Quem está à sua esquerda tira uma pergunta e lê. Responda como a sua personalidade.
    + Quem perguntou palpita primeiro, ou passa. Depois, palpita quem falar primeiro: cada um
      tem um palpite por resposta.
    + Se ninguém acertar, pergunta o próximo à esquerda. Uma pergunta de cada um forma uma *rodada*,
      e o turno tem até três.
    + Quando alguém acertar ou a terceira rodada acabar, mostre a carta e façam as contas. Quem está
      à sua esquerda é a próxima personalidade.

    == Fichas
theGuesser = Quem palpita
thePersonality = A personalidade
rightInRound = Acerto na rodada { $number }
takes = leva { $number }
pays = paga { $number }
take = leva { $number }
pay = paga { $number }
wrongGuess = Palpite errado
nobody = Ninguém acerta
winning =
    As fichas saem do pote e voltam para ele. Você só paga o que tem: sem fichas, palpita de graça.

    == Vitória
    Vence quem chegar primeiro a *25 fichas*; se dois chegarem juntos, vence a maior pilha. Se faltar no
    pote, reparta o resto ficha a ficha, começando por quem acertou, e vence a maior pilha. Empate é vitória dividida.
specials = = Cartas especiais e jogo limpo
you = Você
eachOther = Cada um dos outros
right = Acerto
wrong = Erro
challengeCard = Desafio
    .rule = Jogue como qualquer outra personalidade, mas sem dizer a categoria.
friendCard = Amigo
    .rule = Vire alguém que a mesa inteira conheça. Decida quem antes da primeira pergunta.
reverseCard = Inversão
    .rule =
        Desta vez, você adivinha. Os outros olham a próxima carta com o nome de uma personalidade,
        dizem a categoria (se não for Desafio) e podem combinar sem você ouvir. Faça uma pergunta
        diferente a cada um e dê um só palpite. O jogo segue à sua esquerda.
fairPlay =
    == Trocas
    Nunca ouviu falar da personalidade? Antes da primeira resposta, você pode trocar a carta, uma
    vez por turno. Também pode pedir outra pergunta, uma por personalidade.

    == Respostas limpas
    A resposta pode ser tão maluca quanto você quiser, desde que tenha a ver com a pergunta. Nada de
    nomes, imitações ou gestos. Revelada a carta, qualquer um pode acusar uma resposta de descarada; se
    o resto da mesa concordar, quem respondeu paga *3 fichas*.
variants = = Outros modos de jogar
teams = Em times
    .rule =
        De 6 a 40. Formem dois times com 5 fichas cada e tirem as cartas Inversão. Os times se alternam,
        sempre com outra personalidade e outra pessoa perguntando. Alguém do seu time pergunta; após a resposta,
        o time conversa sem você e palpita ou passa, e depois o outro faz o mesmo. São três perguntas.
        O acerto rende ao time 3, 2 ou 1 ficha na primeira, segunda ou terceira; o erro custa 1, e passar é
        grátis. Se ninguém acertar, seu time paga 2. Vence o time que chegar a 25.
lightning = Relâmpago
    .rule =
        Tirem as cartas Inversão. A personalidade responde a quantas perguntas puder em 60 segundos.
        Depois, cada um dos outros anota um palpite ou passa. Quem acerta leva 3, e quem erra
        paga 1. A personalidade leva 3 se alguém acertar; se não, paga 2.
challenge = Desafio
    .rule = Tirem as cartas Amigo e nunca anunciem a categoria.
mixAndMatch = Quem É Quem
    .rule =
        Até 12, sem fichas. Cada um pega uma personalidade com nome e uma pergunta, e dá uma resposta.
        Anote um palpite para cada um dos outros. Cada acerto vale um ponto, e vence quem fizer mais.
        Contem também quantos a mesa desmascarou.
reverse = Inversão
    .rule = Joguem sempre como se tivesse saído uma carta Inversão, passando para a esquerda o papel de adivinhar.
withoutChips = = Sem fichas
withoutChipsIntro =
    Anotem os pontos no papel e tirem as cartas Amigo e Inversão. Nunca ouviu falar da personalidade? Até
    a primeira resposta, troque a carta quanto quiser.
party = Festa
    .rule =
        De 3 a 20, com papel e caneta. Cada um pega uma personalidade e três perguntas, e tem dois
        minutos para escrever três respostas. Depois, um por um diz sua categoria e lê uma resposta de
        cada vez. A cada uma, quem ainda não acertou escreve um palpite e mostra só a quem leu,
        que diz quem acertou. Acertar na primeira, segunda ou terceira resposta vale *3, 2 ou 1*, e quem leu
        ganha o maior prêmio que alguém levou. Leia as três respostas e os palpites errados, e
        mostre a carta. Cada um pode dar uma risada a cada resposta dos outros, e a resposta
        com mais risadas do jogo vale *3*. Joguem até passar de quinze minutos e todos terem lido
        o mesmo número de cartas. Vence quem fizer mais pontos.
together = Juntos
    .rule =
        Para 2 ou mais, com um só placar. Joguem dez cartas, passando a vez para a esquerda. A personalidade
        responde a até três perguntas e, após cada uma, os outros dão um palpite em conjunto ou passam. Acertar na
        primeira, segunda ou terceira resposta vale *3, 2 ou 1*, e errar não custa nada. Vocês ganham uma
        estrela por jogar e mais uma aos 6, 12, 18 e 24 pontos.
