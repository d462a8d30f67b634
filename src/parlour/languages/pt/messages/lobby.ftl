way = Modo de jogo
wayNames =
    .standard = Clássico
    .party = Festa
    .together = Juntos
    .teams = Em times
    .lightning = Relâmpago
    .challenge = Desafio
    .mix-and-match = Quem É Quem
    .reverse = Inversão
wayLines =
    .kind-of-standard = Seis palavras, três minutos e nem um pio.
    .kind-of-party = Uma palavra por minuto, e todos correm para acertar.
    .kind-of-together = Um time, um placar. Vocês pensam parecido?
    .if-you-were-standard = Pergunte, responda e adivinhe até juntar 25 fichas.
    .if-you-were-party = Todos escrevem de uma vez. Depois, palpites e risadas.
    .if-you-were-together = Dez pessoas secretas, um placar. Descubram juntos.
    .if-you-were-teams = Dois times cochicham, palpitam e roubam pontos.
    .if-you-were-lightning = Um minuto de respostas rápidas e um palpite secreto.
    .if-you-were-challenge = Sem categorias: pode ser qualquer um.
    .if-you-were-mix-and-match = Uma carta e uma resposta cada um. Sem fichas.
    .if-you-were-reverse = Todos conhecem a carta, menos quem pergunta.
tableSize = { $fewest }–{ $most } jogadores
more = Mais
followsHeadCount = Acompanha o número de jogadores até você escolher.

length = Duração
short = { $minutes } min
full = Completo: { $minutes } min

hat = O chapéu
hatInvites =
    { $kind ->
        [people] Ponha nomes no chapéu
       *[words] Ponha palavras no chapéu
    }
inHat =
    { $slips ->
        [0] Por enquanto está vazio
       *[other]
            { $kind ->
                [people]
                    { $slips ->
                        [one] { $slips } nome secreto no chapéu
                       *[other] { $slips } nomes secretos no chapéu
                    }
               *[words]
                    { $slips ->
                        [one] { $slips } palavra secreta no chapéu
                       *[other] { $slips } palavras secretas no chapéu
                    }
            }
    }
hatOff = Desligado
hatHint =
    { $kind ->
        [people] Ponha alguém que todos conheçam, famoso ou não. Ninguém vê o nome até ele sair, nem fica sabendo quem pôs.
       *[words] Ponha algo que você adoraria ver descrito. Ninguém vê a palavra até ela sair, nem fica sabendo quem pôs.
    }
slip =
    { $kind ->
        [people] Um nome
       *[words] Uma palavra
    }
putIn = Colocar
takeOut = Tirar: { $slip }
yourSlips = Seus: { $slips } de { $most }
whoseSlips = Quem está digitando?
hatUse = Jogar com o chapéu
hatUses =
    .mixed = Misturado
    .alone = Só ele
    .off = Não
hatUseHints =
    .mixed = Metade do que sai vem do chapéu, enquanto durar.
    .alone = Só o chapéu entra no jogo. Quando esvazia, volta tudo para dentro.
    .off = O chapéu fica de fora, e ninguém pode pôr nada nele.
