// Parlour's look on paper: colours, type, icons and the pages of prose.

#let contents = json(bytes(sys.inputs.box))
#let fallbacks = json(bytes(sys.inputs.fonts))

// A sentence from the catalogue. What only the template knows is left in it as ‹name›.
#let say(key, ..values) = values.named().pairs().fold(
  contents.sentences.at(key),
  (sentence, (name, value)) => sentence.replace("‹" + name + "›", str(value)),
)
#let prose(key, ..values) = eval(say(key, ..values), mode: "markup")
// Parlour's own words, in the form that `fitted` takes.
#let plain(words) = (text: words, longest: words.split().sorted(key: str.len).last(default: ""), rtl: false)

#let display-font = ("Fredoka", "Nunito", ..fallbacks)
#let body-font = ("Nunito", "Fredoka", ..fallbacks)

#let cream = rgb("#FBF3E4")
#let plum = rgb("#2A1B3D")
#let coral = rgb("#F0563F")
#let marigold = rgb("#F6B73C")
#let teal = rgb("#168C86")
#let sky = rgb("#3478D6")
#let violet = rgb("#8551C9")
#let leaf = rgb("#3C9A4E")
#let muted = plum.lighten(35%)
#let faint = plum.lighten(80%)

#let display(size, fill: plum, body) = text(font: display-font, weight: 600, size: size, fill: fill, body)

#let drawings = (
  star: "<path d='M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6L12 17.5l-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z'/>",
  warning: "<path d='M12 3.5L22 20.5H2z'/><path d='M12 10v4.5M12 17.5v.1'/>",
  cube: "<path d='M12 2.5l8.5 4.7v9.6L12 21.5l-8.5-4.7V7.2z'/><path fill='none' d='M3.5 7.2L12 12l8.5-4.8M12 12v9.5'/>",
  arrows: "<path fill='none' d='M3 7.5h18M17 3.5l4 4-4 4M21 16.5H3M7 12.5l-4 4 4 4'/>",
  drop: "<path d='M12 2.5c3 4 7 8 7 12a7 7 0 0 1-14 0c0-4 4-8 7-12z'/>",
  shapes: "<path d='M12 2.5l4.5 7.5h-9z'/><rect x='2.5' y='14' width='7.5' height='7.5' rx='1'/><circle cx='17.5' cy='17.7' r='4'/>",
  sparkle: "<path d='M12 2c1 6 4 9 10 10-6 1-9 4-10 10-1-6-4-9-10-10 6-1 9-4 10-10z'/>",
  globe: "<circle cx='12' cy='12' r='9.5'/><ellipse fill='none' cx='12' cy='12' rx='4' ry='9.5'/><path d='M2.5 12h19'/>",
  puzzle: "<path d='M3 7h4.5a3 3 0 1 1 5 0H17v4.5a3 3 0 1 1 0 5V21H3v-4.5a2.7 2.7 0 1 0 0-5z'/>",
  note: "<path fill='none' d='M9 18V5.5l11-2.5v13'/><circle cx='6' cy='18' r='3'/><circle cx='17' cy='16' r='3'/>",
  crown: "<path d='M2.5 7l5 5L12 4l4.5 8 5-5-2 12.5h-15z'/>",
  screen: "<rect x='2.5' y='8' width='19' height='13' rx='2.5'/><path fill='none' d='M7.5 3L12 8l4.5-5'/>",
  pair: "<circle cx='7' cy='8' r='3'/><circle cx='17' cy='8' r='3'/><path d='M2 19.5a5 5 0 0 1 10 0zM12 19.5a5 5 0 0 1 10 0z'/>",
  book: "<path d='M12 6.5C9 4.5 6 4 2.5 4.5v14C6 18 9 18.5 12 20.5c3-2 6-2.5 9.5-2v-14C18 4 15 4.5 12 6.5zv14'/>",
  bolt: "<path d='M13.5 2L4.5 13.5h6.5L10.5 22l9-11.5H13z'/>",
  heart: "<path d='M12 20.5l-8-8a5.2 5.2 0 0 1 8-6.5 5.2 5.2 0 0 1 8 6.5z'/>",
  mask: "<path d='M2 9c3-3 7-2 10 0 3-2 7-3 10 0 0 5-2 8-5.5 8-2 0-3-2-4.5-2s-2.5 2-4.5 2C4 17 2 14 2 9z'/><path d='M6 11.5l2.5 1M18 11.5l-2.5 1'/>",
  yes: "<path fill='none' d='M4 13l5.5 5.5L20 6'/>",
  wave: "<path fill='none' d='M3 14c3-8 6-5 9-2s6 6 9-2'/>",
  no: "<path d='M5.5 5.5l13 13M18.5 5.5l-13 13'/>",
)

