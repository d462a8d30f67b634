### Kind Of’s screens.

title = Kind Of
# $givers (list)
both = { JOIN($givers, separator: " & ") }
sections =
    .definitely = Definitely
    .kind_of = Kind of
    .not = Not
gestures =
    .nod = Nod
    .shake = Shake
    .keep_going = Keep going
gestured =
    .nod = Warmer!
    .shake = Colder!
    .keep_going = Keep going!
endings =
    .all_guessed = The whole card! Bonus point!
    .time_up = Time’s up!
    .gave_up = End of the turn
    .skipped = Turn skipped
    .ended = Game ended
# $found (number), $words (number), $givers (list)
result = { $found } of { $words } for { both }
# $turn (number), $turns (number)
turn = Turn { $turn } of { $turns }
# $found (number), $words (number)
foundCount = { $found } of { $words } words found
board = Board
tiles = Tiles
guesses = Guesses
noGuesses = Guesses show up here
found = Words found
lastCard = Last card
nobody = not guessed
# $n (number)
more = and { $n } more

# $givers (list)
upNext =
    { COUNT($givers) ->
        [one] { both } is up next
       *[other] { both } are up next
    }
# $givers (list)
getReady =
    { COUNT($givers) ->
        [one] Get ready to guess: { both } is up next
       *[other] Get ready to guess: { both } are up next
    }
# $givers (list)
yourTurn =
    { COUNT($givers) ->
        [0] Your turn! Turn the card when you’re ready
       *[other] Your turn, with { both }! Turn the card when you’re ready
    }
# $givers (list)
passTo = Pass to { both }
coverHint = Guessers: look away while the card is held, then shout!
howTo = Tiles describe a secret word.
example = This one is a banana!
exampleInWords = Definitely yellow, kind of sweet, not round
turnCard = Turn the card
turning = Turning…
browse = Browse the tiles
browsing = The clock isn’t running yet
back = Back

pick = Pick a word to describe
pickHeld = Hold the card to read it, then tap a word’s number
# $n (number)
wordNumber = Word { $n }
yourCard = Your card
otherWord = Switch word
switchShort = Switch
skipHint = Switching clears the board. You can come back.
silence = No talking, noises or miming
describe = Tap tiles! No talking, noises or miming
# $by, $question
answer = Answer with tiles. { $by } asks: { $question }
search = Search tiles
clearSearch = Clear search
noTile = No such tile. Try another way to say it!
moveTo = Move to { $section }
takeBack = Take back
# $n (number), $section
moreTiles = +{ $n } more in { $section }
foldShelf = Show fewer in { $section }
aimHint = Tiles land here
flip = Turn the board to face the guessers
thatsIt = That’s it!
whoSaid = Who said it?
noHurry = This counts even at the buzzer
stillCounts = Time’s up, but this still counts
accept = That’s it! Point to { $by }
undo = Undo “{ $word }”
movePoint = Wrong name?
whoReallySaid = Who really said it?
whichWord = The point for
forSeat = { $name }:
giveUp = Give up
# A button that deals another card.
trade = Never heard of them
giveUpHint = The words that are left will go unguessed.
reallyGiveUp = End the turn and show the card

# $givers (list)
choosing =
    { COUNT($givers) ->
        [one] { both } is picking a word…
       *[other] { both } are picking a word…
    }
# $givers (list)
describing =
    { COUNT($givers) ->
        [one] What is { both } describing?
       *[other] What are { both } describing?
    }
yourGuess = Your guess
guess = Guess
guessingAs = Who is typing?
shout = Type it, or just shout it out!
typeIt = Type your guesses: bots can’t hear
spellIt = Type it: spelling counts!
wordBank = Word bank
close = Close! “{ $guess }” is a letter or two away
wrong = Not “{ $guess }”. Keep guessing!
# $by, $word
late = Just too late! { $by } got “{ $word }”
early = Hold on, they’re still picking a word
ask = Ask a question
askShort = Ask
yourQuestion = Your question
askHint = They can answer only with tiles.

# $by, $word
gotIt = { $by } got it: { $word }!
foundBy = { $by } got it!
hereItComes = Tiles are on their way!
undone = “{ $word }” is undone
# $to, $word
moved = The point for “{ $word }” goes to { $to }
skipped = Skipped! New word
# $by, $said
says = { $by }: { $said }
# $by, $question
asks = { $by } asks: { $question }
takenBack = { $tile } taken back
# $givers (list), $by, $tiles (number)
credit =
    { $tiles ->
        [one] { $by } got it from { $tiles } tile by { both }
       *[other] { $by } got it from { $tiles } tiles by { both }
    }

turnLength = Time for a turn
noClock = No clock
# $seconds (number)
seconds = { $seconds } s
# $minutes (number)
minutes = { $minutes } min
solo = Everyone gives clues alone
forAClass = For a class
exactSpelling = Exact spelling
showWordBank = Show guessers a word bank
classHint = After the game, you can download the words that were missed.
saveMissed = Download the missed words
partner = Your partner
anyone = Anyone
pairs = Pairs
alone = Everyone gives clues alone. An even table can play in pairs.
