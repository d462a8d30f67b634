### Kind Of’s printed box.
### Sentences are Typst markup: *bold*, = heading, + numbered step.

title = Kind Of
motto = Describe a word without saying a thing.
players = 3 or more players
turnLength = 3 minutes a turn
rounds = 3 rounds
cardCount =
    { $cards ->
        [one] *{ NUMBER($cards, useGrouping: 0) }* two-sided word card
       *[other] *{ NUMBER($cards, useGrouping: 0) }* two-sided word cards
    }
tileCount =
    { $tiles ->
        [one] *{ NUMBER($tiles, useGrouping: 0) }* tile
       *[other] *{ NUMBER($tiles, useGrouping: 0) }* tiles
    }
aBoard = a board in three parts
aScoreSheet = a score sheet and the rules
bring = Bring a timer and a pencil.
example =
    .round = round
    .hot = hot
    .flat = flat
    .european = European
    .sweet = sweet
    .alive = alive
    .guess = “Is it … pizza?”
definitely = Definitely
definitelyHint = True of the word, and no doubt about it.
kindOf = Kind of
kindOfHint = Partly, sometimes, or in a way.
not = Not
notHint = Rule it out.
rules =
    = How to play

    The givers know a word. All they may do is put tiles on the board, while everyone else shouts
    guesses. Giving and guessing both score.

    == Setting up
    Lay the three parts of the board side by side and spread out the tiles, sorted by colour. Shuffle
    the cards and keep them covered. An even table splits into pairs who stay together all game; at an
    odd table, everyone gives clues alone.

    == A turn
    + Givers, look through the tiles for as long as you like. Then read one side of a card, keeping
      its back covered, and start a *three-minute* timer.
    + Pick any word on it. Put tiles under *Definitely*, *Kind of* or *Not*. Both givers play at once,
      and may move a tile or take it back whenever they like.
    + Everyone else guesses aloud, as often as they want. A wrong guess costs nothing. Only the word
      being described counts, and the first to say it gets it.
    + After a right guess, clear the board and pick another word. Stuck? Show that you are skipping by
      clearing the board. You can come back to the word later.
    + The turn ends when all six words are found, time runs out or the givers give up. Show the card.

    == Not a sound
    Givers never talk, make noises or mime. They may nod, shake their head or wave a guesser on.
    Guessers may ask questions, but only tiles can answer them. The table decides what a slip costs.

    == Scoring
eachGiver = Each giver
theGuesser = The guesser
oneGuessed = A word is guessed
allGuessed = All six are guessed
oneMore = 1 more
winning =
    A round is one turn for every pair or lone giver. Play three rounds in the same order. The player
    with the most points wins, and a tie is shared.

    == The tiles
otherWays =
    = Two more ways to play

    == Party, for 3 to 40
    Everybody needs paper and a pencil. Up to twelve players give clues alone, and more give in twos
    or threes. All give equally often.
    + The givers pick one of the first three words on a card, and have *one minute*.
    + Guessers write a guess and show it to the givers alone, as often as they like. The givers nod
      or shake their head.
    + After the first right guess, the others have *15 more seconds*. Then say the word.
    The first right guesser takes 2 points and every other takes 1. Each giver takes 2 if anybody got
    it, and 1 more if half of the guessers did. To play in two teams, add up their members' points.

    == Together, for 2 or more
    Play the usual three-minute turns with one giver at a time, and keep one score for the table: 1 for
    each word, and 1 more for a whole card. Two players take two turns each, and more take one each.
    An average of 2 points a card earns two stars, 3½ three, 5 four, and 6¼ all five.
scoreSheet = Score sheet
scoreHint = A point for each word that you gave or guessed, and one more for giving all six.
player = Player
round = Round { $number }
total = Total
board =
    .front = Board · part { $number } of 3
    .back = Board · part { $number } of 3 · back
face =
    .front = { $number } A
    .back = { $number } B
tiles = Tiles
cards = Word cards
