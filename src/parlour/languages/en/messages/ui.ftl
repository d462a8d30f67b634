### Buttons, clocks and other pieces that every screen uses.

brand = Parlour
close = Close
cancel = Cancel
send = Send
host = host
away = away
bot = bot
you = you
scores = Scores
sound = Sound
voice = Read aloud
# Spoken when the voice is switched on.
voiceTrial = I’ll do the reading.
darkMode = Dark mode
# $seconds (number)
seconds =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
# $minutes (number)
minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
# $minutes (number), $seconds (number)
minutesAndSeconds = { minutes } { seconds }
paused = Paused, with { $time } left
# $owner (optional)
peek =
    { GIVEN($owner) ->
        [yes] { $owner }: hold or tap to peek
       *[no] Hold or tap to peek
    }
# $owner (optional)
holdToPeek =
    { GIVEN($owner) ->
        [yes] { $owner }: hold to peek
       *[no] Hold to peek
    }
secondsLeft = { $time } left
# $chips (number)
chips =
    { $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    }
noScript = Parlour needs JavaScript.
