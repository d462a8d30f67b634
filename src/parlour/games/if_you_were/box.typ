#import "/printing/templates/sheets.typ": *
#show: game.with(say("title"))

#let chips = 150
#let category-looks = (
  screen: ("star", coral),
  music: ("note", violet),
  leaders: ("crown", marigold),
  tv: ("screen", sky),
  duos: ("pair", teal),
  fiction: ("book", leaf),
  challenge: ("bolt", plum.lighten(25%)),
  friend: ("heart", rgb("#E0609A")),
  reverse: ("arrows", rgb("#EE7F22")),
)

#let person-front(person, width, height) = {
  let (drawing, color) = category-looks.at(person.category, default: ("mask", coral))
  chunky(width, height, color, {
    let note-height = if person.note.text == "" { 3mm } else { 10mm }
    place(dx: 3mm, dy: 2.6mm, icon(drawing, 5mm, fill: color.lighten(35%)))
    place(dx: 9.5mm, dy: 2.6mm, fitted(person.label, width - 13mm, 5mm, 8.5pt, side: left, fill: muted))
    place(dx: 3mm, dy: 9mm, fitted(person.name, width - 6mm, height - 13.5mm - note-height, 16pt))
    if person.note.text != "" {
      place(dx: 3mm, dy: height - 3.5mm - note-height, {
        fitted(person.note, width - 6mm, note-height, 7.5pt, font: body-font, weight: 400)
      })
    }
  })
}

#let question-front(question, width, height) = chunky(width, height, teal, {
  place(center + horizon, fitted(question, width - 8mm, height - 9mm, 13pt, weight: 500))
})

// Backs have no frame, so a printer that is a millimetre out does not give a card away.
#let card-back(emblem, name, width, height) = box(width: width, height: height, {
  place(center + horizon, stack(spacing: 2.5mm, emblem, display(14pt, say("title")), display(8pt, fill: muted, name)))
})
#let person-back(_, width, height) = {
  card-back(icon("mask", 13mm, fill: coral.lighten(35%)), prose("personality"), width, height)
}
#let question-back(_, width, height) = {
  let mark = circle(radius: 5mm, stroke: 1.3pt + teal, place(center + horizon, display(18pt, fill: teal)[?]))
  card-back(pad(y: 1.5mm, mark), prose("question"), width, height)
}

#let chip(_, width, height, rim: true) = box(width: width, height: height, {
  let ring(radius, stroke) = place(center + horizon, circle(radius: radius, stroke: stroke))
  if rim { ring(width / 2, 1.2pt + marigold) }
  ring(width / 2 - 1.7mm, (paint: marigold, thickness: 1.4mm, dash: (2.04mm, 2.04mm)))
  place(center + horizon, icon("star", 7.5mm, fill: marigold))
})

#let example = box(width: 160mm, height: 84mm, {
  let laid(x, y, angle, piece) = place(top + left, dx: x, dy: y, rotate(angle, piece))
  let large = scale.with(135%, reflow: true)
  let asked = plain(say("exampleQuestion"))
  let person = (name: plain(say("examplePerson")), category: "challenge", label: plain(say("topSecret")), note: plain(""))
  laid(3mm, 3mm, -6deg, large(question-front(asked, 55mm, 36mm)))
  laid(84mm, 30mm, 5deg, large(person-front(person, 55mm, 36mm)))
  laid(6mm, 65mm, 0deg, display(17pt, fill: coral, say("exampleAnswer")))
  for (x, y) in ((96mm, 4mm), (117mm, 0mm), (137mm, 9mm)) { laid(x, y, 0deg, chip(none, 19mm, 19mm)) }
})

#cover(
  say("title"),
  prose("motto"),
  (prose("players"), prose("inTeams"), prose("target")),
  example,
  (
    prose("personCount"),
    prose("questionCount"),
    prose("chipCount", number: chips),
    prose("theRules"),
  ),
  prose("bring"),
)

#include "rules.typ"
#pagebreak(to: "odd", weak: true)

// A category that is not Parlour's own is printed as its deck gave it.
#let people = contents.people.map(person => {
  let known = contents.labels.categories.at(person.category, default: none)
  let label = if person.category == "" { say("personality") } else { known }
  if label == none { person } else { person + (label: plain(label)) }
})

#cut-outs(say("personalities"), people, 3, 6, person-front, person-back)
#cut-outs(say("questions"), contents.questions, 3, 6, question-front, question-back)
#cut-outs(say("chips"), range(chips), 8, 10, chip, chip.with(rim: false), gap: 1.75mm)
