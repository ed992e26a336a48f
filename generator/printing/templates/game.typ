// A whole number game: its rules, the pieces to cut out, the score sheets and the teacher's page.
#import "extras.typ": scissors
#import "lessons.typ": points, step
#import "numbers.typ": *

#let phrase(name) = say("paper.game." + name)
#let titled(part, body) = filling(
  1, gap: 4mm, page-title(phrase(part + ".title"), hue, note: phrase(part + ".note")), body,
)
#let part(name, ..body) = column(gap: 0.8em, display(1.45em, phrase(name)), ..body)
#let steps(name) = points(say-each("paper.game." + name).enumerate().map(((index, body)) => (step(index + 1, hue), body)))
// A user's name for something, made smaller if it would not fit on one line.
#let label(words, size, style: (size, body) => text(size: size, body)) = layout(space => {
  let body = style(size, own(words, words))
  let width = measure(body).width
  scale(calc.min(1, space.width / width) * 100%, reflow: true, box(width: width, body))
})

// The influences differ by shape alone, in the order of the game's five names.
#let emblem(index, size) = {
  let spokes(radii) = polygon(fill: ink, ..radii.enumerate().map(((place, radius)) => {
    let turn = 360deg * place / radii.len()
    (size / 2 * (1 + radius * calc.sin(turn)), size / 2 * (1 - radius * calc.cos(turn)))
  }))
  let tenths(..corners) = polygon(fill: ink, ..corners.pos().map(((x, y)) => (x * size / 10, y * size / 10)))
  box(width: size, height: size, place(top + left, (
    spokes((1.05, 0.45) * 5), // a star
    pad(0.15 * size, circle(radius: 0.35 * size, stroke: 0.22 * size + ink)),
    tenths((5, 0), (8.2, 4), (6.8, 4), (9.5, 8), (6, 8), (6, 10), (4, 10), (4, 8), (0.5, 8), (3.2, 4), (1.8, 4)), // a fir
    tenths((1, 0.5), (9.5, 0.5), (7.5, 3.3), (9.5, 6), (2.4, 6), (2.4, 10), (1, 10)), // a flag
    tenths((1.2, 0.5), (8.8, 0.5), (5.6, 5), (8.8, 9.5), (1.2, 9.5), (4.4, 5)), // an hourglass
  ).at(index)))
}
#let influence(page, index, size) = align(center, column(
  gap: 0.4em, emblem(index, size), label(page.influences.at(index), 0.85em),
))

#let rules(page) = titled("rules", fit(most: 1.3, column(
  gap: 1.3em,
  part("rules.set_up", phrase("rules.set_up_text"), if page.players.len() == 1 { strong(phrase("rules.alone")) }),
  part("rules.round", steps("rules.steps")),
  part("rules.line", grid(
    columns: (1.25fr, 1fr), column-gutter: 1.5em,
    column(gap: 0.9em, ..say-each("paper.game.rules.line_text"), if page.unlike_puzzles { strong(phrase("rules.unlike_puzzles")) }),
    text(size: 0.85em, sheet((start: "55", lines: page.example.len()), written: page.example, height: 2.2em)),
  )),
  grid(columns: (1fr,) * page.tiles.len(), gutter: 1em, ..page.tiles.map(((face, meaning)) => {
    align(center, column(sample(face), text(size: 0.88em, meaning)))
  })),
)))

#let terms(rows) = grid(columns: (7.5em, 1fr), column-gutter: 1em, row-gutter: 0.95em, ..rows.map(((term, meaning)) => {
  (display(1.1em, term), meaning)
}).flatten())

#let scoring(page) = titled("scoring", fit(most: 1.3, column(
  gap: 1.3em,
  terms(("subroutine", "patron", "bonus", "mistake", "debug", "end").map(name => {
    (phrase("scoring." + name + ".term"), phrase("scoring." + name + ".text"))
  })),
  pad(left: 8.5em, cells((1fr,) * 5, ..range(5).map(index => influence(page, index, 1.8em)))),
  part("scoring.abilities", phrase("scoring.abilities_text")),
  text(size: 0.95em, terms(page.abilities.map(ability => (ability.name, ability.text)))),
)))

