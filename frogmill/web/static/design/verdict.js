// Whether the board is solvable and why not, in the reader's language.

import { cellName, cellsOf, nameOf, pieceOf, spriteOf } from "../shared/cells.js";
import { button, el } from "../shared/dom.js";
import { compiling } from "../shared/notices.js";
import { explain, said, sentences, t } from "../shared/words.js";

const inSentence = (symbol) => (pieceOf(symbol).owner ? nameOf(symbol) : t(`page.tiles.the_${spriteOf(symbol)}`));

/** The tile whose removal makes the board solvable. */
export const mendOf = (check) => check?.remove ?? check?.facts?.find((fact) => fact.kind === "remove");

function mend(check, cells, remove) {
  const found = mendOf(check);
  if (!found) return check.reason && !check.limit && el("p", {}, t("reason.no_one_tile"));
  const values = { tile: t(`word.${found.tile}`), cell: cellName(cells, found.cell) };
  const settings = { class: "mend", "data-once": true, onclick: () => remove(found.cell) };
  return button(settings, t("page.verdict.mend", values));
}

/** The settings for a notice. `study` is the server's latest line, or has the `missing` piece or an `error`. */
export function verdictOf(study, remove) {
  const { missing, error, check, stage } = study;
  if (missing) return { picture: spriteOf(missing), title: t("page.verdict.missing", { piece: inSentence(missing) }) };
  if (error) return { tone: "warning", text: explain(error) };
  if (stage === "compiling") return compiling();
  if (!check) return { tone: "busy", title: t("page.verdict.checking") };
  const solvable = check.solvable ?? (!check.facts && study.turtles[0]?.plain ? true : null);
  if (solvable === null)
    return { tone: "warning", title: t("page.verdict.unknown"), text: t("page.verdict.unknown_why") };
  const shown = check.facts?.filter(({ kind }) => kind !== "remove") ?? [];
  const facts = shown.map((fact) => el("li", {}, said(fact.messages.text)));
  return {
    tone: solvable ? "good" : "bad",
    title: t(`page.verdict.${solvable ? "solvable" : "unsolvable"}${check.facts ? "_table" : ""}`),
    text: check.reason && sentences(check.messages.explanation, t("page.verdict.stripes")),
    extra: [facts.length > 0 && el("ul", {}, facts), mend(check, cellsOf(study.board), remove)],
  };
}
