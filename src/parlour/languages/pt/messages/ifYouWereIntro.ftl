host = Ana
prompt = Ana responde como a pessoa da carta secreta dela. Quem é?
secret = Conde Drácula
suspects =
    .first = Batman
    .second = Darth Vader
    .third = { secret }
    .fourth = Zorro
questions =
    .first = Se você fosse uma roupa…
    .second = Se você fosse um animal…
    .third = Se você fosse uma pizza…
answers =
    .first = Uma longa capa preta
    .second = Um morcego
    .third = Qualquer uma sem alho
more = Fazer outra pergunta
wrong = Não é! Isso custou uma ficha.
won =
    { $prize ->
        [one] Você e Ana ganham { $prize } ficha cada. Quanto antes acertar, mais você ganha. Vence quem chegar a { $target }!
       *[other] Você e Ana ganham { $prize } fichas cada. Quanto antes acertar, mais você ganha. Vence quem chegar a { $target }!
    }
promptIn =
    .party = Todos respondem a três perguntas como uma pessoa secreta. Depois, é hora de adivinhar. Quem é Ana?
    .together = Vocês se revezam respondendo como uma pessoa secreta, com um placar só. Quem é Ana?
nextAnswer = Ver a próxima resposta
wrongIsFree = Não é! Não custou nada. Aí vai mais uma ajuda.
wonIn =
    .party = Você e Ana ganham { $prize } cada. Quanto antes acertar, mais você ganha. Ria das respostas que adorar: a mais engraçada leva um bônus.
    .together = A mesa ganha { $prize }. Quanto antes acertarem, mais vocês ganham. Até onde chegam em dez cartas?
done = Entendi
