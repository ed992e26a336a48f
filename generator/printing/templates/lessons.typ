// How to play, and the short introduction of each new idea.
#import "theme.typ": *
#import "turtles.typ"
#import "numbers.typ"

// A row of cells. Each holds a sprite's name, nothing, or the turtle as an arrow: ^ > v <.
#let strip(side, ..cells) = grid(
  columns: (side,) * cells.pos().len(), rows: side, stroke: 1pt + ink, fill: tint("#fffdf5"), align: center + horizon,
  ..cells.pos().map(cell => {
    let quarters = ("^", ">", "v", "<").position(arrow => arrow == cell)
    if quarters != none { rotate(90deg * quarters, sprite("turtle", side)) } else if cell != "" { sprite(cell, side) }
  }),
)
#let arrow = display(1.4em, "→")
#let before-after(side, before, letter, after) = row(
  gap: side * 0.18, strip(side, ..before), turtles.code-card(letter, side), arrow, strip(side, ..after),
)
#let sum(body) = display(1.35em, body)
#let sample(tile) = numbers.tile(tile, width: 4.3em, height: 2.7em)
#let patron(number, kind: "patron") = text(size: 0.72em, numbers.target((kind: kind, number: number)))

#let idea-picture(name, tiles) = {
  let side = 8mm
  let pictures = (
    stone: () => row(strip(side, ">", "stone", "jewel")),
    laser: () => before-after(side, (">", "", "ice"), "Z", (">", "", "puddle")),
    puddle: () => before-after(side, (">", "puddle"), "F", ("", ">")),
    crate: () => before-after(side, (">", "crate", ""), "F", ("", ">", "crate")),
    frog: () => row(
      gap: 0.4em, box(width: 4.1 * side, turtles.program((main: "XXX", function: "FFL"), side)), arrow,
      box(width: 2.5 * side * 0.7, turtles.cards("FFLFFLFFL", side * 0.7)),
    ),
    cards: () => row(gap: 0.3em, patron("60"), patron("13"), patron("88")),
    subroutine: () => patron("26", kind: "subroutine"),
    bonus: () => row(..(("C", 1), ("D", 2), ("E", 4)).map(((name, points)) => {
      let label = text(size: 0.85em, say("paper.numbers.bonus").replace("{n}", str(points)))
      card(width: auto, inset: 0.5em, fill: hues.babbage.strong, align(center, column(gap: 0.4em, label, sum(name))))
    })),
    become: () => row(sample(tiles.become), sum("81 → 22")),
    copy: () => sample(tiles.copy),
    near: () => row(sum("59"), arrow, patron("60"), display(1.4em, "←"), sum("61")),
    sigma: () => row(sum("Σ"), sample(tiles.add), sum("55 → 65")),
    private: () => row(gap: 0.3em, patron("41"), patron("41")),
    missing: () => sample(tiles.blank),
  )
  pictures.at(name)()
}

#let ideas(names, hue, tiles) = if names.len() > 0 {
  set text(size: 10pt)
  let explanation(name) = column(
    gap: 0.45em,
    row(gap: 0.25em, sprite("bulb", 1.35em), display(1.25em, say("paper.ideas." + name + ".title"))),
    par(leading: 0.5em, say("paper.ideas." + name + ".text")),
  )
  let idea(name) = grid(
    columns: (1fr, auto), column-gutter: 1.2em, align: horizon, explanation(name), idea-picture(name, tiles),
  )
  card(fill: hue.pale, stroke: thin, inset: (x: 1em, y: 0.7em), column(gap: 0.8em, ..names.map(idea)))
}

#let ideas-page(page) = filling(1, gap: 5mm, page-title(say("paper.how_to.ideas"), hues.at(page.game)), fit(
  most: 1.3, column(gap: 3mm, ..page.ideas.map(name => ideas((name,), hues.at(page.game), page.tiles))),
))

#let heading-line(body) = display(1.5em, body)
#let points(items) = grid(
  columns: (auto, 1fr), column-gutter: 0.8em, row-gutter: 0.85em, align: (center + horizon, horizon), ..items.flatten(),
)
#let step(number, hue) = badge(number, hue, size: 1.9em)
#let goal-points(lesson, page) = (
  (tick-box, say(lesson + "success")), ..if page.par { ((sprite("star", 1.7em), say(lesson + "par")),) },
)

