### The show at the end of a game.

curtain = That’s the game!
awards = Awards
bestBit = The best bit
andTheWinner = And the winner is…
andTheRating = And how did you do?
skip = Skip to the results
# Read aloud and by screen readers.
# $award, $reason, $winners (list)
goesTo = { $award }. { $reason }. It goes to { NAMES($winners) }!
# $winners (list)
winners = { NAMES($winners) }
# On a phone, when only the leaders are shown.
# $name, $score
ownScore = { $name }: { $score }

## A game that everybody plays for one score.

# The headline for one to five stars.
ratings =
    .one = Just warming up
    .two = Getting the hang of it
    .three = On the same page
    .four = Great minds!
    .five = Mind readers!
# $stars (number), $most (number)
stars = { $stars } of { $most } stars
firstBest = That’s the one to beat next time.
# $stars (number), $score
newBest =
    { $stars ->
        [one] A new best! Before, it was { $stars } star and { $score }.
       *[other] A new best! Before, it was { $stars } stars and { $score }.
    }
# $stars (number), $score
best =
    { $stars ->
        [one] Your best together: { $stars } star and { $score }.
       *[other] Your best together: { $stars } stars and { $score }.
    }
