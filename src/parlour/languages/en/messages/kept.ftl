### Decks that are kept for next time.

title = Kept decks
# $days (number)
lasts = A deck is kept for { $days } days after you last use it.
saveLinks = Save its link, in case this browser forgets it.
keepNext = Keep for next time
keep = Keep this deck
notKept = The deck is in play, but it was not kept. { $why }
isKept = Kept as “{ $name }”
use = Use “{ $name }”
useShort = Use
inPlay = In play
# $when (number)
until = Kept until { DATETIME($when, day: "numeric", month: "short", year: "numeric") }
link = Link to “{ $name }”
linkHint = Open it on another device, or send it to a colleague.
linkIsPrivate = Whoever has the link gets a copy of the cards. They cannot change yours.
rename = Rename “{ $name }”
name = The deck’s name
nameHint = Players will see this name.
save = Save
remove = Delete “{ $name }”
# $name, $days (number)
removed = “{ $name }” is deleted. Undo is open for { $days } days.
# $when (number)
removedUntil = Deleted. Undo until { DATETIME($when, day: "numeric", month: "short", year: "numeric") }
undo = Undo
restore = Undo deleting “{ $name }”
notListed = Your kept decks cannot be listed. { $why }
again = Try again
# $name, $why
notMoved = “{ $name }” is only in this browser so far. { $why }
offered = A deck for you
copied = It is kept. Host a game, and find it under “In the box”.
home = Go to the games
