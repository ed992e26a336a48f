// The teacher's pages of a course: the overview, each week's lesson plan, and the certificate.
#import "theme.typ": *
#import "numbers.typ"

#let colon = say("plan.colon")
#let bold(body) = {
  show han: set text(stroke: 0.018em + ink)
  text(weight: 700, body)
}
#let head(body) = display(1.25em, body)
#let lead(label, body) = [#bold(label)#colon#body]
#let prose(..parts) = column(gap: 0.7em, ..parts)
#let listing(marks, items) = grid(
  columns: (auto, 1fr), column-gutter: 0.45em, row-gutter: 0.65em, ..marks.zip(items).flatten(),
)
// Something for each booklet, run on like words.
#let by-booklet(items) = items.map(item => {
  if item.tier != none or item.name != "" { booklet-mark(item) + sym.space.nobreak }
  if item.text.len() < 24 { box(item.text) } else { item.text }
}).join(h(0.9em, weak: true) + sym.zws)

// The parts that `draw` gives, in the first way that fits, spread down the page. A way is a size and `draw`'s arguments.
#let first-to-fit(draw, ..ways) = layout(space => {
  let drawn((size, ..rest), more: 0pt) = text(size: size, column(gap: 0.9em + more, ..draw(..rest)))
  let spare(way) = space.height - measure(drawn(way), width: space.width).height
  let way = ways.pos().find(way => spare(way) >= 0pt)
  if way == none { fit(drawn(ways.pos().last())) } else {
    drawn(way, more: calc.min(3.5mm, spare(way) / draw(..way.slice(1)).len()))
  }
})

#let warm-up-picture(picture) = if "floor" in picture { svg(picture.floor, width: 100%, height: 9.4em, fit: "contain") } else {
  let tile((slot, face)) = column(gap: 0.25em, numbers.tile(face, height: 2.5em), bold(slot))
  grid(
    columns: (1fr,) * 3, gutter: 0.4em, align: center + top,
    ..picture.tiles.map(tile), text(size: 0.8em, numbers.target((kind: "patron", number: picture.card))),
  )
}

