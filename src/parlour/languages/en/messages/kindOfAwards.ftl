### Kind Of’s awards at the end of a game.

titles =
    .first = Quickest on the draw
    .clues = Master of tiles
    .laughs = Comic genius
    .fewest = Mind reader
    .steady = Safe pair of hands
# $words (number)
first =
    { $words ->
        [one] First to guess { $words } word
       *[other] First to guess { $words } words
    }
# $guesses (number)
clues =
    { $guesses ->
        [one] Clues that led to { $guesses } right guess
       *[other] Clues that led to { $guesses } right guesses
    }
# $guess, $laughs (number)
laughs =
    { $laughs ->
        [one] “{ $guess }” got { $laughs } laugh
       *[other] “{ $guess }” got { $laughs } laughs
    }
# $word, $tiles (number)
fewest =
    { $tiles ->
        [one] Got “{ $word }” from { $tiles } tile
       *[other] Got “{ $word }” from { $tiles } tiles
    }
# $words (number)
steady =
    { $words ->
        [one] Caught { $words } word in the last seconds
       *[other] Caught { $words } words in the last seconds
    }
