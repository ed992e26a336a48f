// The form for a real round, tapped or typed in. The server reads the fields, so they take whatever a round file does.
// It starts from the saved box, never from the puzzle on show. What is typed stays, for the game's next round.

import { find } from "../shared/dom.js";
import { keepFields } from "../shared/fields.js";
import { toast } from "../shared/notices.js";
import { Latest, ask } from "../shared/server.js";
import { explain } from "../shared/words.js";
import { attachTapping } from "./tapping.js";

const TYPED = ["start", "lines", "patrons", "subroutine", "private_patron", "jammed", "largest"];
const COLUMNS = [..."ABCDE"];
const form = find("round-form");
const checking = new Latest();
const abilityBoxes = [...form.elements.abilities];
const typed = keepFields(form);
const startTapping = attachTapping(form, typed.keep);
let take;

const isOn = (field) => (field.type === "checkbox" ? field.checked : field.value.trim());

/** `use(round, signal)` may throw a refusal, which keeps the form open. */
export function editRound(use) {
  take = use;
  const begin = async (signal) => {
    const { lines, grid } = await ask("babbage/box", null, { signal });
    form.elements.lines.defaultValue = lines;
    for (const name of COLUMNS) form.elements[name].defaultValue = grid[name]?.join("  ") ?? "";
    typed.restore();
    const more = find("round-more");
    more.open = [...more.querySelectorAll("input")].some(isOn);
    find("round-error").textContent = "";
    find("round-dialog").showModal();
    startTapping();
  };
  checking.run(begin, (error) => toast(explain(error)));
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
form.addEventListener("reset", () => (find("round-error").textContent = ""));
find("round-dialog").addEventListener("close", () => checking.cancel());
