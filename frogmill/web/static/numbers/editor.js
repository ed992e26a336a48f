// The form for typing in a round. The server reads the fields, so they take whatever a round file does.

import { find } from "../shared/dom.js";
import { Latest } from "../shared/server.js";
import { explain } from "../shared/words.js";

const TYPED = ["start", "lines", "patrons", "subroutine", "private_patron", "jammed", "largest"];
const COLUMNS = [..."ABCDE"];
const form = find("round-form");
const checking = new Latest();
const abilityBoxes = [...form.elements.abilities];
let take;

/** `use(round, signal)` may throw a refusal, which keeps the form open. */
export function editRound(round, use) {
  take = use;
  form.reset();
  for (const name of TYPED) form.elements[name].value = [round[name] ?? []].flat().join(", ");
  for (const name of COLUMNS) form.elements[name].value = round.grid?.[name]?.join("  ") ?? "";
  for (const box of abilityBoxes) box.checked = round.abilities?.includes(box.value);
  form.elements.exact_division.checked = round.exact_division;
  find("round-error").textContent = "";
  find("round-dialog").showModal();
  form.elements.start.select();
}

const filled = (names) =>
  Object.fromEntries(names.map((name) => [name, form.elements[name].value.trim()]).filter(([, text]) => text));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const abilities = abilityBoxes.filter((box) => box.checked).map((box) => box.value);
  const round = {
    ...filled(TYPED),
    abilities,
    exact_division: form.elements.exact_division.checked,
    grid: filled(COLUMNS),
  };
  checking.run(
    async (signal) => {
      await take(round, signal);
      find("round-dialog").close();
    },
    (error) => (find("round-error").textContent = explain(error)),
  );
});
find("round-dialog").addEventListener("close", () => checking.cancel());
