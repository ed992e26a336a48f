// The parts that number puzzles share.
#import "theme.typ": *

#let hue = hues.babbage
#let pencil-blue = if data.save_ink { ink } else { rgb("#1557a8") }

// A tile with two moves shows its signs one above the other.
#let tile-face(tile) = if "word" in tile {
  column(gap: 0.3em, display(1.1em, tile.word), text(size: 0.72em, tile.example))
} else {
  let signs = if tile.signs.len() == 2 {
    stack(..tile.signs.map(sign => box(height: 0.95em, align(horizon, display(if senior { 1.85em } else { 1.55em }, sign)))))
  } else { tile.signs.map(sign => display(1.6em, sign)).join() }
  row(gap: 0.12em, signs, display(1.7em, tile.number))
}

#let tile(tile, fill: hue.pale, width: 100%, height: 2.9em) = if tile != none {
  let blank = tile.at("blank", default: false)
  block(
    width: width, height: height, radius: corner(0.5em), fill: if blank { white } else { fill },
    stroke: if blank { (paint: ink, thickness: 1.8pt, dash: (4pt, 2.5pt)) } else if senior { thin } else { 1.1pt + ink },
    align(center + horizon, tile-face(tile)),
  )
}

#let tile-grid(columns, height: 2.9em) = layout(space => {
  let width = calc.min(11 * text.size, (space.width - text.size * (0.9 + 0.3 * columns.len())) / columns.len())
  let widths = (0.9em, ..(width,) * columns.len())
  let head(of) = align(center, column(
    gap: 0.35em, if of.bonus != none { text(size: 0.78em, of.bonus) }, display(1.3em, of.name),
  ))
  let fill(column) = if column.bonus == none { hue.pale } else { hue.strong }
  let tiles(y) = columns.map(column => tile(column.tiles.at(y), fill: fill(column), height: height))
  column(
    gap: 0.3em,
    cells(widths, gap: 0.3em, side: bottom, none, ..columns.map(head)),
    ..range(columns.first().tiles.len()).map(y => cells(widths, gap: 0.3em, align(center, display(1.2em, str(y + 1))), ..tiles(y))),
  )
})

// A patron wears a top hat, or in the senior look is named. A subroutine is a punched card, with a corner cut off.
#let target(card) = {
  let (width, height, hat) = (3.5em, 3.3em, 1.3em)
  let face = if card.kind == "subroutine" {
    let corners = ((0.9em, 0em), (width, 0em), (width, height + 0.6em), (0em, height + 0.6em), (0em, 0.9em))
    place(dy: hat - 0.6em, polygon(fill: tint(if senior { "#dde4eb" } else { "#d3e9fd" }), stroke: firm, ..corners))
    place(dx: 1.2em, dy: hat - 0.25em, row(gap: 0.28em, ..(rect(width: 0.24em, height: 0.45em, fill: ink),) * 4))
  } else if senior {
    place(dy: hat - 0.6em, rect(width: width, height: height + 0.6em, fill: white, stroke: firm, inset: 0pt, {
      let name = align(center + horizon, text(size: 0.75em, say("paper.numbers.patron")))
      align(top, block(width: 100%, height: 1.1em, fill: hue.strong, stroke: firm, name))
    }))
  } else {
    place(dy: hat, rect(width: width, height: height, radius: 0.55em, fill: tint("#ffe3ea"), stroke: firm))
    place(top + center, dx: -0.5em, dy: -0.35em, rotate(-14deg, sprite("hat", 2.2em)))
  }
  box(block(width: width, height: hat + height + 0.5em, {
    face
    place(top + center, dy: hat + if senior { 0.85em } else { 0.95em }, display(2.1em, card.number))
    place(bottom + center, rect(width: 1.1em, height: 1.1em, radius: corner(0.55em), fill: white, stroke: 1pt + ink))
    if "ticked" in card { place(bottom + center, dx: 0.15em, dy: -0.2em, text(size: 1.5em, fill: pencil-blue, "✓")) }
  }))
}

#let targets(puzzle) = column(
  gap: 0.55em, display(1.1em, puzzle.task), par(leading: 0.4em, puzzle.cards.map(target).join(h(0.4em, weak: true))),
)

