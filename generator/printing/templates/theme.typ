// The data of this batch of pages, and the colours, type and small parts that every page shares.
// All text arrives as JSON strings, which Typst sets as they are and never reads as markup.
//
// Levels 4 to 6 have a calmer, `senior` look. It is one fact of a document or a page (`look` in pages/writer.py).
// A template gets it by building from `display`, `hues`, `card`, `badge`, `page-title` and `firm`, and by passing any
// radius through `corner`. `sprite` then gives the drawing of that name in art/engravings.py, if there is one, and
// `say("paper.x")` gives the phrase `paper.senior.x`, if there is one. Test `senior` only for a different picture.

#let data = json(bytes(sys.inputs.data))
// Every page carries the same facts about the pack.
#let (games, largest, senior) = data.pages.first()
#let (has-turtles, has-numbers) = ("turtles" in games, "babbage" in games)
// An example's numbers keep to the pack's limit, which is never below 10 in generated puzzles.
#let within-limit(usual, small) = if largest < 99 { small } else { usual }
#let say(code) = data.words.at(code)
// The phrases of a list in the catalogue.
#let say-each(code) = data.words.keys().filter(key => key.starts-with(code + ".")).map(say)

// A kind's template has `puzzle`, `answer` and `lesson`, and `ideas` and `hint-picture` if its puzzles have any.
#let template(name) = {
  import "kinds/" + name + ".typ" as module
  module
}

#let ink = if data.save_ink { black } else { rgb("#1f2d3d") }
#let soft = if data.save_ink { luma(88) } else { rgb("#4d5b6b") } // the palest ink: a photocopier still takes it for black
#let tint(colour) = if data.save_ink { white } else { rgb(colour) }
// Ink is legible on `strong` and `pale`. `deep` is for rules, and white is legible on it.
#let hues = if senior {
  let hue(deep, strong, pale, sprite) = (
    deep: if data.save_ink { ink } else { rgb(deep) }, strong: tint(strong), pale: tint(pale), sprite: sprite,
  )
  (
    turtles: hue("#1f5c57", "#c5d9d4", "#f0f4f3", "mascot"),
    table: hue("#51426e", "#d5cfe0", "#f3f2f6", "mascot"),
    babbage: hue("#7a5520", "#e6d7b3", "#f7f4ec", "engine"),
    plain: hue("#2c4560", "#cdd7e1", "#f1f3f6", if has-numbers { "engine" } else { "mascot" }),
  )
} else { (
  turtles: (strong: tint("#8fdecb"), pale: tint("#e6f7f2"), sprite: "mascot"),
  table: (strong: tint("#d7bcf5"), pale: tint("#f4edfc"), sprite: "turtle-dot"),
  babbage: (strong: tint("#ffdf7e"), pale: tint("#fff7dd"), sprite: "engine"),
  plain: (strong: tint("#c5e2fd"), pale: tint("#edf5fd"), sprite: if has-turtles { "frog" } else { "engine" }),
).pairs().map(((name, hue)) => (name, hue + (deep: ink))).to-dict() }
#let corner(radius) = if senior { radius * 0.12 } else { radius }
#let thin = if senior { 0.6pt } else { 0.8pt } + soft
#let firm = if senior { 0.9pt } else { 1.3pt } + ink
#let dotted = (paint: soft, thickness: 1.1pt, dash: (0.01pt, 3.2pt), cap: "round")

// Atkinson's zero has a slash, which a child may read as an eight, so digits come from Baloo.
#let text-fonts = ((name: "Baloo 2", covers: regex("[0-9→Σ]")), say("paper.font"), "Noto Sans TC", "Baloo 2")

// Noto's signs and quotes are as wide as a Chinese character.
#let senior-fonts = ((name: "Baloo 2", covers: regex("[+−×÷=·‘’“”]")), "Noto Sans TC", "Baloo 2", "Atkinson Hyperlegible")

#let han = regex("\p{Han}+")
#let words-and-gaps = regex("\s+|\p{Han}+|[^\s\p{Han}]+")

// The Chinese font has one weight, so an outline stands in for bold. Its Latin letters are the senior look's.
#let display(size, body, fill: ink) = if senior {
  show han: set text(stroke: 0.018em + fill)
  text(font: senior-fonts, size: 0.86 * size, fill: fill, stroke: 0.028em + fill, body)
} else {
  show han: set text(stroke: 0.022em + ink, size: 0.92em)
  text(font: ("Baloo 2", "Noto Sans TC", "Atkinson Hyperlegible"), weight: 700, size: size, spacing: 125%, body)
}
#let small(body) = text(size: 0.82em, fill: soft, body)
#let puzzle-id(id) = box(text(font: "Atkinson Hyperlegible", size: 7pt, fill: soft, id))

