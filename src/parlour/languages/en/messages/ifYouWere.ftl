### If You Were’s screens.

# $turn (number), $turns (optional)
turn =
    { GIVEN($turns) ->
        [yes] Turn { $turn } of { $turns }
       *[no] Turn { $turn }
    }
# $round (number)
round = Round { $round } of 3
# $chips (number)
target = First to { $chips }
pot = Pot
categories =
    .screen = Movie and stage stars
    .music = Music
    .leaders = Political, military or world leaders
    .tv = TV stars
    .duos = Famous duos and trios
    .fiction = Fiction
    .friend = Someone you all know
anyone = Could be anyone
whoIs = Who is { $name }?
whoAreThey = { $name } against the table
youAreIt = You are the mystery!
firstQuestion = Here comes the first question…
choosing = Who will it be?
briefing =
    .guesser = { $name } answers as the person on a secret card. Work out who!
    .reverse = Everyone but { $name } answers as the same secret person.
    .holder = Answer as the person on the card. You want to be guessed, and soon!
youAre = You are
specials =
    .challenge = Challenge card!
    .friend = Friend card!
    .reverse = Reverse card!
specialHints =
    .challenge = No category this time.
    .friend = The secret is someone the whole table knows.
    .reverse = Everyone else shares one secret. The drawer asks, then has one guess.

# $name, $line
to = { $name }: { $line }
you =
    .name = Be someone everybody here knows. Type who, in secret.
    .ask = Your turn to ask { $name }
    .askYourself = Peek at your card, then begin
    .peek = Peek, then hand it back
    .handBack = Hand it back when done
    .answer = Answer as your card would
    .answerFast = Quick! Answer all you can
    .first = You asked, so you guess first
    .guess = Know who it is? Guess, or pass
    .onlyGuess = You have one guess. Who are they?
    .huddle = Agree on one team guess
    .sealed = Make one secret guess
    .together = One guess for the table, or pass
    .polish = Done! Polish an answer while you wait
    .bow = Take a bow!
    .bet = How many will get it from this answer?
    .betOnOne = Will { $name } get it from this answer?
    .listen = Mark any guess that you hear
    .judge = Is that who you are?
    .vote = Was that answer too blatant?
    .next = Ready for more?
table =
    .naming = { $who } is choosing who to be
    .asking = { $who } is drawing a question
    .answering = { $who } is thinking of an answer
    .first = { $who } asked, and guesses first
    .floor = { $who } may guess
    .huddle = { $who } is agreeing on a guess
    .sealed = Waiting for a secret guess from { $who }
    .writing = Waiting for answers from { $who }
    .showing = Waiting for a secret guess from { $who }
    .judging = { $who } is judging the guess
    .vote = Too blatant? Waiting for { $who } to vote
    .reveal =
        { GIVEN($who) ->
            [yes] Waiting for { $who } to tap Next
           *[no] Here comes the next card
        }
    .over = That was the last card

friendName = Who will you be?
trade = Trade card
traded = { $name } traded the card for a new one.
tradedYours = New card! { $name } traded it, so peek again.
draw = Draw a question
drawing = Drawing…
startClock = Start the clock
# $asker, $answerer
asks = { $asker } asks { $answerer }
yourAnswer = Your answer
saidIt = I said it aloud
swap = New question
enough = That’s enough
fairClue = Fit the question. No names, impressions or gestures.
botsCannotHear = Bots cannot hear, so type it.
partialName = That holds part of the name. The table may call it a foul.
sayAnyway = Say it anyway

yourGuess = Your guess
guess = Guess
pass = Pass
allPass = We all pass
giveUp = Give up
giveUpAsk = The card is shown, and everybody pays as for a wrong guess.
orAloud = Type it or say it aloud.
ambiguous = More than one card has that name. Which do you mean? Asking was free.
# $prize (number)
wins = Right wins { $prize }
# $stake (number)
costs =
    { $stake ->
        [0] Wrong is free
       *[other] Wrong costs { $stake }
    }
sealedHint = Nobody sees it until all are in.
sealedAs = Your sealed guess:
proposes = { $name } proposes
toPass = to pass
second = Agree
agreeWith = Agree with { $name }
needsSecond = A team-mate must agree
huddle = Private huddle
huddleWith = Private huddle with { $who }
whisper = Whisper to your side

verdicts =
    .wrong = Wrong
    .pass = Pass
    .right = Right
# $verdict, $name
verdictFor = { $verdict }: { $name }
noMoreGuesses = No more guesses
# $name, $guess (optional)
overrule =
    { GIVEN($guess) ->
        [yes] Accept “{ $guess }” from { $name }
       *[no] { $name } was right after all
    }
undoWrong = Undo { $name }’s Wrong
didGetIt = Did { $name } get it?
showsCard = Everybody will see the card.
confirm = Yes, show the card
didMiss = Did { $name } miss it?
confirmMiss = Yes, end the turn
lateShout = A guess beat the buzzer
whoseLateShout = Who guessed in time?

