// The parts that turtle puzzles share.
#import "theme.typ": *

#let card-names = (F: "forward", L: "left", R: "right", Z: "laser", X: "frog")
#let ringed(body) = box(outset: 0.22em, radius: 40%, stroke: 1.8pt + if data.save_ink { ink } else { rgb("#d6336c") }, body)
// A question mark is a gap, and a letter in lower case has a ring round it.
#let code-card(letter, height) = if letter == "?" {
  let edge = (paint: ink, thickness: 1.2pt, dash: (3pt, 2pt))
  let mark = place(top + right, text(size: height * 0.25, fill: soft, "?"))
  box(width: 0.76 * height, height: height, inset: height * 0.025, {
    box(width: 100%, height: 100%, radius: corner(height * 0.1), inset: height * 0.07, stroke: edge, fill: white, mark)
  })
} else if letter in card-names { sprite("card-" + card-names.at(letter), height) } else {
  box(inset: (x: 0.25em), ringed(code-card(upper(letter), height)))
}
#let cards(letters, height, numbered: false) = {
  let number(index) = block(width: 0.76 * height, align(center, text(size: 0.65em, fill: soft, str(index + 1))))
  let laid((index, letter)) = if numbered { box(stack(spacing: 0.25em, code-card(letter, height), number(index))) } else {
    code-card(letter, height)
  }
  par(leading: height * if numbered { 0.15 } else { 0.08 }, letters.clusters().enumerate().map(laid).join(h(height * 0.04, weak: true)))
}

#let program(rows, height, numbered: false, one-line: false) = {
  let main = if rows.main != "" { cards(rows.main, height, numbered: numbered) }
  let function = if rows.function != "" {
    flowing(gap: 0.2em, sprite("frog", height * 0.9), display(1.3em, "="), cards(rows.function, height, numbered: numbered))
  }
  if one-line { flowing(gap: height * 0.6, main, function) } else { column(gap: 0.3em, main, function) }
}

#let board(source) = svg(source, width: 100%, height: 100%, fit: "contain")
// With squares of so many mm, for paper pieces. A square is 100 units of the picture.
#let true-board(source, square) = svg(source, width: float(source.match(regex(`width="([\d.]+)"`.text)).captures.first()) / 100 * square * 1mm)

#let tiles-needed(tiles) = if tiles.len() > 0 {
  row(gap: 0.7em, small(say("paper.turtles.set_up")), ..tiles.map(((name, count)) => {
    row(gap: 0.15em, sprite(name, 1.7em), display(1.05em, "×" + str(count)))
  }))
}

#let set-up(puzzle) = if puzzle.at("note", default: none) != none { small(puzzle.note) } else { tiles-needed(puzzle.tiles) }

// Rows of empty slots, as large as will fit. Every row is filled out, so the count does not give par away.
#let slot-rows(wanted, width, height, em) = {
  let gap = 0.28 * em
  let side(columns) = (width - gap * (columns - 1)) / columns
  let lines(count, columns) = calc.ceil(count / columns)
  let needs(columns) = wanted.map(row => 2.5 * em + lines(row.count, columns) * (1.2 * side(columns) + gap)).sum()
  let columns = range(3, 60).find(columns => side(columns) <= 4.4 * em and needs(columns) <= height + em)
  let columns = if columns == none { 60 } else { columns }
  let side = side(columns)
  let slot(index, frog) = block(
    width: side, height: 1.2 * side, radius: corner(side * 0.14), inset: side * 0.09,
    stroke: if frog { (paint: ink, thickness: 1pt, dash: (3.5pt, 2pt)) } else { if senior { thin } else { 1pt + ink } },
    fill: if frog { tint(if senior { "#f0f4f3" } else { "#f3fbe6" }) },
    str(index + 1),
  )
  let slots(line) = {
    set text(size: calc.min(7.5pt, side * 0.3), fill: soft)
    let all = range(lines(line.count, columns) * columns).map(index => slot(index, line.frog))
    stack(spacing: gap, ..all.chunks(columns).map(across => stack(dir: ltr, spacing: gap, ..across)))
  }
  column(gap: 0.7 * em, ..wanted.map(line => column(
    gap: 0.25 * em,
    row(gap: 0.3em, sprite(if line.frog { "frog" } else { "turtle" }, 1.55em), display(1.1em, line.label)),
    slots(line),
  )))
}

#let foot(puzzle) = par(
  leading: 0.3em, box(baseline: 30%, set-up(puzzle)) + " " + h(1fr) + puzzle-id(puzzle.id),
)

// A row of cells. Each holds a sprite's name, nothing, or the turtle as an arrow: ^ > v <.
#let strip(side, ..cells) = grid(
  columns: (side,) * cells.pos().len(), rows: side, stroke: 1pt + ink, fill: tint("#fffdf5"), align: center + horizon,
  ..cells.pos().map(cell => {
    let quarters = ("^", ">", "v", "<").position(arrow => arrow == cell)
    if quarters != none { rotate(90deg * quarters, sprite("turtle", side)) } else if cell != "" { sprite(cell, side) }
  }),
)

#let before-after(side, before, letter, after) = row(
  gap: side * 0.18, strip(side, ..before), code-card(letter, side), arrow, strip(side, ..after),
)

#let side = 8mm
// A solved board, its program with a line for each repeat, and the same program with the frog.
#let frog-example(example) = {
  let (main, function) = example.program
  let scored(width, body, score) = box(width: width, column(gap: 0.5em, body, display(1.1em, score)))
  let repeats = column(gap: 0.2em, ..main.clusters().map(_ => cards(function, side)))
  row(
    gap: 0.7em, svg(example.board, height: 4 * side), scored(2.45 * side, repeats, example.scores.first()), arrow,
    scored(4 * side, program(example.program, side), example.scores.last()),
  )
}
#let ideas = (
  jewels: () => before-after(side, (">", "jewel", "jewel"), "F", ("", ">", "jewel")),
  stone: () => row(strip(side, ">", "stone", "jewel")),
  laser: () => before-after(side, (">", "", "ice"), "Z", (">", "", "puddle")),
  puddle: () => before-after(side, (">", "puddle"), "F", ("", ">")),
  crate: () => before-after(side, (">", "crate", ""), "F", ("", ">", "crate")),
  frog: (..examples) => if examples.pos() != () { frog-example(..examples) } else {
    row(
      gap: 0.4em, box(width: 4.1 * side, program((main: "XXX", function: "FFL"), side)), arrow,
      box(width: 2.5 * side * 0.7, cards("FFLFFLFFL", side * 0.7)),
    )
  },
)
