// The cover and a course's progress chart.
#import "theme.typ": *
#import "turtles.typ"
#import "numbers.typ"

#let meadow() = block(width: 100%, height: 84mm, radius: 5mm, clip: true, stroke: firm, fill: tint("#e8f5fe"), {
  let at(x, y, body, turn: 0deg) = place(top + left, dx: x, dy: y, rotate(turn, body))
  let hill(colour, y, rise, fall) = place(curve(
    fill: tint(colour), stroke: firm,
    curve.move((-2%, y)), curve.cubic((30%, rise), (65%, fall), (102%, y - 4mm)),
    curve.line((102%, 90mm)), curve.line((-2%, 90mm)), curve.close(),
  ))
  let number(kind, ..values) = text(size: 13pt, numbers.target((kind: kind, number: within-limit(..values))))
  hill("#dff3cf", 56mm, 62mm, 34mm)
  hill("#c4e8a8", 68mm, 52mm, 82mm)
  let flying = (
    if has-turtles { turtles.code-card("F", 21mm) } else { number("patron", "55", "05") },
    if has-turtles { turtles.code-card("L", 21mm) } else { number("subroutine", "13", "03") },
    if has-numbers { number("patron", "60", "10") } else { turtles.code-card("Z", 21mm) },
    if has-turtles { turtles.code-card("R", 21mm) } else { number("patron", "88", "08") },
    if has-numbers { number("subroutine", "26", "06") } else { turtles.code-card("X", 21mm) },
  )
  let places = ((8%, 12mm, -16deg), (26%, 5mm, -7deg), (45%, 4mm, 2deg), (64%, 5mm, 8deg), (82%, 10mm, 16deg))
  for (body, (x, y, turn)) in flying.zip(places) { at(x, y, body, turn: turn) }
  if has-turtles {
    at(4%, 24mm, sprite("mascot", 60mm))
    at(42%, 53mm, sprite("jewel", 23mm), turn: 8deg)
  }
  if not has-turtles {
    at(12%, 46mm, sprite("hat", 32mm), turn: -10deg)
    at(36%, 29mm, sprite("engine", 53mm))
    at(72%, 43mm, sprite("bulb", 29mm), turn: 10deg)
  } else if has-numbers {
    at(57%, 54mm, sprite("frog", 25mm))
    at(71%, 33mm, sprite("engine", 48mm))
  } else {
    at(59%, 38mm, sprite("frog", 39mm))
    at(83%, 55mm, sprite("crate", 21mm))
    at(84.5%, 38.5mm, sprite("ice", 19mm), turn: 3deg)
  }
})

#let plates() = {
  let left = if has-turtles { "trail_plate" } else { "card_plate" }
  let right = if has-numbers { "gear_plate" } else { "program_plate" }
  block(width: 100%, fill: hues.plain.pale, inset: 5mm, cells((1fr, 1fr), gap: 4mm, ..(left, right).map(name => {
    svg(data.sprites.at(name), width: 100%)
  })))
}

#let level-table(section) = column(
  gap: 0.6em,
  flowing(gap: 0.35em, sprite(hues.at(section.section).sprite, 1.9em), display(1.2em, section.title)),
  grid(
    columns: (auto, 1fr), column-gutter: 0.6em, row-gutter: 0.58em, align: horizon,
    ..section.levels.map(((level, skill)) => (display(1em, level), text(size: 0.92em, skill))).flatten(),
  ),
)

#let contents(entries) = column(
  gap: 0.6em,
  box(height: 1.9em, align(horizon, display(1.2em, say("paper.cover.contents")))),
  grid(
    columns: (1fr, auto), column-gutter: 0.4em, row-gutter: 0.58em, align: (left, right),
    ..entries.map(((title, page)) => (text(size: 0.92em, title), display(1em, str(page)))).flatten(),
  ),
)

#let cover(page) = {
  let size = if page.title_width <= 44 { 46pt } else if page.title_width <= 110 { 30pt } else { 24pt }
  let lists = (..page.sections.map(level-table), contents(page.contents))
  filling(
    1, gap: 7mm,
    if senior { stack(spacing: 1.4mm, line(length: 100%, stroke: 3pt + hues.plain.deep), line(length: 100%, stroke: thin)) },
    fit(align(horizon + if senior { left } else { center }, column(
      gap: 7mm,
      display(size, breakable(page.title)),
      text(size: 14pt, page.subtitle),
    ))),
    if senior { plates() } else { meadow() },
    if page.name_line {
      pad(y: 4mm, text(size: 14pt, grid(
        columns: (2fr, 1fr), column-gutter: 8mm,
        writing-line(say("paper.name")), writing-line(say("paper.cover.class")),
      )))
    },
    card(stroke: thin, inset: 1.1em, grid(columns: (1fr,) * lists.len(), column-gutter: 2em, ..lists)),
    align(center, text(size: 8pt, fill: soft, page.small_print)),
  )
}

#let chart(page) = {
  let puzzle(item) = box(column(
    gap: 0.25em, badge(item.number, none, size: 2.3em),
    if page.par { box(height: 1.4em, if item.par { pad(left: 0.45em, sprite("star", 1.4em)) }) },
  ))
  let note = if page.par { "paper.course.note_par" } else { "paper.course.note" }
  filling(
    2, gap: 5mm,
    page-title(say("paper.course.chart"), hues.plain, note: say(note)),
    pad(top: 3mm, writing-line(say("paper.name"))),
    fit(most: calc.clamp(8 / calc.max(..page.weeks.map(week => week.puzzles.len())), 1, 1.6), grid(
      columns: (auto, 1fr, 9em), inset: 0.6em, align: horizon, stroke: (bottom: dotted),
      ..page.weeks.map(week => (
        column(gap: 0.55em, display(1.4em, week.label), small(week.title)),
        par(leading: 0.5em, week.puzzles.map(puzzle).join(h(0.6em, weak: true))),
        text(size: 0.75em, writing-line(say("paper.date"))),
      )).flatten(),
    )),
  )
}