// A user's text, in any of the computer's fonts that it needs.
#let own-fonts = data.pages.map(page => page.fonts).sum()
#let own(words, body) = if words not in own-fonts { body } else {
  let fonts = own-fonts.at(words).map(((family, .., covers)) => (name: family, covers: regex(covers)))
  context text(font: fonts + text.font, body)
}

// A user's text, which may break inside a word too long for its line.
#let breakable(words, leading: 0.4em) = {
  set par(leading: leading)
  let is-long(run) = run.len() > 8 and not run.contains(han)
  let runs = words.matches(words-and-gaps).map(found => found.text)
  own(words, if not runs.any(is-long) { words } else {
    layout(space => for run in runs {
      if is-long(run) and measure(run).width > space.width { run.clusters().map(box).join() } else { run }
    })
  })
}

#let svg(source, ..settings) = image(bytes(source), format: "svg", ..settings)
#let sprite(name, height) = box(svg(data.sprites.at(name), height: height))
// Items side by side, whose text may have to wrap.
#let flowing(gap: 0.5em, ..items) = grid(columns: items.pos().len(), column-gutter: gap, align: horizon, ..items)

// These stand in for `grid` wherever a part is repeated or measured by `fit`. A grid lays each cell out up to three
// times, and Typst cannot reuse that work for an equal cell elsewhere.
#let row(gap: 0.5em, side: horizon, ..items) = {
  stack(dir: ltr, spacing: gap, ..items.pos().map(item => align(side, item)))
}
// A row of cells with these widths. Fractions share what the others leave.
#let cells(widths, ..items, gap: 0pt, inset: 0pt, side: horizon) = {
  let sum(kind, zero) = widths.filter(width => type(width) == kind).sum(default: zero)
  let (spare, shares) = (100% - sum(length, 0pt) - gap * (widths.len() - 1), sum(fraction, 0fr))
  row(gap: gap, side: side, ..items.pos().zip(widths).map(((item, width)) => {
    block(width: if type(width) == fraction { spare * (width / shares) } else { width }, inset: inset, item)
  }))
}
// A table whose `auto` columns are as wide as their widest cell. `look` gives a row's fill and stroke by its index.
#let ledger(columns, rows, inset, look) = context {
  let widest(x) = calc.max(..rows.map(line => measure(line.at(x)).width)) + 2 * inset.x
  let widths = columns.enumerate().map(((x, width)) => if width == auto { widest(x) } else { width })
  stack(..rows.enumerate().map(((y, line)) => block(width: 100%, ..look(y), cells(widths, ..line, inset: inset))))
}
#let column(gap: 0.6em, ..items) = stack(spacing: gap, ..items.pos().filter(item => item != none))
#let card(body, fill: white, stroke: firm, inset: 0.8em, ..settings) = {
  block(width: 100%, radius: corner(3mm), fill: fill, stroke: stroke, inset: inset, ..settings, body)
}
#let arrow = display(1.4em, "→")
#let tick-box = box(width: 1.25em, height: 1.25em, radius: corner(0.25em), stroke: firm, fill: white)
#let writing-line(label) = grid(
  columns: (auto, 1fr), column-gutter: 0.5em, align: bottom, display(1.25em, label), line(length: 100%, stroke: thin),
)

// The body at `most` times its size, or as much smaller as it takes to fit its space. `rest` fills any room left over.
#let fit(body, most: 1.0, rest: none) = layout(space => {
  let needs(factor) = measure(body, width: space.width / factor).height * factor
  let (factor, height) = (most, needs(most))
  while height > space.height + 0.5pt and factor > 0.1 {
    // Smaller text also wraps less, so a body far too tall needs less shrinking than its height suggests.
    let share = space.height / height
    factor *= if share > 0.7 { share * 0.995 } else { calc.sqrt(calc.max(share, 0.01)) }
    height = needs(factor)
  }
  let room = block(width: space.width / factor, height: space.height / factor, body)
  let spare = space.height - height - 4mm
  block(width: space.width, height: space.height, {
    place(top + left, scale(factor * 100%, origin: top + left, room))
    if rest != none and spare > 14mm { place(bottom + left, block(width: 100%, height: spare, rest)) }
  })
})

// Parts one above another that fill their space. The part at index `grow` takes what the others leave.
#let filling(grow, gap: 0.7em, ..parts) = {
  let kept = parts.pos().enumerate().filter(((_, part)) => part != none)
  let rows = kept.map(((index, _)) => if index == grow { 1fr } else { auto })
  grid(columns: 100%, rows: rows, row-gutter: gap, ..kept.map(((_, part)) => part))
}

