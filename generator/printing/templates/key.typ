// Hints, the answer key and the marking summary.
#import "theme.typ": *

#let hints(page) = {
  let stronger(hint) = column(
    gap: 0.45em, hint.stronger, if hint.picture != none { template(hint.template).hint-picture(hint.picture) },
  )
  let nudge(hint) = if hint.sketch == none { hint.nudge } else {
    cells((9.5em, 1fr), gap: 0.6em, svg(hint.sketch, width: 100%, height: 6.8em, fit: "contain"), hint.nudge)
  }
  let line(hint) = (badge(hint.number, hues.at(hint.section), size: 2.5em), nudge(hint), stronger(hint))
  filling(1, page-title(page.title, hues.plain, note: say("paper.hints.note")), fit(most: 1.15, grid(
    columns: (auto, 1fr, 1.1fr), inset: (x: 0.6em, y: 0.55em), align: horizon,
    stroke: (x, y) => (bottom: if y == 0 { firm } else { thin }, left: if x == 2 { dotted }),
    none, display(1.25em, say("paper.hints.nudge")), display(1.25em, say("paper.hints.stronger")),
    ..page.items.map(line).flatten(),
  )))
}

#let answers(page) = {
  let draw = item => template(item.template).answer(item)
  filling(
    1, gap: 4mm,
    page-title(page.title, hues.at(page.section), note: small(page.note)),
    text(size: 9.5pt, panels(page.items.map(draw), ..page.shape, gap: 6mm)),
  )
}

#let summary(page) = {
  let lines(items) = {
    let head = (..say-each("paper.summary.columns").map(label => display(0.95em, label)), none)
    let rows = items.map(line => (
      display(1.2em, str(line.number)), if line.grade != none { str(line.grade) },
      line.answer, line.par, text(size: 0.75em, tick-box),
    ))
    let look(y) = (
      stroke: if y > 0 { (top: if y == 1 { firm } else { dotted }, bottom: if y == items.len() { dotted }) },
      fill: if calc.odd(y) { hues.at(items.at(y - 1).section).pale },
    )
    ledger((auto, auto, 1fr, auto, auto), (head, ..rows), (x: 0.45em, y: 0.55em), look)
  }
  let halves = if page.items.len() > 32 { page.items.chunks(calc.ceil(page.items.len() / 2)) } else { (page.items,) }
  filling(
    1,
    page-title(page.title, hues.plain, note: small(page.note)),
    fit(
      most: if halves.len() == 1 { 1.15 } else { 1 },
      text(size: 9.5pt, cells((1fr,) * halves.len(), gap: 1.5em, side: top, ..halves.map(lines))),
    ),
  )
}