// A round's four tiles are one strip, as large as its place on the board.
#let board(page) = titled("board", layout(space => {
  let (margin, gap) = (9mm, 9mm)
  let (width, height) = ((space.width - margin) / 5, (space.height - gap) / 2)
  let (head, pitch) = (0.16 * height, 0.21 * height)
  let strip(of, empty: false) = block(width: width, height: height, align(center, stack(
    block(height: head, align(horizon, column(
      gap: 0.5em, display(1.7em, of.name), if "round" in of { text(size: 0.8em, of.round + " · " + of.bonus) },
    ))),
    ..if not empty { of.tiles.map(face => block(height: pitch, inset: (x: 2mm, bottom: 2mm), text(size: 15pt, tile(
      face, height: pitch - 2mm, fill: if "round" in of { hue.strong } else { hue.pale },
    )))) },
  )))
  let numbers = stack(v(head), ..("1", "2", "3", "4").map(y => {
    block(height: pitch, inset: (bottom: 2mm), align(horizon, display(1.9em, y)))
  }))
  let turns = range(page.players.len()).map(place => column(phrase("board.turn"), display(4em, str(place + 1))))
  let dealt = page.columns.filter(of => "round" in of)
  stack(
    spacing: gap,
    grid(
      columns: (margin, ..(width,) * 5), align: center, stroke: (x, _) => if x > 2 { thin },
      numbers, ..page.columns.map(of => strip(of, empty: "round" in of)),
    ),
    grid(
      columns: (margin + 2 * width, ..(width,) * 3), stroke: scissors,
      grid(columns: (1fr, 1fr), rows: (height / 2,) * 2, stroke: scissors, align: center + horizon, ..turns),
      ..dealt.map(strip),
    ),
  )
}))

// Cards share their edges, so each cut goes straight across the page.
#let cut-out(cards, columns, rows) = layout(space => grid(
  columns: (space.width / 4,) * columns, rows: space.height / rows, stroke: scissors, inset: 2.5mm, ..cards,
))

#let patrons(page) = titled("patrons", cut-out(page.cards.map(card => filling(
  1, gap: 1mm,
  text(size: 9.5pt, card.label),
  align(center + horizon, display(46pt, card.number)),
  block(
    fill: if not card.spare { hue.pale }, stroke: thin, radius: corner(2mm), inset: 1.2mm,
    cells((1fr, 1fr), gap: 1mm, ..card.influences.map(index => align(center, column(
      gap: 1mm, row(gap: 1.5mm, emblem(index, 6mm), tick-box), label(page.influences.at(index), 8pt),
    )))),
  ),
)), 4, 5))

#let subroutines(page) = titled("subroutines", cut-out(range(6).map(place => {
  page.hands.zip(page.players).map(((hand, player)) => {
    let card = hand.at(place)
    filling(1, gap: 1.5mm, cells((15mm, 1fr), gap: 1mm, display(28pt, card.number), align(right, column(
      gap: 1.5mm, label(player, 11pt, style: display), text(size: 7.5pt, phrase("scoring.subroutine.term")),
    ))), block(width: 100%, height: 100%, stroke: (top: firm), inset: (top: 1.8mm), fit(column(
      gap: 2mm, display(12pt, card.name), text(size: 9.5pt, par(leading: 0.4em, card.text)),
    ))))
  })
}).flatten(), page.hands.len(), 6))

#let prompt(words) = text(size: 7.5pt, fill: soft, words)
#let dotted-line(height, body) = block(
  width: 100%, height: height, stroke: (bottom: dotted), inset: (bottom: 1mm), align(bottom, prompt(body)),
)

