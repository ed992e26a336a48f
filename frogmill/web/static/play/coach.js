// What to tell the player: how a run went, and which card to lay next.

import { cardName } from "../shared/cards.js";
import { cellName } from "../shared/cells.js";
import { range } from "../shared/dom.js";
import { ask } from "../shared/server.js";
import { t } from "../shared/words.js";
import { placesOf } from "./rows.js";

// A message is a function, so that it is worded again when the language changes.
export const welcome = () => ({ picture: "mascot", text: t("page.play.welcome") });

export function outcome({ won, cards, mistake, steps }, { par, cells }) {
  if (won) {
    const result = cards > par ? "over_par" : cards < par ? "under_par" : "at_par";
    return {
      message: () => ({
        tone: "good",
        picture: "jewel",
        title: t("page.play.won"),
        text: t(`page.play.${result}`, { n: cards, par }),
      }),
    };
  }
  const step = steps[mistake.step];
  const values = { n: mistake.main + 1, cell: step && cellName(cells, step.cell) };
  const tone = mistake.kind === "out_of_cards" ? "plain" : "warning";
  return {
    message: () => ({ tone, picture: "mascot", text: t(`page.mistakes.${mistake.kind}`, values) }),
    wrong: placesOf(mistake),
    blamed: step?.card === "F" ? step.target : null,
  };
}

function layNext(letter, gap, wrong = []) {
  const key = wrong.length ? "page.play.hint_take_back" : `page.play.hint_${gap.row}`;
  const message = () => ({ picture: "bulb", text: t(key, { card: cardName(letter), n: wrong.length }) });
  return { message, ghost: letter, gap, wrong };
}

/** While the cards laid are the start of the answer, the hint follows it, function first. That is the way to par. */
export async function hintFor(program, { id, answer }, rules, signal) {
  const rows = ["function", "main"];
  const row = rows.find((name) => program[name] !== answer[name]);
  if (row && rows.every((name) => answer[name].startsWith(program[name]))) {
    return layNext(answer[row][program[row].length], { row, index: program[row].length });
  }
  const { status, card, take_back } = await ask("turtles/hint", { board: id, ...program, ...rules }, { signal });
  if (!card)
    return {
      message: () => ({ picture: "bulb", text: t(status === "optimal" ? "page.play.hint_go" : "page.play.no_hint") }),
      ready: status === "optimal",
    };
  const kept = program.main.length - take_back;
  const wrong = range(take_back, kept).map((index) => ({ row: "main", index }));
  return layNext(card, { row: "main", index: kept }, wrong);
}