#let plan(page) = {
  let hue = hues.at(page.section)
  let source = if page.source.name != "" { booklet-mark(page.source) + if page.source.tier == none { " · " } else { " " } }
  let stage(name, title, body, aside: none) = block(width: 100%, stroke: (top: thin), inset: (top: 0.65em), cells(
    (4.4em, 1fr), gap: 0.7em, side: top,
    card(fill: hue.strong, stroke: if data.save_ink { thin }, inset: (y: 0.45em), align(center, bold(page.minutes.at(name)))),
    prose(pad(top: 0.3em, [#head(title)#h(1fr)#aside]), body),
  ))
  let warm-up = {
    let (steps, picture) = page.warm_up
    // A hidden character of each step puts its number on the same baseline.
    let listed = listing(steps.enumerate(start: 1).map(((n, step)) => bold(str(n)) + box(width: 0pt, hide(step.first()))), steps)
    if picture == none { listed } else {
      cells((1fr, 14em), gap: 1em, side: top, listed, move(dy: -1em, align(center, column(
        gap: 0.4em, warm-up-picture(picture), text(size: 9pt, fill: soft, source + page.warm_up.caption), v(-1.4em),
      ))))
    }
  }
  let answers(items) = lead(say("plan.answer"), if page.source.tier == none { source + items.first().text } else { by-booklet(items) })
  // Only the last few slips have a picture, so that it is large enough to read.
  let slips(items, pictures) = {
    let label(item) = source + bold(item.label)
    let drawn = items.filter(item => item.sketch != none).rev()
    let sketches = drawn.slice(0, calc.min(pictures, drawn.len())).rev().map(item => align(center, column(
      gap: 0.3em, svg(item.sketch, width: 100%, height: 10.5em, fit: "contain"), label(item),
    )))
    cells(
      (1fr, ..(10.5em,) * sketches.len()), gap: 0.6em, side: top,
      prose(lead(say("plan.slips"), page.watch), ..items.map(item => label(item) + h(0.6em) + item.words)), ..sketches,
    )
  }
  let ready = (page.print + if page.pages.len() > 1 { linebreak() } else { " " } + by-booklet(page.pages), ..page.ready, page.warm_up.ready).filter(item => item != none)
  let body(most, pictures) = (
    prose(lead(say("plan.aim"), page.aim), lead(say("plan.new_to_it"), page.rules)),
    grid(
      columns: (1.15fr, 1fr), column-gutter: 1.2em,
      prose(head(say("plan.words")), ..page.words.map(((word, meaning)) => par(hanging-indent: 1em, lead(word, meaning)))),
      prose(head(say("plan.ready")), listing((text(size: 0.62em, tick-box),) * ready.len(), ready)),
    ),
    stage("warm_up", page.warm_up.title, warm-up),
    stage("sheet", say("plan.sheet"), aside: page.key, prose(
      page.sheet.tasks.map(((puzzles, what)) => lead(puzzles, what)).join(" "), page.sheet.text,
      ..page.sheet.more.map(item => by-booklet((item,))),
    )),
    card(fill: hue.pale, stroke: if data.save_ink { dotted }, inset: 0.7em, {
      slips(page.slips.slice(0, calc.min(most, page.slips.len())), pictures)
    }),
    stage("pairs", page.pairs.title, prose(page.pairs.text, answers(page.pairs.answers))),
    stage("closing", say("plan.closing"), prose(
      ..if page.look_back != none { (bold(page.look_back.question), answers(page.look_back.answers)) },
      bold(page.closing.first()), lead(say("plan.expect"), page.closing.last()),
    )),
  )
  set par(leading: 0.52em)
  filling(
    1, gap: 3mm,
    block(inset: (bottom: 1.5mm), stroke: (bottom: firm), grid(
      columns: (auto, 1fr, auto), column-gutter: 2.5mm, align: horizon,
      sprite(hue.sprite, 10mm), display(19pt, page.title), text(size: 9pt, page.subtitle),
    )),
    first-to-fit(body, (10.5pt, 4, 2), (10pt, 4, 2), (9.5pt, 4, 2), (9.5pt, 4, 1), (9pt, 4, 1), (9pt, 4, 0), (9pt, 2, 0)),
    text(size: 9pt, fill: soft, say("plan.untested")),
  )
}

#let overview(page) = {
  let (week, topic, pages) = say-each("plan.overview.columns").map(bold)
  let heads = (week, topic, ..if page.booklets.len() == 1 { (pages,) } else { page.booklets.map(booklet-mark) })
  let weeks(rows, gap) = ledger(
    (auto, 1fr, ..(auto,) * page.booklets.len()), (heads, ..rows), (x: if page.rows.len() > 14 { 0.3em } else { 1em }, y: gap),
    y => (stroke: (bottom: if y == 0 { firm } else { dotted }), fill: if calc.odd(y) { hues.plain.pale }),
  )
  let halves = page.rows.chunks(if page.rows.len() > 14 { calc.ceil(page.rows.len() / 2) } else { 14 })
  let part(part) = prose(head(part.title), ..part.texts.map(each => if type(each) == str { each } else { by-booklet(each) }))
  let body(gap) = (
    cells((1fr,) * halves.len(), gap: 1.2em, side: top, ..halves.map(rows => weeks(rows, gap))), ..page.parts.map(part),
  )
  filling(
    1, gap: 4mm,
    page-title(say("plan.overview.title"), hues.plain, note: say("plan.overview.note"), size: 9.5pt),
    first-to-fit(body, (11pt, 0.55em), (10pt, 0.5em), (9.5pt, 0.4em), (9pt, 0.3em), (9pt, 0.2em)),
  )
}

#let certificate(page) = {
  let words(name) = say("plan.certificate." + name)
  let topics(game) = column(
    gap: 0.9em, display(1.2em, if page.topics.len() > 1 { say("paper.sections." + game.section) } else { words("topics") }),
    box(grid(
      columns: 2, column-gutter: 0.5em, row-gutter: 0.6em, align: left + horizon,
      ..game.skills.map(skill => (sprite("star", 1.2em), skill)).flatten(),
    )),
  )
  let size = if page.title_width <= 44 { 26pt } else { 16pt }
  let inside = align(center, filling(
    0, gap: 12mm,
    fit(align(center + horizon, column(
      gap: 9mm,
      box(row(gap: 8mm, ..page.games.map(game => sprite(hues.at(game).sprite, 36mm)))),
      display(54pt, words("title")),
      column(gap: 20mm, words("awarded"), line(length: 85%, stroke: firm)),
      page.reason, display(size, breakable(page.title)),
      if page.topics != () {
        card(fill: hues.plain.pale, stroke: none, inset: 6mm, text(size: 13pt, grid(
          columns: (1fr,) * page.topics.len(), align: center + top, ..page.topics.map(topics),
        )))
      },
    ))),
    text(size: 12pt, grid(
      columns: (2fr, 3fr), column-gutter: 10mm, writing-line(say("paper.date")), writing-line(words("signed")),
    )),
  ))
  card(height: 100%, inset: 3.5mm, fill: hues.at(page.games.first()).strong, {
    card(height: 100%, inset: (x: 12mm, y: 14mm), stroke: thin, text(size: 15pt, inside))
  })
}
