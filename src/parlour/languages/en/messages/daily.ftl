### The Daily: one player, three words and a personality, a clue at a time.

# $when (number)
date = { DATETIME($when, weekday: "long", day: "numeric", month: "long") }
# $when (number)
weekday = { DATETIME($when, weekday: "short") }
# $number (number), $of (number)
word = Word { $number } of { $of }
person = Who am I?
# The category of the people on If You Were's Challenge cards.
challenge = Arts, science or sport
# What a right guess would score now.
# $points (number)
worth =
    { $points ->
        [one] For { $points } point
       *[other] For { $points } points
    }
# $points (number)
pointsSoFar =
    { $points ->
        [one] { $points } point so far
       *[other] { $points } points so far
    }
# The same three words as on Kind Of's board. Each stands above one tile.
sections =
    .definitely = Definitely
    .kind_of = Kind of
    .not = Not
# Read out for a tile, as in “Kind of: round”.
# $section, $tile
tileClue = { $section }: { $tile }
clues = Clues
# $number (number)
hiddenClue = Clue { $number } is still hidden
# Read out in place of the blanks. $spelt has the letters that are shown, and a ? for each other.
# $count (number), $spelt (optional)
letters =
    { GIVEN($spelt) ->
        [yes] Letters: { $count }. So far: { $spelt }
       *[no] Letters: { $count }
    }

## Guessing

# The label of the box to type in.
guess =
    .words = What is it?
    .people = Who is it?
nextClue = Next clue
giveUp = Give up
# Short: these stand beside the Next clue button.
hints =
    .words = A wrong guess brings another tile.
    .people = A wrong guess brings another answer.
lastClue = This is the last clue.
wrong = Not “{ $guess }”.
close = So close! Check “{ $guess }”. That try was free.
ambiguous = Which one? Give more of the name. That try was free.
# Read out for a guess that is shown struck through.
tried = You tried { $guess }

## After each word

# $clue (number)
praise =
    { $clue ->
        [1] First clue! Are you psychic?
        [2] Two clues. Brilliant!
        [3] Three clues. Sharp!
        [4] Got it in four!
        [5] Got it in five!
       *[other] Just in time!
    }
missed = That one got away.
# $points (number)
won = +{ $points }
next =
    .words = Next word
    .people = Now a famous name
    .over = See my result

## The result

# From the lowest score to the highest.
verdicts =
    .tough = A tough one today
    .fair = Nicely done
    .good = Sharp as a tack
    .great = Brilliant!
    .perfect = Flawless!
# Beside the score, which is in large figures.
# $most (number)
outOf = out of { $most }
# $number (number), $clue (number)
solvedRow = Puzzle { $number }: solved with clue { $clue }
# $number (number)
missedRow = Puzzle { $number }: not solved
# $days (number)
streak = { $days }-day streak
newBest = Your best yet!
week = Your last seven days
notPlayed = Not played
stats =
    .played = Played
    .longest = Longest streak
    .best = Best score
answers = Show the answers
# $hours (number), $minutes (number)
nextIn = The next Daily is in { $hours } h { $minutes } min
playNext = Play the new Daily
share = Share my result
# The first line of what is shared.
# $when (number), $points (number), $most (number)
shared = Parlour Daily, { DATETIME($when, day: "numeric", month: "short", year: "numeric") }: { $points }/{ $most }
shareHint = It gives nothing away. Paste it wherever your friends are.
copy = Copy
copied = Copied. Now paste it to a friend.

## How to play

rules =
    .words = Guess three words from their tiles, and then somebody famous from their answers.
    .clues = A wrong guess or Next clue brings another clue, up to six. Later ones fill in letters too.
    .points = The first clue is worth 6 points, and the last 1. Near misses and repeats are free.
    .daily = Everybody gets the same puzzle, and there is a new one at midnight.