// It asks for all that the game file needs. Lines are as tall in every round, of which the longest has `most`.
#let round-sheet(round, extra, most) = layout(space => {
  let height = calc.min(9mm, (space.height - 18mm) / most - 0.8mm)
  let across(..items) = cells((4mm, 1fr, 1.1fr, 4mm, 1fr, 1.5fr), gap: 0.8mm, side: bottom, ..items)
  let (tile, move) = ("tile", "move").map(name => prompt(say("paper.numbers." + name)))
  let line(number) = {
    let is-extra = number > round.lines
    let blank(stroke) = field(none, height, stroke: if is-extra { dotted } else { stroke })
    let middle(body) = block(height: height, align(horizon, body))
    across(
      middle(prompt(str(number))), blank(thin), blank(thin), middle(display(10pt, "→")), blank(firm),
      dotted-line(height, if is-extra { extra }),
    )
  }
  let asked = ("sheet.picked", "scoring.abilities", "board.turn").map(name => dotted-line(6mm, phrase(name)))
  let number = if round.start != none { display(15pt, round.start) } else {
    align(top + left, pad(0.7mm, text(size: 6pt, fill: soft, say("paper.numbers.start"))))
  }
  column(
    gap: 0.8mm,
    cells((20mm, 1.6fr, 1.9fr, 0.85fr), gap: 2mm, side: bottom, pad(bottom: 1mm, display(14pt, round.name)), ..asked),
    v(3mm),
    across(
      none, align(center, tile), align(center, move), none, field(number, 7mm, stroke: firm, fill: hue.strong),
      align(center, prompt(phrase("sheet.took"))),
    ),
    ..range(1, round.lines + round.extra + 1).map(line),
  )
})

#let totals(page) = {
  let boxes(values) = row(gap: 1.5mm, ..values.map(value => box(width: 7mm, field(text(size: 9pt, value), 5mm))))
  let bare = grid.cell.with(stroke: none)
  let table(head, rows, ..last) = grid(
    columns: (29mm, 1fr, 12mm), rows: (4mm, 7mm), stroke: thin, inset: (x: 1.5mm), align: horizon,
    ..(none, phrase(head), phrase("sheet.points")).map(words => bare(prompt(words))),
    ..rows.map(((name, body)) => (name, body, none)).flatten(), ..last,
  )
  let named(name) = label(phrase("sheet." + name), 9pt)
  let bonus((name, points)) = label(name + " · " + say("paper.numbers.bonus").replace("{n}", str(points)), 9pt)
  let marks((index, name)) = cells((5mm, 1fr), gap: 1mm, emblem(index, 4.5mm), label(name, 9pt))
  grid(
    columns: (1fr, 1fr), column-gutter: 5mm,
    table("sheet.tally", (
      (named("subroutines"), boxes(page.subroutines.map(str))),
      ..page.bonuses.map(each => (bonus(each), none)),
      (named("late"), none),
      (named("debugs"), boxes(page.debugs.map(points => "−" + str(points)))),
    )),
    table(
      "sheet.marks", page.influences.enumerate().map(each => (marks(each), none)),
      bare(colspan: 2, align: right + horizon, display(13pt, phrase("sheet.total"))), grid.cell(stroke: 2pt + ink, none),
    ),
  )
}

#let score-sheet(page) = {
  let most = calc.max(..page.rounds.map(round => round.lines + round.extra))
  let rounds = page.rounds.map(round => round-sheet(round, page.extra, most))
  filling(
    1, gap: 3mm,
    grid(
      columns: (auto, 1fr, 1.6fr), column-gutter: (2mm, 6mm), align: bottom,
      display(20pt, phrase("sheet.title") + " ·"), label(page.player, 20pt, style: display),
      writing-line(say("paper.name")),
    ),
    grid(columns: (1fr, 1fr), rows: (1fr, 1fr), column-gutter: 5mm, row-gutter: 3mm, ..rounds),
    totals(page),
  )
}

#let key(page) = titled("key", fit(most: 1.15, column(
  gap: 1.1em,
  grid(columns: (1fr, 1fr), gutter: 1.4em, ..page.rounds.map(round => column(
    gap: 0.55em,
    display(1.35em, round.name),
    text(size: 0.88em, round.facts.join(linebreak())),
    text(size: 0.9em, chain(round.start, round.chain)),
    display(1em, round.score),
    puzzle-id(round.id),
  ))),
  text(size: 0.9em, column(gap: 0.9em, ..page.notes, ..say-each("paper.game.key.text"))),
  card(stroke: thin, inset: 0.7em, text(size: 0.85em, column(
    ..page.entries.map(entry => own(entry, entry)), if page.names != none { small(page.names) },
  ))),
)))

#let layouts = (
  game-rules: rules, game-scoring: scoring, game-board: board, game-patrons: patrons, game-subroutines: subroutines,
  game-sheet: score-sheet, game-key: key,
)
