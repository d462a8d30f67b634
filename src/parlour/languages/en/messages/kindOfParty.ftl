### Kind Of Party’s screens, where everybody races to type one word.

pick = Pick a word, quick!
pickHint = One is picked for you when the clock runs out.
# $partners (list)
pickWith = Pick a word with { JOIN($partners, separator: " & ") }, quick!
yourWords = Your three words
lastWord = The last word was
firstTurn = Type the word before the others do. The first takes 2 points, and the rest 1.
# On a phone that several players share.
whoseGo = Who has the phone?
# $team, $score (number)
teamScore = { $team }: { $score }

typeIt = Type it. Don’t say it!
# $first, $others (number)
hurry =
    { $others ->
        [0] { $first } has it. Hurry!
        [one] { $first } and { $others } other have it. Hurry!
       *[other] { $first } and { $others } others have it. Hurry!
    }
youGotIt = That’s it!
hasIt = { $name } has it!
# $found (number), $guessers (number)
haveIt = { $found } of { $guessers } have it
# $found (number), $guessers (number)
keepGiving = { $found } of { $guessers } so far. More tiles!
close = So close! Only you can see “{ $guess }”
# $place (number)
youHaveIt =
    { $place ->
        [1] You got it first! Don’t tell
       *[other] You got it! Don’t tell
    }
whichTile = Which tile gave it away? Tap it
credited = “{ $tile }” gets the credit
laughHint = Tap a guess that makes you laugh
# $laughs (number)
laughs =
    { $laughs ->
        [one] { $laughs } laugh
       *[other] { $laughs } laughs
    }
laugh = Laugh at it

## The reveal.

endings =
    .all_guessed = Everybody got it!
    .time_up = Time’s up!
    .gave_up = Time’s up!
    .skipped = Turn skipped
    .ended = Game ended
theWordWas = The word was…
# Read aloud.
itWas = The word was { $word }
goodTries = Good tries
whoGotIt = Who got it
# $found (number), $guessers (number)
gotIt = { $found } of { $guessers } got it
# $names (list)
foundBy = { NAMES($names) } got it
nobody = Nobody got it!
# $givers (list)
stumped =
    { COUNT($givers) ->
        [one] { JOIN($givers, separator: " & ") } has some explaining to do
       *[other] { JOIN($givers, separator: " & ") } have some explaining to do
    }
# $seconds (number)
after = { $seconds } s
# $points (number)
plus = +{ $points }
# $givers (list)
forTheClues = { JOIN($givers, separator: " & ") }, for the clues
# $givers (list)
withBonus = { JOIN($givers, separator: " & ") }, for clues that half of you got
# Before a tile.
gaveItAway = The giveaway:
# $place (number), $points (number)
yourPlace =
    { NUMBER($place, type: "ordinal") ->
        [one] You were { $place }st: +{ $points }
        [two] You were { $place }nd: +{ $points }
        [few] You were { $place }rd: +{ $points }
       *[other] You were { $place }th: +{ $points }
    }
# $points (number)
yourClues = Your clues worked: +{ $points }
# Before a wrong guess, in the best bits.
guessed = { $name } guessed

## The lobby.

inTeams = Score in two teams
join = Join { $team }
yourTeam = You’re in { $team }
evenTeams = The teams are kept even, so the first to ask get their wish.
