### Bringing a deck, and printing. $kind is words, people, questions or tiles.

title = In the box
kinds =
    .words = Words
    .people = People
    .questions = Questions
    .tiles = Tiles
builtIn = Built in
plural =
    { $kind ->
        [words] words
        [people] people
        [questions] questions
       *[tiles] tile labels
    }
# $kind, $count (number)
counted =
    { $kind ->
        [words]
            { $count ->
                [one] { $count } word
               *[other] { $count } words
            }
        [people]
            { $count ->
                [one] { $count } person
               *[other] { $count } people
            }
        [questions]
            { $count ->
                [one] { $count } question
               *[other] { $count } questions
            }
       *[tiles]
            { $count ->
                [one] { $count } tile label
               *[other] { $count } tile labels
            }
    }
# $kind, $count (number), $mixed (flag)
inPlay =
    { GIVEN($mixed) ->
        [yes] { counted }, mixed with the built-in deck
       *[no] { counted }
    }
bringShort = Use your own
changeShort = Change
bring = Use your own { plural }
change = Change the { plural }
sheet = Your own { plural }
hints =
    .words = This week’s spelling, family in-jokes, any language: one a line.
    .people = One name a line. For more, use the columns name, category and aliases.
    .questions = One question a line.
    .tiles = Play in another language: fill in the sheet and bring it back.
examples =
    .words =
        trifle
        the old caravan
        Monday
    .people =
        Aunt Bea
        Marie Curie
        The postman
    .questions = If you were a sandwich, which would you be?
    .tiles =
        hot, heiß
        has legs, hat Beine
chooseFile = Choose a file
orDrop = or drop it here: text, CSV, Excel, ods, JSON, Anki or Quizlet
paste = Or paste a list
read = Read my list
tileSheet = Get the sheet to fill in
working = Shuffling…
# $megabytes (number)
tooLarge = The file is too large: the limit is { $megabytes } MB.
unreadable = That file cannot be opened. If it is a folder, choose a file inside it.
headingOrCard = Is that a heading, or one of the { plural }?
whichColumn = Which of these holds the { plural }?
gridHint = Tick what counts. Tap a card to mend it.
otherWays = Read it another way
sheets = Sheets
rows = Rows
# $number (number)
row = Row { NUMBER($number, useGrouping: 0) }
# $number (number)
column = Column { NUMBER($number, useGrouping: 0) }
holds =
    .card = Cards
    .name = Part of the name
    .category = Category
    .aliases = Also right
    .note = Players see this
unused = Left out
marks =
    .duplicate = Repeated
    .too_long = Too long
lastColumn = Tick another column first.
emptyCell = Fill in this empty cell
mend =
    { GIVEN($cell) ->
        [yes] Mend “{ $cell }”
       *[no] Fill in
    }
newText = New text
save = Save
remove = Remove
restore = As in the file
# $first (number), $last (number), $total (number)
page = { $first }–{ $last } of { $total }
earlier = Earlier rows
later = Later rows
find = Find a card
search = Search
allRows = Show all rows
noRows = No row has that in it.
readFrom = Read from
# $kind, $count (number)
found = Found { counted }
# $turns (number)
covers =
    { $turns ->
        [0] So few may come round again within a turn.
        [one] Enough for { $turns } turn, then they come round again.
       *[other] Enough for { $turns } turns, then they come round again.
    }
sample = What was read
# $count (number)
dropped = Left out { $count }
reasons =
    .blank = as blank
    .duplicate = as repeated
    .too_long = as too long
    .heading = as a title or a header
    .total = as a total
    .other_list = in another sheet or list
    .other_column = in another column
    .no_card = in a row with no card
    .note = in the notes
    .removed = by your choice
    .hidden = as a hidden sheet
botsKnowAll = Bots know all of these.
# $kind, $known (number)
botsKnow =
    { $kind ->
        [questions]
            { $known ->
                [0] Bots know none of these. They will answer other questions instead.
               *[other] Bots know { $known } of these. In place of the rest, they answer other questions.
            }
       *[other]
            { $known ->
                [0] Bots know none of these. They cannot guess them or give clues for them.
               *[other] Bots know { $known } of these. They cannot guess the rest or give clues for them.
            }
    }
# The label of the list in which the host says what language their own cards are in.
language = The cards are in
# A pack of people whom the speakers of one language know. $language is that language's name.
localPack = Famous in { $language }
mix = Mix with the built-in deck
unmix = Use this deck alone
use = Play with these
startAgain = Back
nowPlaying = Your { plural } are in the box!
pasted = A pasted list
pastedLabel = { $start }…
download = Download
putBack = Back to the built-in { plural }
isBack = The built-in { plural } are back.
print = Print and play
printHint = The whole game as a PDF. Print it on both sides at actual size, and cut it out.
game = Game
paper = Paper
papers =
    .a4 = A4
    .letter = Letter
withOwnDecks = With this room’s decks
makePdf = Make the PDF
printing = Setting the type…
printed = Your PDF is ready. Look in your downloads.

packs = Packs
packsHint = Pick one, or mix a few.
# Under a pack of local personalities.
notForBots = Bots don’t know these
# $names (list)
packsInPlay = { JOIN($names, separator: ", ") }
choose = Choose
choosePacks = Choose packs
usePacks = Play with these
categories = Categories
# $youngest (number)
agesFrom = Ages { $youngest } and up
# $youngest (number), $oldest (number)
agesBetween = Ages { $youngest } to { $oldest }
