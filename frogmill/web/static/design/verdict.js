// Whether the board is solvable and why not, in the reader's language.

import { cellName, nameOf, pieceOf, spriteOf } from "../shared/cells.js";
import { button, el } from "../shared/dom.js";
import { compiling } from "../shared/notices.js";
import { explain, listed, sentences, t } from "../shared/words.js";

const MOST_CELLS_NAMED = 4;
const names = (turtles) => listed(turtles.map((turtle) => t(`names.${turtle.toLowerCase()}`)));
const inSentence = (symbol) => (pieceOf(symbol).owner ? nameOf(symbol) : t(`tiles_inline.${spriteOf(symbol)}`));

/** The tile whose removal makes the board solvable. */
export const mendOf = (check) => check?.remove ?? check?.facts?.find((fact) => fact.kind === "remove");

function reason({ reason, blockers }, cells) {
  const places = blockers.map((cell) => cellName(cells, cell)).sort();
  const key = places.length > MOST_CELLS_NAMED ? "verdict.many_crates" : "verdict.crates";
  return t(`reasons.${reason}`, { crates: t(key, { n: places.length, cells: listed(places) }) });
}

function fact({ kind, turtles, others, program }) {
  const values = { turtles: names(turtles), others: names(others) || t("verdict.another"), program };
  return el("li", {}, t(`facts.${kind}`, { ...values, n: turtles.length - 1 }));
}

function mend(check, cells, remove) {
  const found = mendOf(check);
  if (!found) return check.reason && !check.limit && el("p", {}, t("verdict.no_mend"));
  const values = { tile: t(`tiles_inline.${found.tile}`), cell: cellName(cells, found.cell) };
  return button({ class: "mend", onclick: () => remove(found.cell) }, t("verdict.mend", values));
}

/** The settings for a notice. `study` is the server's latest line, or has the `missing` piece or an `error`. */
export function verdictOf(study, cells, remove) {
  const { missing, error, check, stage } = study;
  if (missing) return { picture: spriteOf(missing), title: t("verdict.missing", { piece: inSentence(missing) }) };
  if (error) return { tone: "warning", text: explain(error) };
  if (stage === "compiling") return compiling();
  if (!check) return { tone: "busy", title: t("verdict.checking") };
  const solvable = check.solvable ?? (!check.facts && study.turtles[0]?.plain ? true : null);
  if (solvable === null) return { tone: "warning", title: t("verdict.unknown"), text: t("verdict.unknown_why") };
  const facts = check.facts?.filter(({ kind }) => kind !== "remove").map(fact) ?? [];
  return {
    tone: solvable ? "good" : "bad",
    title: t(`verdict.${solvable ? "solvable" : "unsolvable"}${check.facts ? "_table" : ""}`),
    text: check.reason && sentences(reason(check, cells), t("verdict.stripes")),
    extra: [facts.length > 0 && el("ul", {}, facts), mend(check, cells, remove)],
  };
}
