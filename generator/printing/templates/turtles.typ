// Turtle puzzles, set-up cards for several turtles, and their answers.
#import "theme.typ": *

#let card-names = (F: "forward", L: "left", R: "right", Z: "laser", X: "frog")
#let code-card(letter, height) = sprite("card-" + card-names.at(letter), height)
#let cards(letters, height) = par(
  leading: height * 0.08,
  letters.clusters().map(letter => code-card(letter, height)).join(h(height * 0.04, weak: true)),
)

#let program(rows, height) = {
  let main = if rows.main != "" { cards(rows.main, height) }
  let function = if rows.function != "" {
    row(gap: 0.2em, sprite("frog", height * 0.9), display(1.3em, "="), cards(rows.function, height))
  }
  column(gap: 0.3em, main, function)
}

#let board(source) = svg(source, width: 100%, height: 100%, fit: "contain")

#let tiles-needed(tiles) = if tiles.len() > 0 {
  row(gap: 0.7em, small(say("paper.turtles.set_up")), ..tiles.map(((name, count)) => {
    row(gap: 0.15em, sprite(name, 1.7em), display(1.05em, "×" + str(count)))
  }))
}

// Rows of empty slots, as large as will fit. Every row is filled out, so the count does not give par away.
#let slot-rows(wanted, width, height, em) = {
  let gap = 0.28 * em
  let side(columns) = (width - gap * (columns - 1)) / columns
  let lines(count, columns) = calc.ceil(count / columns)
  let needs(columns) = wanted.map(row => 2.5 * em + lines(row.count, columns) * (1.2 * side(columns) + gap)).sum()
  let columns = range(3, 60).find(columns => side(columns) <= 4.4 * em and needs(columns) <= height + em)
  let columns = if columns == none { 60 } else { columns }
  let slot(index, frog) = box(
    width: side(columns), height: 1.2 * side(columns), radius: side(columns) * 0.14, inset: side(columns) * 0.09,
    stroke: if frog { (paint: ink, thickness: 1pt, dash: (3.5pt, 2pt)) } else { 1pt + ink },
    fill: if frog { tint("#f3fbe6") },
    align(top + left, text(size: calc.min(7.5pt, side(columns) * 0.3), fill: soft, str(index + 1))),
  )
  column(gap: 0.7 * em, ..wanted.map(line => column(
    gap: 0.25 * em,
    row(gap: 0.3em, sprite(if line.frog { "frog" } else { "turtle" }, 1.55em), display(1.1em, line.label)),
    grid(columns: columns, gutter: gap, ..range(lines(line.count, columns) * columns).map(i => slot(i, line.frog))),
  )))
}

#let reminder(letters) = layout(room => block(height: 100%, align(horizon, grid(
  columns: (1fr,) * letters.len(), row-gutter: 0.45em, align: center,
  ..letters.clusters().map(letter => code-card(letter, calc.min(13mm, room.height - 5mm))),
  ..letters.clusters().map(letter => small(say("card." + card-names.at(letter)))),
))))

#let foot(puzzle) = par(
  leading: 0.3em, box(baseline: 30%, tiles-needed(puzzle.tiles)) + " " + h(1fr) + puzzle-id(puzzle.id),
)

#let wide-puzzle(puzzle) = layout(panel => {
  let roomy = panel.width > 12cm
  let slots = layout(room => {
    fit(rest: if roomy { reminder(puzzle.cards) }, slot-rows(puzzle.slots, room.width, room.height, text.size))
  })
  let body = layout(space => {
    let side = calc.min(space.height, space.width * 0.6)
    grid(
      columns: (side, 1fr), rows: space.height, column-gutter: 1.35em,
      block(height: side, board(puzzle.board)),
      if roomy { filling(0, gap: 0.5em, slots, tiles-needed(puzzle.tiles), align(right, puzzle-id(puzzle.id))) } else {
        slots
      },
    )
  })
  filling(1, puzzle-head(puzzle, aside: goals(puzzle)), body, if not roomy { foot(puzzle) })
})

#let tall-puzzle(puzzle) = layout(space => {
  let roomy = space.width > 12cm
  filling(
    1, gap: 0.55em,
    puzzle-head(puzzle, aside: if roomy { goals(puzzle) }),
    board(puzzle.board),
    slot-rows(puzzle.slots, space.width, space.height * (0.16 + 0.08 * puzzle.slots.len()), text.size),
    if not roomy { goals(puzzle, stacked: false) },
    foot(puzzle),
  )
})

#let answer(answer) = layout(space => filling(
  1, gap: 0.55em,
  puzzle-head(answer + (caption: ""), size: 2.3em, aside: puzzle-id(answer.id)),
  layout(room => grid(
    columns: (calc.min(room.height, room.width * 0.64), 1fr), rows: room.height, column-gutter: 0.9em,
    board(answer.board),
    pad(top: 0.4em, fit(column(
      gap: 1em, display(1.5em, answer.score), small(breakable(answer.caption)), ..answer.notes.map(small),
    ))),
  )),
  {
    // The cards get the same room in every answer, so that the boards on a page are of one size.
    let (height, count) = (5.1 * text.size, answer.program.main.len() + answer.program.function.len())
    let card-height = calc.min(2.35 * text.size, calc.sqrt(space.width.pt() * height.pt() / count) * 1pt)
    block(height: height, width: 100%, fit(program(answer.program, card-height)))
  },
))

#let seat-name(seat) = row(gap: 0.3em, sprite("emblem-" + seat.turtle, 0.95em), display(1.2em, seat.name))

#let seat-card(seat) = card(stroke: thin, inset: 0.45em, grid(
  columns: (auto, 1fr), column-gutter: 0.5em, align: horizon,
  sprite("turtle-" + seat.turtle, 3.3em),
  column(
    gap: 0.42em,
    grid(columns: (1fr, auto), align: horizon, seat-name(seat), small(seat.level)),
    par(leading: 0.4em, text(size: 0.88em, seat.places)),
    if seat.par != none { row(gap: 0.25em, sprite("star", 1em), text(size: 0.88em, seat.par)) },
  ),
))

#let set-up-card(puzzle) = layout(space => {
  let seats(columns) = grid(columns: (1fr,) * columns, gutter: 0.45em, ..puzzle.seats.map(seat-card))
  if space.width > 1.25 * space.height {
    filling(1, gap: 0.5em, puzzle-head(puzzle), layout(room => grid(
      columns: (calc.min(room.height, room.width * 0.56), 1fr), rows: room.height, column-gutter: 5mm,
      board(puzzle.board), fit(most: 1.3, seats(1)),
    )), foot(puzzle))
  } else {
    filling(1, gap: 0.55em, puzzle-head(puzzle), board(puzzle.board), seats(2), foot(puzzle))
  }
})

#let set-up-answer(answer) = {
  let seat(seat) = grid(
    columns: (6em, 1fr), align: horizon, column(gap: 0.45em, seat-name(seat), small(seat.score)),
    if seat.program.function == "" { program(seat.program, 2.3em) } else {
      row(gap: 0.8em, cards(seat.program.main, 2em), program(seat.program + (main: ""), 2em))
    },
  )
  layout(space => grid(
    columns: (space.height, 1fr), rows: space.height, column-gutter: 1.5em,
    board(answer.board),
    filling(
      1, puzzle-head(answer, size: 2.5em),
      fit(most: 1.15, column(gap: 0.9em, ..answer.seats.map(seat), ..answer.notes.map(small))),
      align(right, puzzle-id(answer.id)),
    ),
  ))
}
