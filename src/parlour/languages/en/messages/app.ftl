### The home page, the lobby, the menus and the end of a game.

titles =
    .kind-of = Kind Of
    .if-you-were = If You Were
pitches =
    .kind-of = Describe a word with tiles alone. No talking!
    .if-you-were = Be somebody famous. Answer silly questions.
# The label of the list in which a device picks its own language.
language = Language
howToPlay = How to play
home = Home
connecting = Connecting…

tagline = Word games for a room full of phones
host = Host
hostGame = Host { $title }
playNow = Play now
playGameNow = Play now: { $title } with two bots
waysIn = Host your friends, or play now with two bots.
defaultName = Rookie
roomCode = Room code
gotCode = Got a code?
codeShape = A room code has at least four letters.
join = Join
backToRoom = Back to your room
backToBots = Back to your game with bots
playingAs = Playing as { $name }
useAsTv = Use this screen as the TV
tvHint = A TV shows the table and never a secret. Everyone plays on a phone.
tvNewRoom = Open a new room
tvOldRoom = Or show a room that is already open:
show = Show

askName = What shall we call you?
yourName = Your name
go = Let’s go
password = Password
joinTitle = Come on in!
# $title, $host (optional)
joinGame =
    { GIVEN($host) ->
        [yes] { $host } is hosting { $title }
       *[no] Join first, and you host { $title }
    }
noRoomTitle = Nobody’s home
notIn = Can’t get in
tryAgain = Try again
seatLost = Your old seat is gone: it was moved, or is from an earlier party.
removedTitle = You were removed
knocked = Waiting for the host to let { $name } in…
isLocked = The room is locked
hasPassword = The room has a password
asksFirst = Newcomers must ask first
unlock = Unlock the room
unlockAsk = Let in anybody who has the code, with no password?

lobby = Lobby
scanToJoin = Scan to join
orGoTo = or enter the code at
joinAt = Join at
# $letters (list)
spelt = Room code { JOIN($letters, separator: " ") }
codeHidden = The code is hidden
hideCode = Hide the room code
qr = QR code of the link
copyLink = Copy link
copied = Link copied
notCopied = This browser would not copy the link.
address = Address for guests
troubleTitle = Nobody getting in?
troubles =
    .wifi = Put phones on the same Wi-Fi as this computer. Guest Wi-Fi often keeps devices apart.
    .firewall = Let Parlour through this computer’s firewall.
    .vpn = Turn off any VPN, here and on the phones.
# $playing (number)
players =
    { $playing ->
        [one] { $playing } player
       *[other] { $playing } players
    }
# $watching (number)
audience = { $watching } watching
# $others (number)
more = +{ $others } more
# $names (list)
arrived = { NAMES($names) } joined
addBot = Add bot
addSeat = Add a player here
addSeatHint = No phone? Share this one. Secrets stay covered until their owner looks.
theirName = Their name
add = Add
botLevel = Bots
botLevels =
    .easy = Easy
    .normal = Normal
    .hard = Hard
game = Game
watchOnly = Just watch
start = Start
starting = Starting…
# $minutes (number)
length =
    { $minutes ->
        [one] About { $minutes } minute
       *[other] About { $minutes } minutes
    }
# $minutes (number), $turnsEach (number)
limitedLength =
    About { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }, with { $turnsEach ->
        [one] { $turnsEach } turn
       *[other] { $turnsEach } turns
    } each
longGame = That’s a long one!
# $by (number)
blockers =
    .too_few_players =
        { $by ->
            [one] Needs { $by } more player. Invite or add a bot.
           *[other] Needs { $by } more players. Invite or add a bot.
        }
    .too_many_players =
        { $by ->
            [one] { $by } player too many for this. Some can watch.
           *[other] { $by } players too many for this. Some can watch.
        }
    .too_few_slips = To be played alone, the hat needs { $by } more.
# $names (list)
leftOut =
    { COUNT($names) ->
        [one] { NAMES($names) } is away, and won’t be dealt in
       *[other] { NAMES($names) } are away, and won’t be dealt in
    }
hostStarts = { $host } starts the game
firstHosts = The first to join is the host
learn = Learn while you wait

menu = Menu
invite = Invite
people = Players
pause = Pause
resume = Resume
skip = Skip
skipAsk = Skip whoever the game is waiting for?
endGame = End the game
endAsk = End the game now? The scores as they stand decide it.
leave = Leave the room
# $names (list)
leaveAsk = Give up the seat and the score of { NAMES($names) }?
ownerLeaves = The room and its decks go to the next player, or close if there is none.
houseRules = House rules
lock = Lock the room
askFirst = Ask me before anybody new comes in
ownersDoor = Only { $owner } can change who may come in.
screensWatching = Screens
noScreens = No TV is watching.
# $number (number), $opener (flag), $here (flag)
screen =
    { GIVEN($opener) ->
        [yes]
            { GIVEN($here) ->
                [yes] The TV that opened the room
               *[no] The TV that opened the room (off)
            }
       *[no]
            { GIVEN($here) ->
                [yes] TV { $number }
               *[no] TV { $number } (off)
            }
    }
