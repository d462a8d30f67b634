### If You Were’s try-out.

host = Ada
prompt = Ada answers as the person on her secret card. Who is it?
secret = Count Dracula
suspects =
    .first = Batman
    .second = Darth Vader
    .third = { secret }
    .fourth = Zorro
questions =
    .first = If you were something to wear…
    .second = If you were an animal…
    .third = If you were a pizza…
answers =
    .first = A long black cape
    .second = A bat
    .third = Anything but garlic
more = Ask another question
wrong = Not quite! That cost you a chip.
# $prize (number), $target (number)
won =
    { $prize ->
        [one] You and Ada each win { $prize } chip. The sooner you guess, the more you win. First to { $target }!
       *[other] You and Ada each win { $prize } chips. The sooner you guess, the more you win. First to { $target }!
    }
promptIn =
    .party = First, everybody answers three questions as a secret person. Then the cards come up in turn. Who is Ada?
    .together = You take turns to answer as a secret person, and share one score. Who is Ada?
nextAnswer = Show the next answer
wrongIsFree = Not quite! It cost you nothing. Here is some more help.
# $prize (number)
wonIn =
    .party = You and Ada each win { $prize }. The sooner you guess, the more you win. Laugh at the answers that you love: the funniest earns a bonus.
    .together = The table wins { $prize }. The sooner you guess, the more you win. How high can you go in ten cards?
done = Got it