#let field(body, height, stroke: thin, fill: white) = block(
  width: 100%, height: height, radius: corner(0.45em), stroke: stroke, fill: fill,
  if body != none { align(center + horizon, body) },
)
#let figures(size, body) = if senior { text(font: senior-fonts, size: 0.86 * size, body) } else {
  text(font: ("Baloo 2", "Noto Sans TC"), weight: 500, size: size, body)
}
#let pencil(body) = if body != none {
  figures(1.5em, text(fill: pencil-blue, body))
}

// The lines of the sheet from `first` up to `last`, where line 0 is the start number.
#let sheet-part(puzzle, first, last, height, written) = {
  let across(..items) = cells((0.9em, 1fr, 1.25fr, 1em, 1.15fr), gap: 0.3em, ..items)
  let label(name) = small(say("paper.numbers." + name))
  let head(last) = across(side: bottom, none, label("tile"), label("move"), none, last)
  let heads = if first > 0 { (head(label("result")),) } else {
    let start = field(display(1.9em, puzzle.start), height, stroke: firm, fill: hue.strong)
    (across(none, none, none, none, label("start")), head(start))
  }
  let line(number) = {
    let line = written.at(number - 1, default: (tile: none, move: none, result: none))
    across(
      small(str(number)), field(pencil(line.tile), height), field(pencil(line.move), height),
      display(1.2em, "→"), field(pencil(line.result), height, stroke: firm),
    )
  }
  align(center, column(gap: 0.3em, ..heads, ..range(calc.max(first, 1), last + 1).map(line)))
}
#let sheet(puzzle, height: 2.6em, written: ()) = sheet-part(puzzle, 0, puzzle.lines, height, written)
#let folded-sheet(puzzle) = if puzzle.lines <= 3 { sheet(puzzle) } else {
  let half = calc.floor(puzzle.lines / 2)
  let parts = (sheet-part(puzzle, 0, half, 2.6em, ()), sheet-part(puzzle, half + 1, puzzle.lines, 2.6em, ()))
  grid(columns: (1fr, 1fr), column-gutter: 1.2em, ..parts)
}

#let chain(start, lines) = {
  let head = (box(width: 0pt, box(width: 5em, small(say("paper.numbers.start")))), none, none, display(1.3em, start), none)
  let rows = lines.map(line => (
    display(1.1em, line.tile), figures(1.25em, line.move),
    display(1em, "→"), display(1.3em, line.result),
    if line.completes != none { text(size: 0.88em, "✓ " + line.completes) },
  ))
  let look(y) = if y > 0 { (stroke: (top: dotted), fill: if lines.at(y - 1).completes != none { hue.pale }) }
  ledger((auto, auto, auto, auto, 1fr), (head, ..rows), (x: 0.5em, y: 0.42em), look)
}

#let sum(body) = display(1.35em, body)
#let sample(face) = tile(face, width: 4.3em, height: 2.7em)
#let patron(number, kind: "patron") = text(size: 0.72em, target((kind: kind, number: number)))

#let ideas = (
  cards: () => row(gap: 0.3em, ..within-limit(("60", "13", "88"), ("06", "03", "08")).map(patron)),
  subroutine: () => patron(within-limit("26", "09"), kind: "subroutine"),
  bonus: () => row(..(("C", 1), ("D", 2), ("E", 4)).map(((name, points)) => {
    let label = text(size: 0.85em, say("paper.numbers.bonus").replace("{n}", str(points)))
    card(width: auto, inset: 0.5em, fill: hues.babbage.strong, align(center, column(gap: 0.4em, label, sum(name))))
  })),
  become: () => {
    let (before, after) = within-limit(("81", "22"), ("08", "02"))
    row(sample((signs: ("=",), number: str(int(after)))), sum(before + " → " + after))
  },
  copy: () => sample((word: say("tile.copy"), example: "12 → 11 / 22")),
  near: () => {
    let (below, number, above) = within-limit(("59", "60", "61"), ("05", "06", "07"))
    row(sum(below), arrow, patron(number), display(1.4em, "←"), sum(above))
  },
  sigma: () => row(sum("Σ"), sample((signs: ("+", "−"), number: "5")), sum(within-limit("55 → 65", "00 → 10"))),
  private: () => row(gap: 0.3em, ..(patron(within-limit("41", "04")),) * 2),
  missing: () => sample((blank: true, signs: (), number: "?")),
)
