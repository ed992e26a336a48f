// The board in the making with its undo steps, as the store and the address keep it.

import { keepAddress, lastAddress, readAddress } from "../shared/address.js";
import { cellsOf, lineOf } from "../shared/cells.js";
import { History } from "../shared/history.js";
import { draft, keepDraft } from "../shared/store.js";
import { isNumbered, playersOf } from "./draft.js";
import { USUAL_RULES, rulesAmong, unusualRules } from "./rules.js";

export const FIRST_BOARD = "......../......../......../....*.../......../......../......../>.......";

/** `origin` is the same for all the edits of one board. `uncut` is the board before it was last resized. */
function draftOf(cells, { name, ...fields }) {
  const table = { players: playersOf(cells), numbered: isNumbered(cells), invited: [] };
  const rules = { ...USUAL_RULES, ...rulesAmong(fields) };
  return { cells, uncut: cells, ...table, name: name ?? "", rules, origin: Math.random() };
}

const isDraft = ({ cells, uncut, name, rules, invited }) =>
  [cells, uncut].every((rows) => cellsOf(lineOf(rows))) && typeof name === "string" && rules && Array.isArray(invited);
const fieldsOf = ({ cells, name, rules }) => ({ board: lineOf(cells), name, ...unusualRules(rules) });

const kept = draft("design", null, ({ present, past, future }) => [present, ...past, ...future].every(isDraft));
const { fields: lastTime } = readAddress(lastAddress("design"));

export const drafts = kept
  ? new History(kept.present, kept)
  : new History(draftOf(cellsOf(lastTime.board ?? "") ?? cellsOf(FIRST_BOARD), lastTime));

/** False until there is a board that is newer than any address can be. */
export let hasWork = Boolean(kept);

export function keepWork() {
  keepDraft("design", drafts);
  hasWork = true;
}

export const keepItsAddress = () => keepAddress("design", fieldsOf(drafts.present));

/** Another board takes the place of this one, as a step that can be undone. `fields` are its name and rules. */
export function bringIn(cells, fields) {
  const fresh = draftOf(cells, fields);
  if (JSON.stringify(fieldsOf(fresh)) !== JSON.stringify(fieldsOf(drafts.present))) drafts.change(fresh);
}

/** The name and the rules belong to the board and not to one edit of it, so Undo and Redo leave them alone. */
export function relabel(fields) {
  const { origin } = drafts.present;
  drafts.rewrite((step) => (step.origin === origin ? { ...step, ...fields } : step));
}
