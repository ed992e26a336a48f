// A whole number game: its rules, the pieces to cut out, the score sheets and the teacher's page.
#import "extras.typ": scissors
#import "lessons.typ": points, step
#import "numbers.typ": *

#let phrase(name) = say("paper.game." + name)
#let titled(part, body, note: auto) = filling(
  1, gap: 4mm, page-title(phrase(part + ".title"), hue, note: if note == auto { phrase(part + ".note") } else { note }), body,
)
#let part(name, ..body) = column(gap: 0.8em, display(1.45em, phrase(name)), ..body)
#let steps(name) = points(say-each("paper.game." + name).enumerate().map(((index, body)) => (step(index + 1, hue), body)))
// A user's name for something, made smaller if it would not fit on one line.
#let label(words, body) = layout(space => {
  let body = box(own(words, body))
  scale(calc.min(1, space.width / measure(body).width) * 100%, reflow: true, box(width: measure(body).width, body))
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
  gap: 0.4em, emblem(index, size), label(page.influences.at(index), text(size: 0.85em, page.influences.at(index))),
))

#let rules(page) = titled("rules", fit(most: 1.3, column(
  gap: 1.3em,
  part("rules.set_up", phrase("rules.set_up_text")),
  part("rules.round", steps("rules.steps")),
  part("rules.line", grid(
    columns: (1.25fr, 1fr), column-gutter: 1.5em,
    column(gap: 0.9em, ..say-each("paper.game.rules.line_text")),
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
  let numbers = stack(v(head), ..range(4).map(y => block(height: pitch - 1mm, below: 1mm, align(horizon, display(1.9em, str(y + 1))))).intersperse(v(1mm)))
  let turns = page.players.enumerate().map(((index, _)) => column(small(phrase("board.turn")), display(2.6em, str(index + 1))))
  let dealt = page.columns.filter(of => "round" in of)
  stack(
    spacing: gap,
    grid(
      columns: (margin, ..(width,) * 5), align: center, stroke: (x, _) => if x > 2 { thin },
      numbers, ..page.columns.map(of => strip(of, empty: "round" in of)),
    ),
    grid(
      columns: (margin + 2 * width, ..(width,) * 3), stroke: scissors,
      grid(columns: (1fr, 1fr), rows: (height / 2,) * 2, stroke: scissors, align: center + horizon, ..if turns.len() > 1 { turns }),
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
  block(fill: if not card.spare { hue.pale }, stroke: thin, radius: corner(2mm), inset: 1.2mm, cells((1fr, 1fr), gap: 1mm, ..card.influences.map(index => {
    align(center, column(gap: 1mm, row(gap: 1.5mm, emblem(index, 6mm), tick-box), label(page.influences.at(index), text(size: 8pt, page.influences.at(index)))))
  }))),
)), 4, 5))

#let subroutines(page) = titled("subroutines", cut-out(range(6).map(place => {
  page.hands.zip(page.players).map(((hand, player)) => {
    let card = hand.at(place)
    filling(1, gap: 1.5mm, cells((15mm, 1fr), gap: 1mm, display(28pt, card.number), align(right, column(
      gap: 1.5mm, label(player, display(11pt, player)), text(size: 7.5pt, phrase("scoring.subroutine.term")),
    ))), block(width: 100%, height: 100%, stroke: (top: firm), inset: (top: 1.8mm), fit(column(
      gap: 1.5mm, display(12pt, card.name), text(size: 9.5pt, par(leading: 0.4em, card.text)),
    ))))
  })
}).flatten(), page.hands.len(), 6))

