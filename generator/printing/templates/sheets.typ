// A sheet that is already written, which a question asks about.
#import "numbers.typ": *

// A blank has a dashed edge, as the missing tile has.
#let slot(box, height, size: 1.5em, fill: hue.pale, before: "") = if box.printed != none {
  let words = before + box.printed
  field(display(if words.clusters().len() > 5 or words.contains(han) { 1.05em } else { size }, words), height, fill: fill)
} else {
  let body = if box.written != none { pencil(text(size: if box.written.clusters().len() > 4 { 0.7em } else { 1em }, before + box.written)) }
  let mark = if body == none and before != "" { align(left, pad(left: 0.4em, display(size, before))) } else { body }
  field(mark, height, stroke: (paint: ink, thickness: 1.3pt, dash: (4pt, 2.5pt)))
}

#let written-sheet(sheet, height: 2.6em) = {
  let (debug, fill, back) = ("debug", "fill", "back").map(task => sheet.task == task)
  let widths = (0.9em, ..if fill { (1fr,) }, 1.35fr, 1em, 1.15fr, ..if not fill { (1.7em,) })
  let across(number, tile, move, sign, result, margin, ..settings) = cells(
    widths, gap: 0.3em, ..settings, number, ..if fill { (tile,) }, move, sign, result, ..if not fill { (margin,) },
  )
  let label(name) = small(say("paper.numbers." + name))
  let margin(number) = if back { rotate(-90deg, arrow) } else if debug {
    let mark = if sheet.wrong != none { pencil(if number == sheet.wrong.line { text(weight: 700, "!") } else { text(size: 0.8em, "✓") }) }
    box(width: 1.5em, height: 1.5em, radius: 0.75em, stroke: thin, fill: white, align(center + horizon, mark))
  }
  let line((index, line)) = across(
    small(str(index + 1)), slot(line.tile, height, size: 1.3em), slot(line.move, height, before: if line.sigma { "Σ " } else { "" }),
    display(1.2em, "→"), slot(line.result, height, size: 1.7em, fill: white), margin(index + 1),
  )
  layout(space => align(center, block(width: calc.min(space.width, 24 * text.size), column(
    gap: 0.3em,
    across(none, none, none, none, label("start"), none),
    across(side: bottom, none, label("tile"), label("move"), none, slot(sheet.start, height, size: 1.9em, fill: hue.strong), none),
    ..sheet.lines.enumerate().map(line),
  ))))
}

// The sentence in which the wrong line is named and put right.
#let mend(sheet, height: 2.6em) = if sheet.task == "debug" {
  let blank(name) = box(width: 1.4 * height, slot((printed: none, written: if sheet.wrong != none { str(sheet.wrong.at(name)) }), height))
  let (first, second) = say-each("paper.numbers.mend").map(words => display(1.15em, words))
  par(leading: 0.3em, box(row(first, blank("line"))) + h(0.5em, weak: true) + box(row(second, blank("result"))))
}

#let sheet-example(sheet) = text(size: 0.8em, row(
  gap: 1em, box(width: if sheet.task == "fill" { 14em } else { 12em }, written-sheet(sheet, height: 2em)),
  ..if sheet.task == "debug" { (mend(sheet, height: 2em),) },
))
#let sheet-ideas = (sheet_predict: sheet-example, sheet_debug: sheet-example, sheet_fill: sheet-example, sheet_back: sheet-example)
