titles =
    .first = Reflejos de rayo
    .clues = As de las fichas
    .laughs = Genio del humor
    .fewest = Telépata
    .steady = Nervios de acero
first =
    { $words ->
        [one] Acertó { $words } palabra antes que nadie
       *[other] Acertó { $words } palabras antes que nadie
    }
clues =
    { $guesses ->
        [one] Sus pistas lograron { $guesses } acierto
       *[other] Sus pistas lograron { $guesses } aciertos
    }
laughs =
    { $laughs ->
        [one] «{ $guess }» arrancó { $laughs } risa
       *[other] «{ $guess }» arrancó { $laughs } risas
    }
fewest =
    { $tiles ->
        [one] Acertó «{ $word }» con { $tiles } ficha
       *[other] Acertó «{ $word }» con { $tiles } fichas
    }
steady =
    { $words ->
        [one] Cazó { $words } palabra en los últimos segundos
       *[other] Cazó { $words } palabras en los últimos segundos
    }
