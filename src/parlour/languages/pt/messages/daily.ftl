date = { DATETIME($when, weekday: "long", day: "numeric", month: "long") }
weekday = { DATETIME($when, weekday: "short") }
word = Palavra { $number } de { $of }
person = Quem sou eu?
challenge = Arte, ciência ou esporte
worth =
    { $points ->
        [0] Vale { $points } pontos
        [one] Vale { $points } ponto
       *[other] Vale { $points } pontos
    }
pointsSoFar =
    { $points ->
        [0] { $points } pontos até agora
        [one] { $points } ponto até agora
       *[other] { $points } pontos até agora
    }
sections =
    .definitely = Certeza
    .kind_of = Meio
    .not = Não
tileClue = { $section }: { $tile }
clues = Pistas
hiddenClue = A pista { $number } ainda está oculta
letters =
    { GIVEN($spelt) ->
        [yes] Letras: { $count }. Até agora: { $spelt }
       *[no] Letras: { $count }
    }

guess =
    .words = O que é?
    .people = Quem é?
nextClue = Outra pista
giveUp = Desistir
hints =
    .words = Cada erro traz outra peça.
    .people = Cada erro traz outra resposta.
lastClue = Esta é a última pista.
wrong = Não é “{ $guess }”.
close = Quase! Confira “{ $guess }”. Essa foi de graça.
ambiguous = Qual? Diga mais do nome. Essa foi de graça.
tried = Você tentou { $guess }

praise =
    { $clue ->
        [1] De primeira! Você é vidente?
        [2] Duas pistas. Brilhante!
        [3] Três pistas. Mandou bem!
        [4] Acertou na quarta pista!
        [5] Acertou na quinta pista!
       *[other] No último lance!
    }
missed = Essa escapou.
won = +{ $points }
next =
    .words = Próxima palavra
    .people = Agora, um famoso
    .over = Ver meu resultado

verdicts =
    .tough = Hoje foi puxado
    .fair = Muito bem
    .good = Mente afiada
    .great = Brilhante!
    .perfect = Gabaritou!
outOf = de { $most }
solvedRow = Enigma { $number }: resolvido na pista { $clue }
missedRow = Enigma { $number }: não resolvido
streak =
    { $days ->
        [0] { $days } dias seguidos
        [one] { $days } dia seguido
       *[other] { $days } dias seguidos
    }
newBest = Seu recorde!
week = Seus últimos sete dias
notPlayed = Não jogou
stats =
    .played = Jogos
    .longest = Maior sequência
    .best = Recorde
answers = Ver as respostas
nextIn = O próximo desafio sai em { $hours } h { $minutes } min
playNext = Jogar o novo desafio
share = Compartilhar
shared = Parlour, Desafio do Dia, { DATETIME($when, day: "numeric", month: "short", year: "numeric") }: { $points }/{ $most }
shareHint = Sem spoiler. Cole na conversa com seus amigos.
copy = Copiar
copied = Copiado. Agora mande para alguém.

rules =
    .words = Adivinhe três palavras pelas peças e, depois, alguém famoso pelas respostas.
    .clues = Errar ou tocar em Outra pista traz mais uma, até seis. As últimas também revelam letras.
    .points = A primeira pista vale 6 pontos, e a última, 1. Quase acertar ou repetir não custa nada.
    .daily = O desafio é igual para todo mundo, e sai um novo à meia-noite.