story = Answers so far
noAnswers = No answers were given
aloud = said aloud
# $name, $answer
answered = { $name } answers: { $answer }
# $name, $guess
guessedWrong = { $name } guessed wrong: { $guess }

was = { $name } was
tableWas = The table was
gotIt = { $who } got it!
nobody = Nobody got it!
void = This turn does not count
# $chips (number)
stalemate = The bots know none of the cards that came up, so nobody could have reached { $chips }.
next = Next
# $guessed (number), $of (number)
tableResult = The table has guessed { $guessed } of { $of }

callFoul = Call a foul
whichFoul = Which answer was too blatant?
foulRule = If everyone else agrees once the card is shown, its author pays 3 chips.
caller = Who is calling it?
# $name, $answer
foulCalled = { $name } calls a foul on “{ $answer }”.
foulPending = The vote comes with the card.
foulUpheld = The table agrees: foul!
foulDismissed = No foul.
blatant = Foul!
allBlatant = We all say foul!
fair = Fair enough

handTo = For { $who } only
lookAway = Everyone else, look away!
uncover = Nobody else is looking
takeDevice = Take the device
seeCard = { $name }: see your card
correct = { $name }: correct a guess
handBack = Hand it back

## Party and Together

# $card (number), $cards (number)
cardNumber = Card { $card } of { $cards }
# $answer (number), $answers (number)
answerNumber = Answer { $answer } of { $answers }
# The one score of Together.
# $points (number)
tablePoints =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
partOfName = That holds part of the name.
# On the back of the card, just before it is turned over.
drumRoll = It was…
# For the browser's voice and screen readers.
# $question, $answer
askedAndAnswered = { $question } { $answer }

# The title while everybody answers at once.
writeNow = Write!
writingTime = Everybody write!
writingRules = Each of you is somebody famous. Answer three questions as they would, and then guess who the others are.
writeBriefing = Answer as they would, without naming them. You want to be guessed, and to get a laugh.
# $person, $answer (number), $answers (number)
answerAs = Answer as { $person } ({ $answer } of { $answers })
neverHeard = Never heard of them
change = Change your answer
changeThis = Change “{ $answer }”
changedAnswer = Your new answer
writers = Who has finished
# $answers (number)
hasWritten =
    { $answers ->
        [one] { $answers } answer written
       *[other] { $answers } answers written
    }

yourCardIsUp = Your card is up!
notThem = Not { $guess }. Try again!
sealedUntilReveal = Secret until the reveal.
# Buttons that answer “How many will get it from this answer?”
bets =
    .none = Nobody
    .some = Some
    .all = All
# Buttons that answer “Will Bo get it from this answer?”
betsOnOne =
    .none = No
    .all = Yes
# It names one of those buttons.
youBet = Your prediction: { $bet }
# $won (number)
betsWon =
    { $won ->
        [0] No points, just glory.
        [one] You called it!
       *[other] You called it twice!
    }
laughNow = Last chance to laugh!
# $answer (number)
laughAt = Laugh at answer { $answer }
# $laughs (number)
laughs =
    { $laughs ->
        [one] { $laughs } laugh
       *[other] { $laughs } laughs
    }
# An answer that is still face down.
# $answer (number), $prize (number)
answerToCome = Answer { $answer } is worth { $prize }
# Wrong guesses for which the TV has no room.
# $more (number)
moreGuesses = and { $more } more

## The finale

# $name, $person, $prize (number)
funniest = Most laughs: { $name } as { $person }, +{ $prize }
awards =
    .funniest = Line of the night
    .guesser = Mind reader
    .giver = Best in character
    .bettor = Fortune teller
    .dreamer = Wildest imagination
    .enigma = Master of disguise
# $count (number)
awardedFor =
    .funniest =
        { $count ->
            [one] { $count } laugh for one answer
           *[other] { $count } laughs for one answer
        }
    .guesser =
        { $count ->
            [one] Named { $count } card
           *[other] Named { $count } cards
        }
    .giver =
        { $count ->
            [one] Recognised once
           *[other] Recognised { $count } times
        }
    .bettor =
        { $count ->
            [one] { $count } prediction came true
           *[other] { $count } predictions came true
        }
    .dreamer =
        { $count ->
            [one] { $count } daring guess
           *[other] { $count } daring guesses
        }
    .enigma =
        { $count ->
            [one] Fooled everybody once
           *[other] Fooled everybody { $count } times
        }

## The lobby

timers = Timers
timerNames =
    .normal = Normal
    .long = Long
    .off = Off
friends = Friend cards: be someone you all know
forAClass = For a class
exact = Exact spelling: a misspelt name is wrong
# $chips (number)
wouldDrag = Bots do not know most of your people, so nobody may ever reach { $chips } chips.
# $minutes (number)
limit = Stop after about { $minutes } minutes
join = Join { $team }

# $by, $guessers
credit =
    { GIVEN($guessers) ->
        [yes] { $by }, guessed by { $guessers }
       *[no] { $by }
    }
