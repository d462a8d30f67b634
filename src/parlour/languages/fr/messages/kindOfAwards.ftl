titles =
    .first = Plus rapide que son ombre
    .clues = As des tuiles
    .laughs = Génie comique
    .fewest = Télépathe
    .steady = Valeur sûre
first =
    { $words ->
        [one] { $words } mot trouvé avant tout le monde
       *[other] { $words } mots trouvés avant tout le monde
    }
clues =
    { $guesses ->
        [one] Ses indices ont donné { $guesses } bonne réponse
       *[other] Ses indices ont donné { $guesses } bonnes réponses
    }
laughs =
    { $laughs ->
        [one] « { $guess } » a récolté { $laughs } rire
       *[other] « { $guess } » a récolté { $laughs } rires
    }
fewest =
    { $tiles ->
        [one] A trouvé « { $word } » avec { $tiles } tuile
       *[other] A trouvé « { $word } » avec { $tiles } tuiles
    }
steady =
    { $words ->
        [one] { $words } mot attrapé dans les dernières secondes
       *[other] { $words } mots attrapés dans les dernières secondes
    }
