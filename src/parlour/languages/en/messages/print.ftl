### What every printed box says.
### Sentences are Typst markup: *bold*, = heading, + numbered step.

makingSteps =
    + Print at *actual size* (100%), on *both sides*, flipped on the *long edge*.
    + Use thin card if you can, so that nothing shows through.
    + Cut from the front, in straight lines between the marks in the margins.
inThisBox = In this box
making = Making it
document = { $title }: print and play
caption =
    .front = { $title } · sheet { $number } of { $sheets } · front
    .back = { $title } · sheet { $number } of { $sheets } · back