#let icon(name, size, ink: plum, fill: white) = box(image(
  bytes(
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' stroke-width='1.8' "
      + "stroke-linecap='round' stroke-linejoin='round' stroke='" + ink.to-hex() + "' fill='"
      + fill.to-hex() + "'>" + drawings.at(name) + "</svg>",
  ),
  format: "svg",
  width: size,
))

// A rounded outline with a thicker lower edge, like a tile lying on the table.
#let chunky(width, height, color, fill: white, radius: 3.5mm, body) = box(width: width, height: height, {
  place(dy: height - 3 * radius, rect(width: width, height: 3 * radius, radius: radius, fill: color))
  place(box(width: width, height: height - 1.1mm, radius: radius, fill: fill, stroke: 1.3pt + color, body))
})

// Someone's text, as large as fits, up to `size`.
#let fitted(entry, width, height, size, side: center, font: display-font, weight: 600, fill: plum) = {
  // Fredoka lacks many accented letters, and a word looks best in one face.
  if font == display-font and entry.text.contains(regex("[\u{100}-\u{52f}\u{1e00}-\u{1fff}]")) {
    (font, weight) = (body-font, weight + 200)
  }
  set par(leading: 0.45em)
  set text(font: font, weight: weight, fill: fill, dir: if entry.rtl { rtl } else { ltr }, overhang: false)
  box(width: width, height: height, context {
    let size = size
    let widest = measure(text(size: size, entry.longest)).width
    if widest > width { size *= 0.98 * width / widest }
    while size > 2pt and measure(text(size: size, entry.text), width: width).height > height {
      size *= 0.9
    }
    align(side + horizon, text(size: size, entry.text))
  })
}

#let panel(title, color, height: auto, body) = block(
  width: 100%,
  height: height,
  inset: 5mm,
  radius: 4mm,
  stroke: 1.3pt + color,
  breakable: false,
  [#display(14pt, title) #parbreak() #body],
)

#let figures(..cells, columns: 3) = table(
  columns: (1fr,) + (auto,) * (columns - 1),
  align: (left,) + (center,) * (columns - 1),
  inset: (x: 3mm, y: 2.2mm),
  stroke: (_, y) => (bottom: 0.5pt + faint),
  fill: (_, y) => if y == 0 { cream },
  ..cells.pos().enumerate().map(((at, cell)) => if at < columns { strong(cell) } else { cell }),
)

#let game(title, body) = {
  set document(title: say("document", title: title), author: "Parlour")
  set page(paper: contents.paper, margin: (x: 20mm, y: 18mm))
  set text(font: body-font, size: 10.5pt, weight: 400, fill: plum, lang: contents.language, ligatures: false)
  set par(leading: 0.7em, spacing: 1.05em)
  set list(marker: text(fill: coral, weight: 900)[•], spacing: 0.9em)
  set enum(numbering: number => display(11pt, fill: coral, str(number)), spacing: 0.9em, body-indent: 0.8em)
  show heading.where(level: 1): it => block(below: 6mm, display(28pt, it.body))
  show heading.where(level: 2): it => block(above: 6mm, below: 3mm, sticky: true, display(14pt, fill: teal, it.body))
  body
}

#let cover(title, motto, facts, picture, inventory, needs) = page({
  set align(center)
  v(1fr)
  display(15pt, fill: coral, text(tracking: 2pt)[PARLOUR])
  block(above: 8mm, below: 9mm, display(72pt, title))
  text(size: 15pt, motto)
  block(above: 6mm, facts.map(fact => box(fill: cream, radius: 4mm, inset: (x: 4mm, y: 2.5mm), display(11pt, fact))).join(h(3mm)))
  v(1fr)
  picture
  v(1fr)
  set align(left)
  layout(area => {
    let panels(height) = grid(
      columns: (1fr, 1.25fr),
      gutter: 6mm,
      panel(prose("inThisBox"), teal, height: height)[#list(..inventory) #needs],
      panel(prose("making"), coral, height: height, prose("makingSteps")),
    )
    // Both are as tall as the wordier one needs in this language.
    panels(measure(panels(auto), width: area.width).height)
  })
})
