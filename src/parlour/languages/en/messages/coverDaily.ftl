### The Daily's banner on the home page. The rest of its words are in daily.ftl.

title = The Daily
# Short: it stands between a picture and a button.
pitch = Just you, three minutes.
# The button is one of these three, by how far this device has got today.
play = Play
resume = Carry on
# $points (number), $most (number)
score = { $points }/{ $most }
# Read out for that button.
# $title, $button
opens = { $title }: { $button }
# Beside a flame: how many days in a row the Daily has been finished.
# $days (number)
days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
