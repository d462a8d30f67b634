#import "/printing/templates/sheets.typ": *
#show: game.with(say("title"))

#let tile-looks = (
  white: (icon: "star", edge: plum.lighten(60%), fill: white),
  orange: (icon: "warning", edge: rgb("#EE7F22")),
  gray: (icon: "cube", edge: rgb("#85858F")),
  teal: (icon: "arrows", edge: teal),
  black: (icon: "drop", edge: rgb("#1B1720"), fill: rgb("#1B1720")),
  yellow: (icon: "shapes", edge: rgb("#F2C71B")),
  blue: (icon: "sparkle", edge: sky),
  purple: (icon: "globe", edge: violet),
  green: (icon: "puzzle", edge: leaf),
)
#let sections = (
  (name: say("definitely"), icon: "yes", color: teal, hint: say("definitelyHint")),
  (name: say("kindOf"), icon: "wave", color: marigold, hint: say("kindOfHint")),
  (name: say("not"), icon: "no", color: coral, hint: say("notHint")),
)

#let tile-icon(color, size) = {
  let look = tile-looks.at(color)
  icon(look.icon, size, fill: look.at("fill", default: look.edge.lighten(35%)))
}

#let tile-shape(color, width, height, body) = {
  let tint = if color == "white" { white } else { tile-looks.at(color).edge.lighten(92%) }
  chunky(width, height, tile-looks.at(color).edge, fill: tint, body)
}

#let tile-front(tile, width, height) = tile-shape(tile.color, width, height, {
  place(top + center, dy: 2.8mm, tile-icon(tile.color, 7.5mm))
  place(bottom + center, dy: -2mm, fitted(tile.label, width - 4mm, height - 14.5mm, 14pt))
})

#let tile-back(tile, width, height) = box(width: width, height: height, {
  place(center + horizon, tile-icon(tile.color, 11mm))
})

#let card-face(face, width, height) = chunky(width, height, face.color, radius: 4.5mm, {
  let step = (height - 14mm) / 6
  place(dx: 4.5mm, dy: 4.2mm, display(10pt, fill: face.color, say("title")))
  place(right, dx: -4.5mm, dy: 4.5mm, display(8pt, fill: muted, face.name))
  for (at, word) in face.words.enumerate() {
    let y = 10mm + at * step
    place(dx: 4mm, dy: y, line(length: width - 8mm, stroke: 0.5pt + faint))
    place(dx: 4mm, dy: y + step / 2 - 2.5mm, box(width: 5mm, height: 5mm, radius: 1.6mm, fill: cream, {
      align(center + horizon, display(8.5pt, str(at + 1)))
    }))
    place(dx: 11mm, dy: y + 1mm, fitted(word, width - 15mm, step - 2mm, 14pt, side: start))
  }
})

#let cards = contents.cards.enumerate(start: 1)

#let card-front((number, faces), width, height) = {
  card-face((name: say("face.front", number: number), color: coral, words: faces.first()), width, height)
}

#let card-back((number, faces), width, height) = if faces.len() == 2 {
  card-face((name: say("face.back", number: number), color: teal, words: faces.last()), width, height)
} else {
  chunky(width, height, teal, radius: 4.5mm, place(center + horizon, display(24pt, say("title"))))
}

#let section-title(section, size) = {
  box(baseline: 15%, icon(section.icon, size, ink: section.color))
  h(size / 4)
  display(size, section.name)
}

#let example = grid(
  columns: 3,
  column-gutter: 4mm,
  row-gutter: 6mm,
  ..sections.zip((
    (("round", "yellow"), ("hot", "teal")),
    (("flat", "yellow"), ("european", "purple")),
    (("sweet", "blue"), ("alive", "teal")),
  )).map(((section, tiles)) => chunky(52mm, 78mm, section.color, radius: 5mm, {
    place(top + center, dy: 5mm, section-title(section, 17pt))
    for (at, (name, color)) in tiles.enumerate() {
      let tile = (label: plain(say("example." + name)), color: color)
      place(dx: 7mm + at * 6mm, dy: 16mm + at * 28.5mm, rotate(at * 9deg - 5deg, tile-front(tile, 32mm, 26mm)))
    }
  })),
  grid.cell(colspan: 3, display(14pt, fill: muted, say("example.guess"))),
)

#cover(
  say("title"),
  prose("motto"),
  (prose("players"), prose("turnLength"), prose("rounds")),
  example,
  (
    prose("cardCount"),
    prose("tileCount"),
    prose("aBoard"),
    prose("aScoreSheet"),
  ),
  prose("bring"),
)

#set text(size: 11pt)
#prose("rules")
#figures([], prose("eachGiver"), prose("theGuesser"), prose("oneGuessed"), [1], [1], prose("allGuessed"), prose("oneMore"), [–])

#prose("winning")
#grid(
  columns: (1fr, 1fr, 1.25fr),
  gutter: 2.5mm,
  ..contents.tiles.dedup(key: tile => tile.color).map(tile => grid(
    columns: (7.5mm, 1fr),
    align: horizon,
    tile-icon(tile.color, 5.5mm),
    text(size: 9.5pt, contents.labels.tiles.at(tile.color)),
  )),
)

#pagebreak(weak: true)
#prose("otherWays")

#pagebreak(to: "odd", weak: true)

#for _ in range(2) {
  sheet(say("scoreSheet"), {
    display(28pt, say("scoreSheet"))
    block(above: 4mm, below: 6mm, prose("scoreHint"))
    table(
      columns: (1.7fr, 1fr, 1fr, 1fr, 0.8fr),
      rows: (11mm,) + (17.5mm,) * 12,
      align: center + horizon,
      stroke: (x, y) => (bottom: 0.7pt + faint, left: if x > 0 { 0.7pt + faint }),
      fill: (x, y) => if y == 0 { cream },
      ..(say("player"), ..(1, 2, 3).map(number => say("round", number: number)), say("total")).map(name => display(12pt, name)),
    )
  })
}

#for (number, section) in sections.enumerate(start: 1) {
  sheet(say("board.front", number: number), chunky(area.width, area.height, section.color, radius: 10mm, {
    place(top + center, dy: 14mm, section-title(section, 58pt))
    place(top + center, dy: 39mm, text(size: 14pt, fill: muted, section.hint))
    for row in range(5) {
      for column in range(4) {
        place(dx: 12.5mm + column * 40mm, dy: 55mm + row * 36mm, rect(
          width: 35mm,
          height: 30mm,
          radius: 4mm,
          stroke: (paint: section.color.lighten(60%), thickness: 1pt, dash: "loosely-dotted", cap: "round"),
        ))
      }
    }
  }))
  sheet(say("board.back", number: number), place(center + horizon, display(28pt, fill: faint)[Parlour]))
}

#cut-outs(say("tiles"), contents.tiles, 5, 8, tile-front, tile-back, gap: 2mm)
#cut-outs(say("cards"), cards, 3, 3, card-front, card-back)
