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
done = Got it
