// Number puzzles: a chain to write, with or without a missing tile, or a question about a written sheet.
#import "../lessons.typ": *
#import "../numbers.typ": *
#import "../sheets.typ": *

#let words = "paper.how_to.chain."
#let ideas = ideas + sheet-ideas

#let choices(puzzle) = if "choices" in puzzle {
  column(gap: 0.5em, display(1.1em, say("paper.numbers.choose")), par(leading: 0.3em, {
    puzzle.choices.map(choice => box(tile(choice, width: 4.2em, height: 2.6em, fill: white))).join(h(0.35em, weak: true))
  }))
}

#let rules(puzzle) = if puzzle.rules != "" {
  card(stroke: thin, inset: 0.5em, par(leading: 0.45em, text(size: 0.88em, puzzle.rules)))
}

#let scrap = card(height: 100%, stroke: dotted, inset: 0.6em, small(say("paper.invent.working")))

#let wide-puzzle(puzzle) = {
  let given = column(gap: 0.9em, targets(puzzle), tile-grid(puzzle.columns), choices(puzzle))
  let few = puzzle.columns.len() <= 3
  filling(1, puzzle-head(puzzle, aside: goals(puzzle)), grid(
    columns: (if few { 1fr } else { 1.35fr }, 1fr), rows: 100%, column-gutter: 1.9em,
    fit(most: if few { 1.3 } else { 1.1 }, given),
    fit(most: 1.1, rest: scrap, column(gap: 0.7em, sheet(puzzle), rules(puzzle))),
  ), align(right, puzzle-id(puzzle.id)))
}

#let tall-puzzle(puzzle) = layout(space => {
  let roomy = space.width > 12cm
  filling(
    1, gap: 0.55em,
    puzzle-head(puzzle, aside: if roomy { goals(puzzle) }),
    fit(rest: scrap, column(gap: 1em, targets(puzzle), ..if puzzle.columns.len() <= 3 {
      let widths = (0.45fr * puzzle.columns.len(), 1.2fr)
      let both = grid(columns: widths, column-gutter: 1.2em, tile-grid(puzzle.columns), sheet(puzzle))
      (both, choices(puzzle), rules(puzzle))
    } else {
      (tile-grid(puzzle.columns, height: 2.6em), choices(puzzle), rules(puzzle), folded-sheet(puzzle))
    })),
    if not roomy { goals(puzzle, stacked: false) },
    align(right, puzzle-id(puzzle.id)),
  )
})

#let question(puzzle, wide) = layout(space => {
  let roomy = space.width > 12cm
  let ask = flowing(sprite("engine", 2.6em), display(1.25em, puzzle.ask))
  let cards = if puzzle.cards != () { targets(puzzle) }
  let tiles = if puzzle.columns != () { tile-grid(puzzle.columns, height: 2.6em) }
  let sheet = written-sheet(puzzle.sheet)
  let body = if wide {
    grid(
      columns: (if puzzle.columns.len() > 3 { 1.35fr } else { 1fr }, 1fr), rows: 100%, column-gutter: 1.9em,
      fit(most: 1.15, rest: if tiles == none { scrap }, column(gap: 0.9em, ask, cards, mend(puzzle.sheet), tiles, if tiles == none { rules(puzzle) })),
      fit(most: 1.3, rest: if tiles != none { scrap }, column(gap: 0.7em, sheet, if tiles != none { rules(puzzle) })),
    )
  } else {
    let beside = puzzle.columns.len() in (1, 2, 3)
    let middle = if beside { (grid(columns: (0.45fr * puzzle.columns.len(), 1.2fr), column-gutter: 1.2em, tiles, sheet),) } else { (tiles, sheet) }
    fit(rest: scrap, column(gap: 0.8em, ask, cards, ..middle, mend(puzzle.sheet), rules(puzzle)))
  }
  filling(
    1, gap: 0.6em, puzzle-head(puzzle, aside: if roomy { goals(puzzle) }), body,
    if not roomy { goals(puzzle, stacked: false) }, align(right, puzzle-id(puzzle.id)),
  )
})

#let puzzle(puzzle, wide) = if "sheet" in puzzle { question(puzzle, wide) } else if wide { wide-puzzle(puzzle) } else { tall-puzzle(puzzle) }

#let answer(answer) = filling(
  1, gap: 0.5em,
  puzzle-head(answer, size: 2.5em),
  fit(most: 1.15, column(
    gap: 0.7em,
    if "tile" in answer { row(display(1.1em, answer.tile_label), tile(answer.tile, width: 4.2em, height: 2.4em)) },
    ..if "sheet" in answer { (written-sheet(answer.sheet, height: 1.9em),) } else {
      (chain(answer.start, answer.chain), if answer.score != none { display(1.1em, answer.score) })
    },
    ..answer.notes.enumerate().map(((index, note)) => {
      // A wrong line's answer is in the first note, and not on the sheet.
      if index == 0 and "sheet" in answer and answer.sheet.wrong != none { text(size: 0.9em, weight: 700, note) } else { small(note) }
    }),
  )),
  align(right, puzzle-id(answer.id)),
)

#let lesson(page) = {
  let phrase(name) = say(words + name)
  let height = if page.tiles.len() == 3 { 8.6em } else { 7em }
  let taught((face, meaning)) = card(stroke: thin, height: height, align(center, column(
    gap: 0.7em, sample(face), text(size: 0.92em, meaning),
  )))
  set text(size: 14pt)
  fit(column(
    gap: 1.5em,
    page-title(phrase("title"), hues.babbage, note: phrase("aim"), size: 1em),
    points(say-each(words + "steps").enumerate().map(((index, body)) => (step(index + 1, hues.babbage), body))),
    grid(columns: (1fr,) * page.tiles.len(), gutter: 0.8em, ..page.tiles.map(taught)),
    heading-line(say("paper.how_to.example")),
    text(size: 0.88em, grid(
      columns: (auto, 1fr, 1.5fr), column-gutter: 1.6em,
      box(width: 9em, targets(page.example)), tile-grid(page.example.columns, height: 2.75em),
      sheet(page.example, written: page.written, height: 2.6em),
    )),
    card(fill: hues.babbage.pale, stroke: none, inset: 1em, points((
      (display(1em, page.range.first()), page.range.last()), ..goal-points(words, page),
    ))),
  ))
}
