#import "/printing/templates/look.typ": *
#set text(size: 11.5pt)

#prose("rules")
#figures(
  [], prose("theGuesser"), prose("thePersonality"),
  say("rightInRound", number: 1), say("takes", number: 3), say("takes", number: 3),
  say("rightInRound", number: 2), say("takes", number: 2), say("takes", number: 2),
  say("rightInRound", number: 3), say("takes", number: 1), say("takes", number: 1),
  prose("wrongGuess"), say("pays", number: 1), [–],
  prose("nobody"), [–], say("pays", number: 2),
)
#prose("winning")

#pagebreak()
#prose("specials")

#let special(drawing, name, color, body) = panel(
  [#box(baseline: 20%, icon(drawing, 6.5mm, fill: color.lighten(35%))) #h(1mm) #name],
  color,
  body,
)

#special("bolt", say("challengeCard"), plum.lighten(25%), prose("challengeCard.rule"))
#special("heart", say("friendCard"), rgb("#E0609A"), prose("friendCard.rule"))
#special("arrows", say("reverseCard"), rgb("#EE7F22"))[
  #prose("reverseCard.rule")

  #figures([], prose("you"), prose("eachOther"), prose("right"), say("take", number: 4), say("takes", number: 2), prose("wrong"), say("pay", number: 2), say("pays", number: 1))
]

#prose("fairPlay")

#pagebreak()
#prose("variants")

#panel(say("teams"), coral, prose("teams.rule"))
#panel(say("lightning"), marigold, prose("lightning.rule"))
#panel(say("challenge"), teal, prose("challenge.rule"))
#panel(say("mixAndMatch"), violet, prose("mixAndMatch.rule"))
#panel(say("reverse"), sky, prose("reverse.rule"))

#pagebreak()
#prose("withoutChips")

#prose("withoutChipsIntro")

#panel(say("party"), coral, prose("party.rule"))
#panel(say("together"), teal, prose("together.rule"))