#let round-sheet(round, extra, most) = layout(space => {
  let height = calc.min(9mm, (space.height - 13mm) / most - 0.8mm)
  let across(..items) = cells((4mm, 1fr, 1.1fr, 4mm, 1fr, 1.5fr), gap: 0.8mm, ..items)
  let head(name) = text(size: 7.5pt, fill: soft, name)
  let start = field(if round.start != none { display(15pt, round.start) }, 8mm, stroke: firm, fill: hue.strong)
  let line(number) = {
    let blank = field.with(none, height)
    let (firm, thin) = if number > round.lines { (dotted, dotted) } else { (firm, thin) }
    across(
      head(str(number)), blank(stroke: thin), blank(stroke: thin), display(10pt, "→"), blank(stroke: firm),
      block(width: 100%, height: height, stroke: (bottom: dotted), inset: (bottom: 1mm), if number > round.lines { align(bottom, head(extra)) }),
    )
  }
  column(
    gap: 0.8mm,
    across(box(width: 0pt, box(width: 25mm, display(14pt, round.name))), none, align(right, head(say("paper.numbers.start"))), none, start,
      align(right, row(gap: 1mm, head(phrase("sheet.picked")), box(width: 9mm, field(none, 8mm))))),
    block(height: 3mm, align(center, across(none, ..("tile", "move").map(name => head(say("paper.numbers." + name))), none, head(say("paper.numbers.result")), head(phrase("sheet.took"))))),
    ..range(1, round.lines + round.extra + 1).map(line),
  )
})

#let score-sheet(page) = {
  let most = calc.max(..page.rounds.map(round => round.lines + round.extra))
  let boxes(values) = row(gap: 1.5mm, ..values.map(value => box(width: 7mm, field(text(size: 9pt, value), 5.5mm))))
  let tally(name, body) = (label(name, text(size: 9pt, name)), block(width: 100%, height: 6.5mm, align(horizon, body)), none)
  let scored(name, body) = tally(phrase("sheet." + name), body)
  let table(head, rows) = grid(
    columns: (27mm, 1fr, 12mm), stroke: thin, inset: (x: 1.5mm, y: 0.5mm), align: horizon,
    ..(none, head, phrase("sheet.points")).map(words => grid.cell(stroke: none, inset: (bottom: 1.5mm, left: 1.5mm), text(size: 7.5pt, fill: soft, words))),
    ..rows.flatten(),
  )
  let marks(index) = (cells((5mm, 1fr), gap: 1mm, emblem(index, 4.5mm), tally(page.influences.at(index), none).first()), ..tally("", none).slice(1))
  filling(
    1, gap: 4mm,
    grid(
      columns: (1fr, 1fr), column-gutter: 6mm, align: bottom,
      label(page.player, display(20pt, phrase("sheet.title") + " · " + page.player)), writing-line(say("paper.name")),
    ),
    grid(columns: (1fr, 1fr), rows: (1fr, 1fr), gutter: 5mm, ..page.rounds.map(round => round-sheet(round, page.extra, most))),
    grid(
      columns: (1fr, 1fr), column-gutter: 5mm,
      table(phrase("sheet.tally"), (
        scored("subroutines", boxes(page.subroutines.map(str))),
        ..page.bonuses.map(((name, points)) => tally(name + " · " + say("paper.numbers.bonus").replace("{n}", str(points)), none)),
        scored("late", none),
        scored("debugs", boxes(page.debugs.map(points => "−" + str(points)))),
      )),
      table(phrase("sheet.marks"), (
        ..range(5).map(marks),
        (grid.cell(colspan: 2, stroke: none, align: right + horizon, display(13pt, phrase("sheet.total"))), grid.cell(stroke: 2pt + ink, block(height: 6.5mm))),
      )),
    ),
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
  text(size: 0.9em, column(gap: 0.9em, page.table, ..say-each("paper.game.key.text"))),
  card(stroke: thin, inset: 0.7em, text(size: 0.85em, column(
    ..page.entries.map(entry => own(page.players.first(), entry)), if page.names != none { small(page.names) },
  ))),
)))

#let layouts = (
  game-rules: rules, game-scoring: scoring, game-board: board, game-patrons: patrons, game-subroutines: subroutines,
  game-sheet: score-sheet, game-key: key,
)
