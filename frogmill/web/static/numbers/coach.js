// What to tell the player about the chain so far.

import { sentences, t } from "../shared/words.js";
import { printed, scoreText } from "./faces.js";

const praise = (title, text) => ({ tone: "good", picture: "engine", title, text, finished: true });
export const tip = (key, values) => ({ message: () => ({ picture: "bulb", text: t(key, values?.()) }) });

/** Lines written after the last card do not spoil a best chain. */
export function isBest(sheet, { best }) {
  const lines = sheet.chain.findLastIndex((line) => line.card !== null) + 1;
  return sheet.cards === best.cards && sheet.bonus === best.bonus && lines === best.lines;
}

export function standing(sheet, puzzle, copied) {
  const { best, round, missing } = puzzle;
  if (!best.cards) return { tone: "warning", text: t("page.numbers.impossible") };
  const found = missing && t("page.numbers.found_tile");
  if (isBest(sheet, puzzle) && copied) return praise(scoreText(best), t("page.numbers.copied"));
  if (isBest(sheet, puzzle)) return { ...praise(found || t("page.numbers.best"), scoreText(best)), picture: "star" };
  const scores = { yours: scoreText(sheet), best: scoreText(best) };
  const text = t(sheet.cards ? "page.numbers.compared" : "page.numbers.nothing_yet", scores);
  if (sheet.cards === sheet.targets.length) return praise(found || t("page.numbers.all", { n: sheet.cards }), text);
  if (!sheet.next.length && sheet.lines)
    return { picture: "engine", title: t("page.numbers.out_of_lines"), text, finished: true };
  const limits = [
    round.largest && t("paper.numbers.largest", { n: round.largest }),
    round.exact_division && t("paper.numbers.exact_division"),
  ];
  const near = round.abilities?.includes("near") && t("page.abilities.near_help");
  return {
    picture: "engine",
    text: sentences(t(missing ? "page.numbers.task_missing" : "page.numbers.task"), ...limits, near),
  };
}

/** The server's hint as advice: `undo` some lines, or write the `hinted` one. */
export function adviceFrom({ take_back, next }) {
  if (take_back) return { ...tip("page.numbers.hint_take_back", () => ({ n: take_back })), undo: true };
  const key = next.sigma ? "page.numbers.hint_sigma" : "page.numbers.hint";
  return { ...tip(key, () => ({ tile: next.tile, move: printed(next.move) })), hinted: next };
}
