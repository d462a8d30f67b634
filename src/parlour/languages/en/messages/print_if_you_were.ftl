### If You Were’s printed box.
### Sentences are Typst markup: *bold*, = heading, + numbered step.

title = If You Were
motto = Be someone famous. Answer as they would.
players = 3 to 20 players
inTeams = up to 40 in teams
target = first to 25 chips
personCount =
    { $people ->
        [one] *{ NUMBER($people, useGrouping: 0) }* personality card
       *[other] *{ NUMBER($people, useGrouping: 0) }* personality cards
    }
questionCount =
    { $questions ->
        [one] *{ NUMBER($questions, useGrouping: 0) }* question
       *[other] *{ NUMBER($questions, useGrouping: 0) }* questions
    }
chipCount = *{ $number }* chips
theRules = the rules, with seven variants
bring = Bring a bowl for the pot.
exampleQuestion = If you were a pudding, which would you be?
examplePerson = Isaac Newton
topSecret = Top secret
exampleAnswer = “An apple turnover.”
personality = Personality
question = Question
personalities = Personalities
questions = Questions
chips = Chips
rules =
    = How to play

    One player is secretly someone famous. The others ask what that person would be as a car, a colour
    or a cake, and work out who it is from the answers. The sooner they do, the more it pays.

    == Setting up
    Shuffle the personalities and the questions into two piles, face down. Everyone takes *5 chips*,
    and the rest are the pot. Choose who goes first.

    == A turn
    + Draw a personality and keep it hidden. Tell the table its category.
    + The player on your left draws a question and reads it out. Answer as your personality.
    + Whoever asked may guess first, or pass. After that the others may, quickest first, with one guess
      each for this answer.
    + If nobody has it, the next player to the left asks. One question from everyone else is a *round*,
      and a turn has up to three.
    + When someone is right, or the third round is over, show the card and settle up. The player on
      your left is the next personality.

    == Chips
theGuesser = The guesser
thePersonality = The personality
rightInRound = Right in round { $number }
takes = takes { $number }
pays = pays { $number }
take = take { $number }
pay = pay { $number }
wrongGuess = A wrong guess
nobody = Nobody gets it
winning =
    Chips come from the pot and go back to it. You pay only what you have, so with none you guess free.

    == Winning
    The first to *25 chips* wins; if two get there together, the larger pile does. Should the pot run
    short, deal what is left a chip at a time, guesser first, and the largest pile wins. A tie is shared.
specials = = Special cards and fair play
you = You
eachOther = Each other player
right = Right
wrong = Wrong
challengeCard = Challenge
    .rule = Play it like any other personality, but give the table no category.
friendCard = Friend
    .rule = Become someone whom the whole table knows. Settle on who it is before the first question.
reverseCard = Reverse
    .rule =
        This time you do the guessing. Everyone else looks at the next card that names a personality,
        tells you its category (unless it is a Challenge) and may confer out of your hearing. Put a
        different question to each of them, then make one guess. Play moves on to your left.
fairPlay =
    == Trading
    Never heard of your personality? Once a turn, before your first answer, swap the card for a new one.
    Once for each personality you may also ask for a different question.

    == Fair answers
    An answer can be as fanciful as you like, so long as it has to do with the question. Leave out
    names, impressions and gestures. When the card is shown, anyone may call an answer a giveaway; if
    the rest of the table agrees, its author pays *3 chips*.
variants = = More ways to play
teams = Teams
    .rule =
        For 6 to 40. Make two teams with 5 chips each, and take out the Reverse cards. Teams take turns,
        with a new personality and a new questioner each time. A team-mate asks; after the answer your
        team confers without you and guesses or passes, and then the other team does. There are three
        questions. A right guess pays that team 3, 2 or 1 chips for the first, second or third; a wrong one
        costs 1, and passing is free. If nobody gets it, your team pays 2. The first team to 25 wins.
lightning = Lightning
    .rule =
        Take out the Reverse cards. The personality answers as many questions as they can in 60 seconds.
        Everyone else then writes down one guess, or passes. Each right guess takes 3 and each wrong one
        pays 1. The personality takes 3 if anyone was right, and pays 2 if not.
challenge = Challenge
    .rule = Take out the Friend cards, and never announce a category.
mixAndMatch = Mix and Match
    .rule =
        For up to 12, with no chips. Everyone takes a named personality and one question, and gives one
        answer. Write down a guess for each other player. Every right guess is a point and the most points
        win. Count, too, how many of you the table unmasked.
reverse = Reverse
    .rule = Play every turn as if a Reverse card had been drawn, passing the guesser's seat to the left.
withoutChips = = Without chips
withoutChipsIntro =
    Keep score on paper, and take out the Friend and Reverse cards. Never heard of your personality? Until
    your first answer, swap the card as often as you like.
party = Party
    .rule =
        For 3 to 20, each with a pen and paper. Everyone takes a personality and three questions, and has
        two minutes to write three answers. Then each in turn gives their category and reads out one answer
        at a time. After each, all who are not yet right write one guess and show it to the reader alone,
        who says who has it. Right after the first, second or third answer scores *3, 2 or 1*, and the reader
        scores the highest prize that anybody won. Read out all three answers and the wrong guesses, and
        then show the card. Anyone may give one laugh to each answer that is not their own, and the answer
        with most laughs in the game scores *3*. Go round until a quarter of an hour is up and everyone has
        read equally often. The most points win.
together = Together
    .rule =
        For 2 or more, with one score. Play ten cards, passing the role to the left. The personality answers
        up to three questions, and after each the rest of you make one guess between you, or pass. Right after
        the first, second or third answer scores *3, 2 or 1*, and a wrong guess costs nothing. You earn one
        star for playing, and another at 6, 12, 18 and 24 points.
