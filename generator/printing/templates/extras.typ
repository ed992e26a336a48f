// The paper kit, and the page that fills the back of a sheet.
#import "theme.typ": *
#import "turtles.typ"

#let kit-cell = 21mm
#let scissors = (paint: soft, thickness: 0.8pt, dash: "dashed")
#let kit-page(page, body) = filling(
  1, gap: 5mm, page-title(page.title, hues.turtles, note: page.note), align(center + top, body),
)

#let kit-board(page) = kit-page(page, svg(page.board, width: kit-cell * page.cells_across))

#let kit-pieces(page) = kit-page(page, grid(
  columns: (kit-cell - 1mm,) * 8, rows: kit-cell - 1mm, stroke: scissors, align: center + horizon,
  ..page.sprites.map(name => sprite(name, kit-cell - 3mm)),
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
  turtles.slot-rows(((label: say("paper.turtles.program"), count: 24, frog: false),), space.width, 50mm, text.size),
))

#let squared-paper(page) = filling(
  1, gap: 5mm,
  page-title(say("paper.invent.working"), hues.babbage, note: say("paper.invent.babbage")),
  align(center, grid(columns: (10mm,) * 18, rows: (10mm,) * 21, stroke: dotted)),
)