# $onlookers (number)
onlookers = { $onlookers } looking in with just the code
sendAway = Send away
sendOneAway = Send away: { $name }
sendAllAway = Send them all away
sendAwayAsk = It stops showing the room, and anybody new will need your yes.
family = Family filter
leadersOnly = Show only the leaders
leadersOnlyHint = For a class: nobody is shown coming last.
newPassword = New password
setPassword = Set password
dropPassword = Remove password
passwordSet = Newcomers now need the password
passwordDropped = The room has no password now
pickAvatar = Pick your look
# $number (number)
avatar = Look { $number }
moveSeat = Move my seat
moveHint = Scan this on the other device. It works once, and whoever opens it takes this seat.
standIn = Let a bot play
standInFor = Let a bot play for { $name }
handOver = Make host
handOverAsk = { $name } gets the room, its decks and the host’s powers.
release = Release the seat
releaseAsk = Whoever next joins as { $name } takes this seat and score.
released = Released: the next to join under this name takes the seat.
cancelRelease = Cancel the release
remove = Remove
# $name, $bot (flag)
removeAsk =
    { GIVEN($bot) ->
        [yes] Remove { $name } from the room?
       *[no] Remove { $name } from the room? Anybody new will then need your yes.
    }
adjust = Adjust the score
plusOne = Add a point
minusOne = Take a point

offline = Connection lost. Reconnecting…
youHost = You’re the host while { $owner } is away
# $name, $more (number)
knocking =
    { $more ->
        [0] { $name } asks to come in
       *[other] { $name } asks to come in ({ $more } more waiting)
    }
letIn = Let in
turnAway = No
paused = The game is paused
# $names (list)
waitingOn = Waiting for { NAMES($names) }
# $names (list)
skipped =
    { COUNT($names) ->
        [one] { NAMES($names) } was skipped
       *[other] { NAMES($names) } were skipped
    }
waitingOnYou = The table is waiting for you!
botPlays = A bot is playing for { $name }
takeBack = Take my seat back
seatSoon = You’re in the audience until the game has a seat for you
watching = You’re in the audience
playNext = Join in
# The audience guesses along, for points on a board of its own.
bestFans = Best in the audience
fanGuess = Your guess
fanGuesses = Guess along! Nobody sees what you type.
fanWaits = Get ready to guess along.
fanSealed = Locked in. You’ll find out at the reveal.
# $points (number)
fanWon = You got it! +{ $points }
fanMissed = Not this time.
fanVerdicts =
    .wrong = Not “{ $guess }”.
    .close = “{ $guess }” is close!
    .ambiguous = Which “{ $guess }”? Give the full name.
# $points (number)
fanScore =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# $others (number)
moreWatching = { $others } more in the audience
findFan = Find a name

# $names (list)
wins =
    { COUNT($names) ->
        [one] { NAMES($names) } wins!
       *[other] { NAMES($names) } share the win!
    }
# The one score that everybody shares in a Together game.
table = The table
gameOver = Game over
unplayed = Nobody had scored, so this one doesn’t count.
left = left
lastResults = Last game’s results
resultsOf = Last game: { $title }
podium = Podium
# $place (number)
place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
# $points (number)
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
standings = Standings
results = Results
tabs =
    .recap = Best bits
    .last = Last turn
    .chart = Scores
    .ledger = Ledger
    .night = Tonight
# $turns (number)
chart =
    { $turns ->
        [one] Scores over { $turns } turn. The ledger has every point.
       *[other] Scores over { $turns } turns. The ledger has every point.
    }
# $turn (number)
turn = Turn { $turn }
opening = Start
noPoints = No points have moved.
reasons =
    .gave = gave clues that worked
    .guessed = guessed right
    .bonus = cleared the whole card
    .adjusted = had the score corrected
    .wrong = guessed wrong
    .unguessed = stumped everybody
    .foul = gave a blatant clue
    .laughs = gave the funniest answer
    .reverse_guessed = cracked the Reverse
    .reverse_gave = helped crack the Reverse
    .reverse_wrong = missed the Reverse
    .reverse_missed = gave Reverse clues that missed
night =
    .name = Player
    .games = Games
    .wins = Wins
    .points = Points
noNight = No game has counted yet.
noHighlights = Nothing for the scrapbook this time.
savePicture = Save as a picture
rematch = Rematch
toLobby = Back to the lobby
hostRematches = { $host } picks what’s next