#let how-to-turtles(page) = {
  let lesson = "paper.how_to.turtles."
  let move(letter, name, before, after) = card(stroke: thin, height: 14.4em, align(center, column(
    gap: 0.75em,
    turtles.code-card(letter, 4.6em), display(1.3em, say("card." + name)),
    row(gap: 0.3em, strip(2.3em, ..before), arrow, strip(2.3em, ..after)), text(size: 0.92em, say(lesson + name)),
  )))
  set text(size: 13.5pt)
  fit(column(
    gap: 1.8em,
    page-title(say(lesson + "title"), hues.turtles, note: say(lesson + "aim"), size: 1em),
    grid(
      columns: (1fr,) * 3, gutter: 0.8em,
      move("F", "forward", (">", ""), ("", ">")), move("L", "left", ("^",), ("<",)), move("R", "right", ("^",), (">",)),
    ),
    heading-line(say("paper.how_to.example")),
    grid(
      columns: (16em, 1fr), column-gutter: 1.6em, align: horizon,
      svg(page.example.board, width: 100%),
      column(
        gap: 1em,
        grid(
          columns: (auto, 1fr), gutter: 0.55em, align: horizon,
          ..page.example.steps.map(letters => turtles.cards(letters, 2.9em)).zip(say-each(lesson + "steps")).flatten(),
        ),
        row(say(lesson + "write"), display(1.6em, page.example.steps.join().clusters().join(" "))),
      ),
    ),
    card(fill: hues.turtles.pale, stroke: none, inset: 1em, points((
      (sprite("stone", 1.7em), say(lesson + "bump")), (sprite("turtle", 1.9em), say(lesson + "tip")),
      ..goal-points(lesson, page),
    ))),
  ))
}

#let how-to-numbers(page) = {
  let lesson = "paper.how_to.babbage."
  let height = if page.kinds.len() == 3 { 8.6em } else { 7em }
  let kind(kind) = card(stroke: thin, height: height, align(center, column(
    gap: 0.7em, sample(kind.tile), text(size: 0.92em, kind.text),
  )))
  set text(size: 14pt)
  fit(column(
    gap: 1.5em,
    page-title(say(lesson + "title"), hues.babbage, note: say(lesson + "aim"), size: 1em),
    points(say-each(lesson + "steps").enumerate().map(((index, body)) => (step(index + 1, hues.babbage), body))),
    grid(columns: (1fr,) * page.kinds.len(), gutter: 0.8em, ..page.kinds.map(kind)),
    heading-line(say("paper.how_to.example")),
    text(size: 0.88em, grid(
      columns: (auto, 1fr, 1.5fr), column-gutter: 1.6em,
      box(width: 9em, numbers.targets(page.example)), numbers.tile-grid(page.example.columns, height: 2.75em),
      numbers.sheet(page.example, written: page.example.written, height: 2.6em),
    )),
    card(fill: hues.babbage.pale, stroke: none, inset: 1em, points((
      (display(1em, page.range.first()), page.range.last()), ..goal-points(lesson, page),
    ))),
  ))
}

#let how-to-table(page) = {
  let lesson = "paper.how_to.table."
  let player(name) = card(stroke: thin, align(center, column(
    gap: 0.7em, row(sprite("turtle-" + name, 4em), sprite("jewel-" + name, 3.2em)),
    turtles.seat-name((turtle: name, name: say("turtle." + name))),
  )))
  let move(letter, name) = align(center, column(turtles.code-card(letter, 3.6em), display(1.1em, say("card." + name))))
  set text(size: 12.5pt)
  fit(column(
    gap: 1.5em,
    page-title(say(lesson + "title"), hues.table, note: say(lesson + "aim"), size: 1em),
    grid(columns: (1fr,) * 4, gutter: 0.8em, ..("dot", "pi", "beep", "pangle").map(player)),
    points(say-each(lesson + "steps").enumerate().map(((index, body)) => (step(index + 1, hues.table), body))),
    grid(columns: (1fr,) * 5, ..turtles.card-names.pairs().map(pair => move(..pair))),
    align(center, say(lesson + "moves")),
    ideas(("stone", "laser", "crate", "frog"), hues.table, none),
    if page.par { points(((sprite("star", 1.7em), say(lesson + "par")),)) },
  ))
}
