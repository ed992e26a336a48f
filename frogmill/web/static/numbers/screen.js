// Numbers: the number puzzles, and the ways to bring in one's own. Each task has a desk; see journey/puzzle.js.

import { openFound, puzzleScreen } from "../journey/puzzle.js";
import { addressOf } from "../shared/address.js";
import { find } from "../shared/dom.js";
import { askForPuzzle } from "../shared/opener.js";
import { ask } from "../shared/server.js";
import * as write from "./desk.js";
import { editRound } from "./editor.js";
import * as question from "./question.js";

export const { enter, leave, draw, onKey } = puzzleScreen("numbers", {
  desks: { write, ...Object.fromEntries(question.TASKS.map((task) => [task, question])) },
  request: (round) => ({ round }),
  onOpen: offerProjector,
});

/** It would show a question's answer, or a missing tile. */
function offerProjector({ id, name, question_id, missing }) {
  Object.assign(find("numbers-project"), { href: addressOf("projector", { id, name }), hidden: Boolean(question_id || missing) });
}

async function openOwn(round, signal) {
  const found = await ask("babbage/puzzle", { round }, { signal });
  openFound("numbers", found, found.round.name);
  return found;
}

const openFile = () => askForPuzzle("round", ({ text }, signal) => openOwn(text, signal));
for (const id of ["numbers-edit", "journey-round"]) find(id).addEventListener("click", () => editRound(openOwn));
for (const id of ["numbers-file", "journey-file"]) find(id).addEventListener("click", openFile);
