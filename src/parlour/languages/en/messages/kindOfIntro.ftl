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
done = Got it
skip = Skip the try-out
