### The lobby's choices: the way to play, the length and the hat.

way = Way to play
wayNames =
    .standard = Classic
    .party = Party
    .together = Together
    .teams = Team play
    .lightning = Lightning
    .challenge = Challenge
    .mix-and-match = Mix and Match
    .reverse = Reverse
# One line that sells each way, by game and variant.
wayLines =
    .kind-of-standard = Six words, three minutes, and not a sound.
    .kind-of-party = A word a minute, and everybody races to guess.
    .kind-of-together = One team, one score. How well do you think alike?
    .if-you-were-standard = Ask, answer and guess your way to 25 chips.
    .if-you-were-party = Everybody writes at once. Then guess, and laugh.
    .if-you-were-together = Ten secret people, one score. Crack them as a team.
    .if-you-were-teams = Two teams huddle, guess and steal.
    .if-you-were-lightning = A minute of quick answers, then one secret guess.
    .if-you-were-challenge = No categories: it could be anyone.
    .if-you-were-mix-and-match = One card and one answer each. No chips.
    .if-you-were-reverse = Everyone knows the card but the one who asks.
# $fewest (number), $most (number)
tableSize = { $fewest }–{ $most } players
# Opens the other ways to play.
more = More
followsHeadCount = This follows the number of players until you pick.

length = Length
# $minutes (number)
short = { $minutes } min
# $minutes (number)
full = Full: { $minutes } min

## The hat. $kind is words or people.

hat = The hat
hatInvites =
    { $kind ->
        [people] Put names in the hat
       *[words] Put words in the hat
    }
# $kind, $slips (number)
inHat =
    { $slips ->
        [0] It’s empty so far
       *[other]
            { $kind ->
                [people]
                    { $slips ->
                        [one] { $slips } secret name in the hat
                       *[other] { $slips } secret names in the hat
                    }
               *[words]
                    { $slips ->
                        [one] { $slips } secret word in the hat
                       *[other] { $slips } secret words in the hat
                    }
            }
    }
hatOff = Switched off
hatHint =
    { $kind ->
        [people] Add somebody you all know, famous or not. Nobody sees a name until it’s dealt, or learns who put it in.
       *[words] Add anything you’d love to see described. Nobody sees a word until it’s dealt, or learns who put it in.
    }
slip =
    { $kind ->
        [people] A name
       *[words] A word
    }
putIn = Put it in
takeOut = Take out: { $slip }
# $slips (number), $most (number)
yourSlips = Yours: { $slips } of { $most }
# On a phone that several players share.
whoseSlips = Who is typing?
hatUse = Play the hat
hatUses =
    .mixed = Mixed in
    .alone = Alone
    .off = Off
hatUseHints =
    .mixed = Half of what is dealt comes from the hat, while it lasts.
    .alone = Only the hat is played. When it runs out, it all goes back in.
    .off = The hat is left out, and nobody can add to it.
