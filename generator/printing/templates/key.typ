// Hints, the answer key and the marking sheet.
#import "theme.typ": *

#let hints(page) = {
  let stronger(hint) = column(
    gap: 0.45em, hint.stronger, if hint.picture != none { template(hint.template).hint-picture(hint.picture) },
  )
  let nudge(hint) = if hint.sketch == none { hint.nudge } else {
    cells((9.5em, 1fr), gap: 0.6em, svg(hint.sketch, width: 100%, height: 6.8em, fit: "contain"), hint.nudge)
  }
  let line(hint) = (numbered(hint, 2.5em), nudge(hint), stronger(hint))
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

// A row for each answer and a column for each pupil, whose name goes sideways above it.
#let summary(page) = layout(space => context {
  let (items, names, box-width) = (page.items, 29mm, space.width / 54)
  let (labels, boxes) = (space.width - page.pupils * box-width, page.pupils * box-width)
  let height = calc.min(7.5mm, (space.height - names) / (items.len() + 1))
  set text(size: if height > 5mm { 9.5pt } else { 8.5pt })
  let (number, level, answer, par) = say-each("paper.summary.columns")
  let first = if items.first().week == none { level }
  let opens(y) = y == 0 or items.at(y).week != items.at(y - 1).week
  let head = (first, number, answer, par).map(label => if label != none { display(0.95em, label) })
  let rows = items.enumerate().map(((y, item)) => (
    if item.week == none { if item.grade != none { str(item.grade) } } else if opens(y) { item.week },
    display(1.1em, str(item.number)), item.answer, item.par,
  ))
  let widest(x) = calc.max(..(head, ..rows).map(row => measure(row.at(x)).width))
  let widths = (widest(0), widest(1), 0pt, calc.min(widest(3), 28mm))
  widths.at(2) = labels - widths.sum() - 10mm
  let on-one-line(body, width) = {
    let size = measure(body)
    box(width: width, if size.width <= width { body } else { scale(width / size.width * 100%, reflow: true, box(width: size.width, body)) })
  }
  let written(row, ..look) = block(width: 100%, height: height, inset: (x: 2mm), ..look, align(horizon, stack(
    dir: ltr, spacing: 2mm, ..row.zip(widths).map(((body, width)) => on-one-line(body, width)),
  )))
  let rule(y) = if opens(y) { firm } else { 0.4pt + soft }
  stack(
    block(width: labels - 3mm, height: names - height, fit(column(
      gap: 2.8mm, display(19pt, page.title), text(size: 9.5pt, column(gap: 0.5em, small(page.note), small(say("paper.summary.how")))),
    ))),
    written(head),
    ..rows.enumerate().map(((y, row)) => written(
      row, stroke: (top: rule(y)), fill: if calc.odd(y) { hues.at(items.at(y).section).pale },
    )),
    written((none, none, display(1.1em, say("paper.summary.total")), none), stroke: (y: firm)),
  )
  place(top + right, line(length: boxes, stroke: thin))
  for x in range(page.pupils + 1) {
    let stroke = if calc.rem(x, 5) == 0 { thin } else { 0.4pt + soft }
    place(top + left, dx: labels + x * box-width, line(length: names + (items.len() + 1) * height, angle: 90deg, stroke: stroke))
  }
})
