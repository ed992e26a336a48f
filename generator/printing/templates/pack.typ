// A batch of pages. Python has already decided what goes on each page, and each fills exactly one.
#import "theme.typ": *
#import "extras.typ"
#import "front.typ"
#import "game.typ"
#import "key.typ"
#import "lessons.typ"
#import "plans.typ"
#import "turtles.typ"

#set document(date: none)
#set text(
  font: text-fonts, size: 10.5pt, fill: ink, lang: say("paper.lang"), region: say("paper.region"),
  fallback: false, ligatures: false, hyphenate: false,
)
// Chinese characters stand taller than capitals and reach below the line.
#show han: set text(top-edge: 0.85em, bottom-edge: -0.1em)
#set par(leading: 0.6em)
#set block(spacing: 0pt)

// Boards with squares of a fixed size cannot shrink, so what stands above them does if it must.
#let giving-way(body, page, size) = if page.items.all(item => item.square == none) { body } else {
  layout(space => {
    let height(body) = measure(text(size: size, body), width: space.width).height
    let panel(item) = height(turtles.true-board(item.board, item.square)) + height(puzzle-head(item, aside: goals(item))) + 3mm
    let tallest = calc.max(..page.items.filter(item => item.square != none).map(panel))
    let others = 21mm + page.items.len() * (tallest + 7mm) - 7mm // with the heading, the footer and the gaps
    let room = std.page.height - 28mm - others
    if height(body) <= room { body } else { block(height: room, fit(body)) }
  })
}

#let puzzles(page) = {
  let (columns, rows) = page.shape
  let draw = item => template(item.template).puzzle(item, rows > columns)
  let size = ("1": 13pt, "2": 10.5pt, "3": 9pt, "4": 8.5pt, "6": 7.5pt, "8": 7pt).at(str(columns * rows))
  filling(
    2, gap: 4mm,
    if page.heading != none {
      grid(
        columns: (auto, 2fr, 1fr), column-gutter: (if page.heading == "" { 0mm } else { 6mm }, 6mm),
        align: bottom,
        box(height: 15pt, display(22pt, page.heading)),
        writing-line(say("paper.name")), writing-line(say("paper.date")),
      )
    },
    if page.ideas != () { giving-way(lessons.new-ideas(page.ideas, hues.at(page.section)), page, size) },
    text(size: size, panels(page.items.map(draw), columns, rows)),
  )
}

#let ideas(page) = lessons.ideas-page(page, if "rest" in page {
  layout(space => if space.height > 125mm { pad(top: 3mm, extras.fillers.at(page.rest.layout)(page.rest)) })
})

#let layouts = (
  cover: front.cover, chart: front.chart, ideas: ideas, puzzles: puzzles,
  lesson: page => template(page.template).lesson(page), hints: key.hints, answers: key.answers, summary: key.summary,
  kit-board: extras.kit-board, kit-pieces: extras.kit-pieces, kit-cards: extras.kit-cards,
  overview: plans.overview, plan: plans.plan, certificate: plans.certificate,
  strips: extras.strips, ..extras.fillers, ..game.layouts,
)

#let footer(sheet) = {
  let mark = if sheet.at("tier", default: none) != none { tier-mark(sheet.tier) }
  if sheet.layout in ("cover", "certificate") { place(bottom + right, mark) } else {
    grid(
      columns: (1fr, auto, auto), align: horizon, column-gutter: 2.5mm,
      text(size: 8pt, fill: soft, own(sheet.footer, sheet.footer)), mark, display(12pt, str(sheet.number)),
    )
  }
}

#for sheet in data.pages {
  page(paper: data.paper, flipped: "landscape" in sheet, margin: 14mm, filling(
    0, gap: 3.5mm, layouts.at(sheet.layout)(sheet), footer(sheet),
  ))
}
