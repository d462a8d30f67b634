titles =
    .first = Schnell wie der Blitz
    .clues = Plättchenprofi
    .laughs = Lachgarantie
    .fewest = Sechster Sinn
    .steady = Nerven aus Stahl
first =
    { $words ->
        [one] { $words } Wort zuerst erraten
       *[other] { $words } Wörter zuerst erraten
    }
clues = Hinweise für { $guesses } Treffer
laughs = { $laughs } Lacher für „{ $guess }“
fewest = „{ $word }“ mit { $tiles } Plättchen erraten
steady =
    { $words ->
        [one] { $words } Wort in letzter Sekunde erwischt
       *[other] { $words } Wörter in letzter Sekunde erwischt
    }
