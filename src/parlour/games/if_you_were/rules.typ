#import "/printing/templates/look.typ": *
#set text(size: 11.5pt)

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
#figures(
  [], [The guesser], [The personality],
  [Right in round 1], [takes 3], [takes 3],
  [Right in round 2], [takes 2], [takes 2],
  [Right in round 3], [takes 1], [takes 1],
  [A wrong guess], [pays 1], [–],
  [Nobody gets it], [–], [pays 2],
)
Chips come from the pot and go back to it. You pay only what you have, so with none you guess free.

== Winning
The first to *25 chips* wins; if two get there together, the larger pile does. Should the pot run
short, deal what is left a chip at a time, guesser first, and the largest pile wins. A tie is shared.

#pagebreak()
= Special cards and fair play

#let special(drawing, name, color, body) = panel(
  [#box(baseline: 20%, icon(drawing, 6.5mm, fill: color.lighten(35%))) #h(1mm) #name],
  color,
  body,
)

#special("bolt", [Challenge], plum.lighten(25%))[
  Play it like any other personality, but give the table no category.
]
#special("heart", [Friend], rgb("#E0609A"))[
  Become someone whom the whole table knows. Settle on who it is before the first question.
]
#special("arrows", [Reverse], rgb("#EE7F22"))[
  This time you do the guessing. Everyone else looks at the next card that names a personality,
  tells you its category (unless it is a Challenge) and may confer out of your hearing. Put a
  different question to each of them, then make one guess. Play moves on to your left.

  #figures([], [You], [Each other player], [Right], [take 4], [takes 2], [Wrong], [pay 2], [pays 1])
]

== Trading
Never heard of your personality? Once a turn, before your first answer, swap the card for a new one.
Once for each personality you may also ask for a different question.

== Fair answers
An answer can be as fanciful as you like, so long as it has to do with the question. Leave out
names, impressions and gestures. When the card is shown, anyone may call an answer a giveaway; if
the rest of the table agrees, its author pays *3 chips*.

#pagebreak()
= More ways to play

#panel([Teams], coral)[
  For 6 to 40. Make two teams with 5 chips each, and take out the Reverse cards. Teams take turns,
  with a new personality and a new questioner each time. A team-mate asks; after the answer your
  team confers without you and guesses or passes, and then the other team does. There are three
  questions. A right guess pays that team 3, 2 or 1 chips for the first, second or third; a wrong one
  costs 1, and passing is free. If nobody gets it, your team pays 2. The first team to 25 wins.
]
#panel([Lightning], marigold)[
  Take out the Reverse cards. The personality answers as many questions as they can in 60 seconds.
  Everyone else then writes down one guess, or passes. Each right guess takes 3 and each wrong one
  pays 1. The personality takes 3 if anyone was right, and pays 2 if not.
]
#panel([Challenge], teal)[
  Take out the Friend cards, and never announce a category.
]
#panel([Mix and Match], violet)[
  For up to 12, with no chips. Everyone takes a named personality and one question, and gives one
  answer. Write down a guess for each other player. Every right guess is a point and the most points
  win. Count, too, how many of you the table unmasked.
]
#panel([Reverse], sky)[
  Play every turn as if a Reverse card had been drawn, passing the guesser's seat to the left.
]
