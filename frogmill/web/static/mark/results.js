// The class's marks as a grid, with the cells that were not read and what the class found hard. Each leads to its answer.

import { el, find, redraw } from "../shared/dom.js";
import { notice } from "../shared/notices.js";
import { Latest } from "../shared/server.js";
import { bookletName, bookletSign, capital, dotted, explain, t } from "../shared/words.js";
import { VERDICTS, addressWith, askAbout, numbersOf, place, rowsOf, verdictName, verdictSign, weekOf } from "./book.js";

const MOST_FINDINGS = 5;
const marking = new Latest();

const puzzleName = (n) => t("mark.sheet.puzzle", { n });
const linkTo = ({ pupil }, n) => addressWith({ view: "answers", week: weekOf(n), pupil, n });

/** A pupil who changed booklet has a row of answers for each. A cell with nothing in it has not been marked, which is not a blank. */
function gridView(rows, numbers) {
  const rowView = (pupil) => {
    const own = rows.filter((row) => row.pupil === pupil);
    const marks = own.flatMap((row) => row.marks.filter(({ text }) => text).map((mark) => ({ ...mark, booklet: row.booklet })));
    const cellView = (n) => {
      const mark = marks.find(({ number }) => number === n);
      const label = dotted(own[0].name, puzzleName(n), verdictName(mark?.verdict), mark?.why);
      return el("td", {}, el("a", { href: linkTo({ pupil }, n), "aria-label": label, title: label, "data-once": true }, verdictSign(mark?.verdict)));
    };
    const booklets = new Set([...marks.sort((one, next) => one.number - next.number), own[0]].map(({ booklet }) => booklet));
    const name = el("span", {}, el("small", {}, [...booklets].map((booklet) => bookletSign(booklet ?? "?"))), " ", own[0].name);
    const solved = own.reduce((sum, { counts }) => sum + counts.par + counts.right, 0);
    return el("tr", {}, el("th", { scope: "row" }, name), el("td", {}, solved), numbers.map(cellView));
  };
  const heads = [t("paper.name"), t("page.mark.solved"), ...numbers].map((head) => el("th", { scope: "col" }, head));
  return [el("thead", {}, el("tr", {}, heads)), el("tbody", {}, [...new Set(rows.map(({ pupil }) => pupil))].map(rowView))];
}

const section = (title, items) => items.length > 0 && [el("h2", {}, title), el("ul", {}, items.map((item) => el("li", {}, item)))];

function findingsView(rows, { puzzles, topics, slips }) {
  const answerView = (row, { number, text, message, guess }) => [el("a", { href: linkTo(row, number) }, dotted(row.name, puzzleName(number))), el("q", {}, text), guess ?? explain({ reason: message })];
  const answers = (isListed) => rows.flatMap((row) => row.marks.filter(isListed).map((mark) => answerView(row, mark)));
  const hard = (name, { wrong, tried, slip }) => [el("b", {}, name), dotted(t("page.mark.wrong_of", { wrong, tried }), slip)];
  const hardPuzzle = (each) => hard(dotted(puzzleName(each.number), bookletName(each.booklet), capital(t(`task.${each.task}`))), each);
  const first = (items) => items.slice(0, MOST_FINDINGS);
  return [
    section(t("page.mark.unread"), answers(({ verdict }) => verdict === "unread")),
    section(t("mark.report.guessed"), answers(({ guess }) => guess)),
    section(t("page.mark.hard"), puzzles.length ? first(puzzles).map(hardPuzzle) : [t("page.mark.none_wrong")]),
    section(t("page.mark.topics"), topics.length > 1 ? first(topics).map((each) => hard(each.topic, each)) : []),
    section(t("page.mark.slips"), first(slips).map(({ slip, count }) => `${count} × ${slip}`)),
  ];
}

export function draw() {
  const numbers = numbersOf(place.week);
  const asked = rowsOf(numbers);
  find("mark-results").hidden = true;
  notice(find("mark-message"), { tone: "busy", title: t("page.mark.marking") });
  find("mark-message").hidden = false;
  const mark = async (signal) => {
    const { pupils, hard } = await askAbout("marks", { answers: asked.map(({ row }) => row) }, signal);
    const rows = pupils.map((row, index) => ({ ...row, pupil: asked[index].pupil }));
    redraw(find("mark-grid"), gridView(rows, numbers));
    redraw(find("mark-legend"), [...VERDICTS, null].map((verdict) => el("span", {}, verdictSign(verdict), verdictName(verdict))));
    redraw(find("mark-findings"), findingsView(rows, hard));
    [find("mark-message").hidden, find("mark-results").hidden] = [true, false];
  };
  marking.run(mark, (error) => notice(find("mark-message"), { tone: "warning", text: explain(error) }));
}

export const leave = () => marking.cancel();
