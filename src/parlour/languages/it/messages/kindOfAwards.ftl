titles =
    .first = Il dito più veloce
    .clues = Asso delle tessere
    .laughs = Genio comico
    .fewest = Sesto senso
    .steady = Sangue freddo
first =
    { $words ->
        [one] { $words } parola indovinata prima di tutti
       *[other] { $words } parole indovinate prima di tutti
    }
clues =
    { $guesses ->
        [one] Indizi che hanno fatto centro { $guesses } volta
       *[other] Indizi che hanno fatto centro { $guesses } volte
    }
laughs =
    { $laughs ->
        [one] «{ $guess }» ha strappato { $laughs } risata
       *[other] «{ $guess }» ha strappato { $laughs } risate
    }
fewest =
    { $tiles ->
        [one] Ha indovinato «{ $word }» con { $tiles } tessera
       *[other] Ha indovinato «{ $word }» con { $tiles } tessere
    }
steady =
    { $words ->
        [one] { $words } parola presa negli ultimi secondi
       *[other] { $words } parole prese negli ultimi secondi
    }
