// What to tell the player about the chain so far.

import { sentences, t } from "../shared/words.js";
import { scoreText } from "./faces.js";

/** Lines written after the last card change nothing, so they are not held against the player. */
const usefulLines = (sheet) => sheet.chain.findLastIndex((line) => line.card !== null) + 1;

export function standing(sheet, { best, round, missing }) {
  const score = { ...sheet, lines: usefulLines(sheet) };
  const all = sheet.cards === sheet.targets.length;
  if (!best.cards) return { tone: "warning", text: t("page.numbers.impossible") };
  if (missing && all)
    return {
      tone: "good",
      picture: "engine",
      title: t("page.numbers.found_tile"),
      text: scoreText(score),
      finished: true,
    };
  if (!missing && ["cards", "bonus", "lines"].every((part) => score[part] === best[part])) {
    return { tone: "good", picture: "engine", title: t("page.numbers.best"), text: scoreText(score), finished: true };
  }
  const compared = t("page.numbers.compared", { yours: scoreText(score), best: scoreText(best) });
  if (all)
    return {
      tone: "good",
      picture: "engine",
      title: t("page.numbers.all", { n: sheet.cards }),
      text: compared,
      finished: true,
    };
  if (!sheet.next.length && sheet.lines)
    return { picture: "engine", title: t("page.numbers.out_of_lines"), text: compared, finished: true };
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

/** The best chain's next line, and how many of the player's lines must first be taken back. */
export function hintFor(sheet, { best }) {
  const agrees = (line, index) =>
    ["result", "card", "bonus", "sigma"].every((part) => line[part] === best.chain[index]?.[part]);
  const parting = sheet.chain.findIndex((line, index) => !agrees(line, index));
  const kept = parting < 0 ? sheet.lines : parting;
  return { line: best.chain[kept], takeBack: sheet.lines - kept };
}