// With no hue it is left white, to be filled in.
#let badge(number, hue, size: 3.1em) = {
  let solid = senior and hue != none and not data.save_ink
  let size = if senior { 0.88 * size } else { size }
  box(
    height: size, width: size * (1 + 0.22 * calc.max(0, str(number).len() - 2)), radius: if senior { 0pt } else { size / 2 },
    fill: if solid { hue.deep } else if hue == none { white } else { hue.strong }, stroke: if not solid { firm },
    align(center + horizon, display(size * 0.66, str(number), fill: if solid { white } else { ink })),
  )
}

// All that a child sees of a tier.
#let tier-mark(tier, size: 0.9em) = box((
  support: circle(width: size, fill: soft), core: polygon.regular(size: 1.25 * size, vertices: 3, fill: soft),
  stretch: square(size: 0.9 * size, fill: soft),
).at(tier))

#let booklet-mark(booklet, size: 0.8em) = if booklet.tier != none { box(baseline: 0.08em, tier-mark(booklet.tier, size: size)) } else {
  text(weight: 700, size: 1.25 * size, booklet.name)
}

#let pips(level) = row(gap: 0.22em, ..range(6).map(index => {
  let fill = if index < level { ink } else { white }
  if senior { rect(width: 0.3em, height: 0.7em, stroke: 0.5pt + ink, fill: fill) } else { circle(radius: 0.26em, stroke: 0.8pt + ink, fill: fill) }
}))

// Its modules keep one size however crowded the page is, so that a phone can read them. Readers need the clear edge.
#let qr-code(code) = pad(left: 1.5mm, bottom: 0.5mm, link(code.link, svg(code.svg, width: code.modules * 0.4mm)))

// Where the key mixes booklets, each number has its booklet's mark.
#let numbered(puzzle, size) = {
  let number = badge(puzzle.number, hues.at(puzzle.section), size: size)
  if "booklet" in puzzle { row(gap: 0.35em, box(width: 1.4em, align(center, booklet-mark(puzzle.booklet, size: 1.2em))), number) } else { number }
}

#let puzzle-head(puzzle, aside: none, size: 3.1em) = grid(
  columns: (auto, 1fr, auto) + if "qr" in puzzle { (auto,) }, column-gutter: 0.7em, align: horizon,
  numbered(puzzle, size),
  column(
    gap: 0.5em,
    row(display(1.3em, puzzle.level_label), if puzzle.level != none { pips(puzzle.level) }),
    if puzzle.caption != "" { text(size: 0.92em, breakable(puzzle.caption)) },
  ),
  aside,
  ..if "qr" in puzzle { (qr-code(puzzle.qr),) },
)

// What a child ticks: solving the puzzle is the success, and par is the bonus.
#let goals(puzzle, stacked: true) = {
  let marks = ((tick-box, if senior { say("paper.solved") } else { puzzle.goal }),)
  if puzzle.par != none { marks.push((sprite("star", 1.6em), display(1.12em, puzzle.par))) }
  let width = if marks.len() > 1 { 1.6em } else { 1.25em }
  if stacked {
    column(gap: 0.3em, ..marks.map(((mark, words)) => row(gap: 0.4em, block(width: width, align(center, mark)), words)))
  } else {
    let columns = (auto, 1fr, auto, auto).slice(0, 2 * marks.len())
    grid(columns: columns, column-gutter: 0.4em, align: horizon, ..marks.flatten())
  }
}

#let page-title(title, hue, note: none, size: 10.5pt) = {
  let words = column(gap: if senior { 9pt } else { 7pt }, display(23pt, title), if note != none { text(size: size, note) })
  let beside = grid.with(column-gutter: 3.5mm, align: horizon)
  if senior {
    let rules = (top: 2pt + hue.deep, bottom: thin)
    block(width: 100%, stroke: rules, inset: (y: 3mm), beside(columns: (1fr, auto), words, sprite(hue.sprite, 14mm)))
  } else {
    card(fill: hue.pale, stroke: none, inset: (x: 4mm, y: 2mm), beside(columns: (auto, 1fr), sprite(hue.sprite, 16mm), words))
  }
}

// Panels of one size in rows and columns, with dotted lines between them to cut along.
#let panels(items, columns, rows, gap: 7mm) = layout(space => block(width: space.width, height: space.height, {
  let (across, down) = ((space.width + gap) / columns, (space.height + gap) / rows)
  let used = calc.ceil(items.len() / columns)
  for x in range(1, columns) {
    place(dx: x * across - gap / 2, line(length: used * down - gap, angle: 90deg, stroke: dotted))
  }
  for y in range(1, used) { place(dy: y * down - gap / 2, line(length: space.width, stroke: dotted)) }
  let sized = items.map(item => block(width: across - gap, height: down - gap, item))
  stack(spacing: gap, ..sized.chunks(columns).map(line => stack(dir: ltr, spacing: gap, ..line)))
}))
