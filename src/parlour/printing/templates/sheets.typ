// Sheets to cut up. One area fits both papers and is centred, so fronts and backs line up.

#import "look.typ": *

#let area = (width: 180mm, height: 246mm)

#let cut-marks(columns, rows) = {
  let mark = line.with(length: 4mm, stroke: 0.4pt + plum)
  for column in range(columns + 1) {
    for y in (-5mm, area.height + 1mm) {
      place(dx: area.width * column / columns, dy: y, mark(angle: 90deg))
    }
  }
  for row in range(rows + 1) {
    for x in (-5mm, area.width + 1mm) { place(dx: x, dy: area.height * row / rows, mark()) }
  }
}

#let sheet(caption, body) = page(margin: 0mm, place(center + horizon, block(..area, {
  set align(top + left)
  body
  place(dx: 2mm, dy: area.height + 6mm, text(size: 7pt, fill: muted, caption))
})))

// `front` and `back` draw a piece in the width and height that they are given.
#let cut-outs(name, pieces, columns, rows, front, back, gap: 2.5mm) = {
  let (width, height) = (area.width / columns, area.height / rows)
  let batches = pieces.chunks(columns * rows)
  for (number, batch) in batches.enumerate(start: 1) {
    for (side, draw) in (("front", front), ("back", back)) {
      sheet(say("caption." + side, title: name, number: number, sheets: batches.len()), {
        if side == "front" { cut-marks(columns, rows) }
        for (at, piece) in batch.enumerate() {
          let column = calc.rem(at, columns)
          // Turning a sheet over its long edge swaps left and right.
          if side == "back" { column = columns - 1 - column }
          place(
            dx: column * width + gap,
            dy: calc.quo(at, columns) * height + gap,
            draw(piece, width - 2 * gap, height - 2 * gap),
          )
        }
      })
    }
  }
}
