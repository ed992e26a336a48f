// The paper kit, strips of pieces, and the page that fills the back of a sheet.
#import "theme.typ": *
#import "turtles.typ"

#let (kit-cell, large-class) = (21mm, 36)
#let scissors = (paint: soft, thickness: 0.8pt, dash: "dashed")
#let kit-page(page, body) = filling(
  1, gap: 5mm, page-title(page.title, hues.turtles, note: page.note), align(center + top, body),
)

#let kit-board(page) = kit-page(page, svg(page.board, width: kit-cell * page.cells_across))

// A strip of pieces for the printed boards, or a class's worth in a `height`. They touch, so that few cuts part them.
#let piece-rows(strip, width, height: 0pt) = {
  let (side, count) = (strip.square * 1mm, strip.pieces.len())
  let across = calc.min(count, calc.floor(width / side))
  let down = calc.ceil(count / across)
  let piece(name) = if name != "blank" { sprite(name, side * 0.94) }
  let one = block(stroke: 1.2pt + ink, grid(
    columns: (side,) * across, rows: (side,) * down, align: center + horizon,
    stroke: (x, y) => (left: if x > 0 { scissors }, top: if y > 0 { scissors }), ..strip.pieces.map(piece),
  ))
  let many(room, size) = calc.max(1, calc.floor(room / (size * side)))
  let abreast = if height == 0pt { 1 } else { many(width, across) }
  stack(..(stack(dir: ltr, ..(one,) * abreast),) * calc.min(many(height, down), calc.ceil(large-class / abreast)))
}
#let tier-marks(strip) = row(..strip.tiers.map(tier-mark.with(size: 1.1em)))

#let strips(page) = filling(
  2, gap: 4mm,
  page-title(say("paper.strips.title"), hues.turtles, note: page.note),
  if page.strip.tiers != () { row(say("paper.strips.for"), tier-marks(page.strip)) },
  layout(space => align(center, piece-rows(page.strip, space.width, height: space.height))),
)

#let kit-pieces(page) = kit-page(page, column(
  gap: 4mm,
  grid(
    columns: (kit-cell - 1mm,) * 8, rows: kit-cell - 1mm, stroke: scissors, align: center + horizon,
    ..page.sprites.map(name => sprite(name, kit-cell - 3mm)),
  ),
  if page.strips != () { say("paper.strips.in_kit") },
  ..page.strips.map(strip => row(piece-rows(strip, 170mm), tier-marks(strip))),
))

#let kit-cards(page) = kit-page(page, grid(
  columns: (25mm,) * 7, rows: 30.5mm, stroke: scissors, align: center + horizon,
  ..page.cards.clusters().map(letter => turtles.code-card(letter, 28mm)),
))

#let invent-board(page) = layout(space => filling(
  1, gap: 5mm,
  page-title(say("paper.invent.title"), hues.plain, note: say("paper.invent.turtles")),
  turtles.board(page.board),
  align(center, row(gap: 1.2em, ..("turtle", "jewel", "stone", "ice", "crate").map(name => sprite(name, 11mm)))),
  turtles.slot-rows(((label: say("paper.turtles.program"), count: 24, frog: false),), space.width, space.height * 0.19, text.size),
))

#let squared-paper(page) = filling(
  1, gap: 5mm,
  page-title(say("paper.invent.working"), hues.babbage, note: say("paper.invent.babbage")),
  layout(space => align(center, grid(columns: (10mm,) * 18, rows: (10mm,) * calc.floor(space.height / 10mm), stroke: dotted))),
)

#let fillers = (invent-board: invent-board, squared-paper: squared-paper)
