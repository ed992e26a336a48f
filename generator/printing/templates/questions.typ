// What a question shows beside its board, and the same with a child's marks as a worked example.
#import "turtles.typ": *

#let marked(body, index, question) = if question.at("picked", default: none) == index { ringed(body) } else { body }

// The cards, or the four ways to face, of which a child circles one.
#let offered(question, height) = if question.offer != "" {
  row(gap: height * 0.3, ..question.offer.clusters().enumerate().map(((index, letter)) => marked(
    if question.task == "predict" { rotate(90deg * index, sprite("turtle", height)) } else { code-card(letter, height) },
    index, question,
  )))
}

#let choices(question, height, one-line: false) = column(gap: height * 0.2, ..question.programs.enumerate().map(((index, rows)) => {
  let label = marked(box(width: 1.5em, align(center, display(1.5em, question.labels.at(index)))), index, question)
  card(stroke: thin, inset: height * 0.14, cells((1.7 * text.size, 1fr), gap: 0.3em, label, program(rows, height, one-line: one-line)))
}))

// As large as lets the longest row lie on one line, or failing that on two.
#let card-height(question, width, least, most) = {
  let longest = calc.max(..question.programs.map(rows => calc.max(rows.main.len(), rows.function.len() + 2)))
  let fitting(lines) = width / (0.81 * calc.ceil(longest / lines))
  calc.min(most, if fitting(1) >= least { fitting(1) } else { calc.max(fitting(2), least) })
}

// `size` scales the cards and gaps, and leaves the words and the slots to write in as they are.
#let asked(question, width, size: 1) = {
  let (em, task) = (text.size * size, question.task)
  let shown = if task == "choose" {
    let room = width - 3.2 * text.size
    // With a function beside its main row, four choices take half the height.
    let beside = room / (0.81 * calc.max(..question.programs.map(rows => rows.main.len() + rows.function.len() + 4)))
    let one-line = question.programs.first().function != "" and beside >= 1.9 * em
    let height = if one-line { calc.min(beside, 2.9 * em) } else { card-height(question, room, 1.9 * em, 2.9 * em) }
    choices(question, height, one-line: one-line)
  } else {
    let most = em * if task == "shorten" { 2.6 } else if question.programs.first().function != "" { 3.3 } else { 4.2 }
    program(question.programs.first(), card-height(question, width, 0.74 * most, most), numbered: task != "shorten")
  }
  column(
    gap: 1.1 * em,
    column(gap: 0.6em, display(1.4em, question.title), par(leading: 0.45em, question.do)),
    shown,
    if question.offer != "" { column(gap: 0.7em, say("paper.tasks." + task + ".then"), offered(question, calc.min(3.6 * em, width / 5))) },
    if task == "shorten" { slot-rows(question.slots, width, 11 * text.size, 0.85 * text.size) },
  )
}

// Where room is short the cards give way first, so that the words can still be read.
#let squeezed(question, width, height) = {
  let fits(size) = measure(asked(question, width, size: size), width: width).height <= height
  asked(question, width, size: if fits(1) { 1 } else if fits(0.8) { 0.8 } else { 0.65 })
}

#let worked(example) = context {
  let height = if example.task == "choose" { 5.5mm } else { 7.5mm }
  let width = if example.task == "shorten" { 50mm } else { 44mm }
  row(gap: 1em, svg(example.board, width: 25mm), box(width: width, if example.task == "choose" {
    text(size: 0.8em, context choices(example, height))
  } else {
    column(
      gap: 0.9em, program(example.programs.first(), height),
      if example.offer != "" { row(gap: 0.6em, arrow, offered(example, height)) },
      if "folded" in example {
        row(arrow, cards(example.folded.main, height), box(width: 34mm, program(example.folded + (main: ""), height * 0.85)))
      },
    )
  }))
}

#let ideas = ideas + ("predict", "choose", "fill", "debug", "shorten").map(task => ("turtles_" + task, worked)).to-dict()
