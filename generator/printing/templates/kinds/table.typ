// Set-up cards for several turtles.
#import "../lessons.typ": *
#import "../turtles.typ": *

#let words = "paper.how_to.table."

#let seat-name(turtle) = row(gap: 0.3em, sprite("emblem-" + turtle, 0.95em), display(1.2em, say("turtle." + turtle)))

#let seat-card(seat) = card(stroke: thin, inset: 0.45em, grid(
  columns: (auto, 1fr), column-gutter: 0.5em, align: horizon,
  sprite("turtle-" + seat.turtle, 3.3em),
  column(
    gap: 0.42em,
    grid(columns: (1fr, auto), align: horizon, seat-name(seat.turtle), small(seat.level)),
    par(leading: 0.4em, text(size: 0.88em, seat.places)),
    if seat.par != none { flowing(gap: 0.25em, sprite("star", 1em), text(size: 0.88em, seat.par)) },
  ),
))

#let puzzle(puzzle, wide) = layout(space => {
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

#let answer(answer) = {
  let seat(seat) = grid(
    columns: (6em, 1fr), align: horizon, column(gap: 0.45em, seat-name(seat.turtle), small(seat.score)),
    if seat.program.function == "" { program(seat.program, 2.3em) } else {
      flowing(gap: 0.8em, cards(seat.program.main, 2em), program(seat.program + (main: ""), 2em))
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

#let lesson(page) = {
  let phrase(name) = say(words + name)
  let player(name) = card(stroke: thin, align(center, column(
    gap: 0.7em, row(sprite("turtle-" + name, 4em), sprite("jewel-" + name, 3.2em)), seat-name(name),
  )))
  let move(letter, name) = align(center, column(code-card(letter, 3.6em), display(1.1em, say("card." + name))))
  set text(size: 12.5pt)
  fit(column(
    gap: 1.5em,
    page-title(phrase("title"), hues.table, note: phrase("aim"), size: 1em),
    grid(columns: (1fr,) * 4, gutter: 0.8em, ..("dot", "pi", "beep", "pangle").map(player)),
    points(say-each(words + "steps").enumerate().map(((index, body)) => (step(index + 1, hues.table), body))),
    grid(columns: (1fr,) * 5, ..card-names.pairs().map(pair => move(..pair))),
    align(center, phrase("moves")),
    new-ideas(("stone", "laser", "crate", "frog").map(name => (name, "table", none)), hues.table),
    if page.par { points(((sprite("star", 1.7em), phrase("par")),)) },
  ))
}
