title = Kind Of
motto = Descreva uma palavra sem dizer nada.
players = 3 jogadores ou mais
turnLength = 3 minutos por turno
rounds = 3 rodadas
cardCount =
    { $cards ->
        [one] *{ NUMBER($cards, useGrouping: 0) }* carta de palavras, frente e verso
       *[other] *{ NUMBER($cards, useGrouping: 0) }* cartas de palavras, frente e verso
    }
tileCount =
    { $tiles ->
        [one] *{ NUMBER($tiles, useGrouping: 0) }* peça
       *[other] *{ NUMBER($tiles, useGrouping: 0) }* peças
    }
aBoard = um tabuleiro em três partes
aScoreSheet = uma folha de placar e as regras
bring = Traga um cronômetro e um lápis.
example =
    .round = redondo
    .hot = quente
    .flat = achatado
    .european = europeu
    .sweet = doce
    .alive = vivo
    .guess = “É… pizza?”
definitely = Certeza
definitelyHint = É assim, sem dúvida nenhuma.
kindOf = Meio
kindOfHint = Em parte, às vezes ou de certo modo.
not = Não
notHint = Pode descartar.
rules =
    = Como jogar

    Quem dá as pistas sabe uma palavra, mas só pode pôr peças no tabuleiro, enquanto os outros gritam
    palpites. Dar pistas e acertar valem pontos.

    == Preparação
    Ponha as três partes do tabuleiro lado a lado e espalhe as peças, separadas por cor. Embaralhe
    as cartas e deixe-as cobertas. Em número par, formem duplas fixas; em número ímpar, cada um dá
    pistas sozinho.

    == Na sua vez
    + Olhem as peças com calma. Depois leiam um lado de uma carta, cobrindo o verso, e
      marquem *três minutos*.
    + Escolham qualquer palavra. Ponham peças em *Certeza*, *Meio* ou *Não*. A dupla joga ao mesmo
      tempo e pode mover ou retirar peças quando quiser.
    + Os outros palpitam em voz alta, à vontade. Errar não custa nada. Só vale a palavra que está
      sendo descrita, e leva quem disser primeiro.
    + Após um acerto, limpem o tabuleiro e escolham outra. Empacaram? Limpem o tabuleiro para mostrar
      que vão pular. Dá para voltar à palavra depois.
    + O turno acaba com as seis palavras descobertas, o fim do tempo ou a desistência. Mostrem a carta.

    == Nem um pio
    Quem dá pistas não fala, não faz sons nem mímica. Pode fazer sim ou não com a cabeça, ou sinal de continuar.
    Os outros podem perguntar, mas só as peças respondem. A mesa decide quanto custa um deslize.

    == Pontos
eachGiver = Quem deu pistas
theGuesser = Quem acertou
oneGuessed = Uma palavra certa
allGuessed = Todas as seis
oneMore = mais 1
winning =
    Numa rodada, cada dupla ou jogador joga um turno. Joguem três rodadas na mesma ordem. Vence quem
    fizer mais pontos, e empate é vitória dividida.

    == As peças
otherWays =
    = Mais dois modos de jogar

    == Festa, de 3 a 40
    Todos precisam de papel e lápis. Com até doze jogadores, cada um dá pistas sozinho; com mais, em
    duplas ou trios. Todos dão pistas o mesmo número de vezes.
    + Quem dá pistas escolhe uma das três primeiras palavras da carta e tem *um minuto*.
    + Os outros escrevem palpites, à vontade, e mostram só a quem dá pistas, que faz sim ou não
      com a cabeça.
    + Após o primeiro acerto, os demais têm *mais 15 segundos*. Depois, digam a palavra.
    O primeiro a acertar leva 2 pontos, e os outros, 1. Quem deu pistas leva 2 se alguém acertou, e mais 1
    se metade acertou. Para jogar em dois times, somem os pontos de cada lado.

    == Juntos, para 2 ou mais
    Joguem turnos normais de três minutos, com uma pessoa dando pistas, e um só placar para a mesa: 1 por
    palavra e mais 1 pela carta inteira. Em dois, cada um joga dois turnos; com mais gente, um.
    Média de 2 pontos por carta rende duas estrelas; 3½, três; 5, quatro; e 6¼, todas as cinco.
scoreSheet = Placar
scoreHint = Um ponto por palavra que você descreveu ou acertou, e mais um se acertarem as suas seis.
player = Jogador
round = Rodada { $number }
total = Total
board =
    .front = Tabuleiro · parte { $number } de 3
    .back = Tabuleiro · parte { $number } de 3 · verso
face =
    .front = { $number } A
    .back = { $number } B
tiles = Peças
cards = Cartas de palavras
