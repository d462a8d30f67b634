### Kind Of’s try-out.

secret = Your secret word
word = banana
steps =
    .definitely = A banana is definitely yellow. Tap “yellow”
    .kindOf = It’s kind of sweet. Tap “Kind of”, then “sweet”
    .not = It’s not round. Tap “Not”, then “round”
    .done = They got it! You both score a point
guesses =
    .none = Hmm…
    .first = A taxi?
    .second = A grapefruit?
    .right = A banana!
# Under the try-out: what the chosen way to play adds to it.
ways =
    .party = In Party, everybody types guesses and keeps them quiet. The first to get it takes 2 points, and the rest have 15 seconds to take 1.
    .together = In Together, you all share one score: a point a word, and one more for a whole card. Guess out loud!
doneWays =
    .party = They got it! You take 2 points
    .together = They got it! That’s a point for the table
done = Got it
skip = Skip the try-out
