// The short introduction of each new idea, and the parts that lessons share.
#import "theme.typ": *

// Each idea is its name, the template that has its picture, and the worked example for that picture, if any.
#let new-ideas(ideas, hue) = if ideas.len() > 0 {
  set text(size: 10pt)
  let explanation(name) = column(
    gap: 0.45em,
    row(gap: 0.25em, sprite("bulb", 1.35em), display(1.25em, say("paper.ideas." + name + ".title"))),
    par(leading: 0.5em, say("paper.ideas." + name + ".text")),
  )
  let idea((name, owner, example)) = grid(
    columns: (1fr, auto), column-gutter: 1.2em, align: horizon, explanation(name),
    template(owner).ideas.at(name)(..if example != none { (example,) }),
  )
  card(fill: hue.pale, stroke: if senior { (left: 2pt + hue.deep, rest: if data.save_ink { thin }) } else { thin }, inset: (x: 1em, y: 0.7em), column(gap: 0.8em, ..ideas.map(idea)))
}

#let ideas-page(page, rest) = filling(1, gap: 5mm, page-title(say("paper.how_to.ideas"), hues.at(page.section)), fit(
  most: 1.15, rest: rest, column(gap: 3mm, ..page.ideas.map(idea => new-ideas((idea,), hues.at(page.section)))),
))

#let heading-line(body) = display(1.5em, body)
#let points(items) = grid(
  columns: (auto, 1fr), column-gutter: 0.8em, row-gutter: 0.85em, align: (center + horizon, horizon), ..items.flatten(),
)
#let step(number, hue) = badge(number, hue, size: 1.9em)
// A lesson's phrase, or its form for several jewels if the puzzles that follow have them.
#let rule(code, page) = say(if page.several_jewels and code + "_all" in data.words { code + "_all" } else { code })
#let goal-points(words, page) = (
  ..if page.writing { ((tick-box, rule(words + "success", page)),) },
  ..if page.par { ((sprite("star", 1.7em), say(words + "par")),) },
)
