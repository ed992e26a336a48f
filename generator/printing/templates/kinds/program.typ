// Write the program, or answer a question about one.
#import "../lessons.typ": *
#import "../questions.typ": *

#let words = "paper.how_to.program."

#let reminder(letters) = layout(room => block(height: 100%, align(horizon, grid(
  columns: (1fr,) * letters.len(), row-gutter: 0.45em, align: center,
  ..letters.clusters().map(letter => code-card(letter, calc.min(13mm, room.height - 5mm))),
  ..letters.clusters().map(letter => small(say("card." + card-names.at(letter)))),
))))

// What the child works on, in the space that the board leaves.
#let work(puzzle, roomy) = layout(room => {
  let body = if "task" in puzzle { squeezed(puzzle, room.width, room.height) } else {
    slot-rows(puzzle.slots, room.width, room.height, text.size)
  }
  let offers-cards = puzzle.at("offer", default: "").contains("F")
  fit(rest: if roomy and not offers-cards { reminder(puzzle.cards) }, body)
})

#let wide-puzzle(puzzle) = layout(panel => {
  let roomy = panel.width > 12cm
  let slots = work(puzzle, roomy)
  let body = layout(space => {
    let share = if "task" not in puzzle { 0.6 } else if puzzle.task == "choose" { 0.47 } else { 0.54 }
    let fixed = if puzzle.square != none { true-board(puzzle.board, puzzle.square) }
    let side = if fixed != none { measure(fixed).width } else { calc.min(space.height, space.width * share) }
    grid(
      columns: (side, 1fr), rows: space.height, column-gutter: 1.35em,
      if fixed != none { fixed } else { block(height: side, board(puzzle.board)) },
      if roomy { filling(0, gap: 0.5em, slots, set-up(puzzle), align(right, puzzle-id(puzzle.id))) } else {
        slots
      },
    )
  })
  filling(1, puzzle-head(puzzle, aside: goals(puzzle)), body, if not roomy { foot(puzzle) })
})

#let tall-puzzle(puzzle) = layout(space => {
  let roomy = space.width > 12cm
  filling(
    if puzzle.square == none { 1 } else { 2 }, gap: 0.55em,
    puzzle-head(puzzle, aside: if roomy { goals(puzzle) }),
    if puzzle.square == none { board(puzzle.board) } else { align(center, true-board(puzzle.board, puzzle.square)) },
    if puzzle.square != none { work(puzzle, roomy) } else if "task" in puzzle {
      let rows = 1 + int(puzzle.offer != "") + int(puzzle.programs.first().function != "")
      let share = if puzzle.task in ("choose", "shorten") { 0.4 } else { 0.17 + 0.08 * rows }
      let work = squeezed(puzzle, space.width, space.height * share)
      let needed = measure(work, width: space.width).height
      block(height: calc.max(space.height * share, calc.min(needed, space.height * 0.46)), fit(work))
    } else {
      slot-rows(puzzle.slots, space.width, space.height * (0.16 + 0.08 * puzzle.slots.len()), text.size)
    },
    if not roomy { goals(puzzle, stacked: false) },
    foot(puzzle),
  )
})

#let puzzle(puzzle, wide) = if wide { wide-puzzle(puzzle) } else { tall-puzzle(puzzle) }

#let hint-picture(rows) = program(rows, 2.3em)

#let answer(answer) = layout(space => filling(
  1, gap: 0.55em,
  puzzle-head(answer + (caption: ""), size: 2.3em),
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
  align(right, puzzle-id(answer.id)),
))

#let lesson(page) = {
  let phrase(name) = rule(words + name, page)
  let move(letter, name, before, after) = card(stroke: thin, height: 14.4em, align(center, column(
    gap: 0.75em,
    code-card(letter, 4.6em), display(1.3em, say("card." + name)),
    flowing(gap: 0.3em, strip(2.3em, ..before), arrow, strip(2.3em, ..after)), text(size: 0.92em, phrase(name)),
  )))
  set text(size: 13.5pt)
  fit(column(
    gap: 1.8em,
    page-title(phrase("title"), hues.turtles, note: phrase("aim"), size: 1em),
    grid(
      columns: (1fr,) * 3, gutter: 0.8em,
      move("F", "forward", (">", ""), ("", ">")), move("L", "left", ("^",), ("<",)), move("R", "right", ("^",), (">",)),
    ),
    heading-line(say("paper.how_to.example")),
    grid(
      columns: (16em, 1fr), column-gutter: 1.6em, align: horizon,
      svg(page.board, width: 100%),
      column(
        gap: 1em,
        grid(
          columns: (auto, 1fr), gutter: 0.55em, align: horizon,
          ..page.steps.map(letters => cards(letters, 2.9em)).zip(say-each(words + "steps")).flatten(),
        ),
        flowing(phrase("write"), display(1.6em, page.steps.join().clusters().join(" "))),
      ),
    ),
    card(fill: hues.turtles.pale, stroke: none, inset: 1em, points((
      (sprite("stone", 1.7em), phrase("bump")), (sprite("turtle", 1.9em), phrase("tip")),
      ..goal-points(words, page),
    ))),
  ))
}
