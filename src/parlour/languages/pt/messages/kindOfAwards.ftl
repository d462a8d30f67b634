titles =
    .first = Dedo no gatilho
    .clues = Craque das peças
    .laughs = Gênio da comédia
    .fewest = Telepata
    .steady = Sangue-frio
first =
    { $words ->
        [one] Acertou { $words } palavra antes de todos
       *[other] Acertou { $words } palavras antes de todos
    }
clues =
    { $guesses ->
        [one] Pistas que renderam { $guesses } acerto
       *[other] Pistas que renderam { $guesses } acertos
    }
laughs =
    { $laughs ->
        [one] “{ $guess }” arrancou { $laughs } risada
       *[other] “{ $guess }” arrancou { $laughs } risadas
    }
fewest =
    { $tiles ->
        [0] Acertou “{ $word }” com { $tiles } peças
        [one] Acertou “{ $word }” com { $tiles } peça
       *[other] Acertou “{ $word }” com { $tiles } peças
    }
steady =
    { $words ->
        [one] Acertou { $words } palavra nos últimos segundos
       *[other] Acertou { $words } palavras nos últimos segundos
    }
