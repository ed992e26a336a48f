// The dialog that takes a puzzle as pasted text, an ID or a file.

import { find } from "./dom.js";
import { keepFields } from "./fields.js";
import { readFile } from "./files.js";
import { Latest } from "./server.js";
import { explain, t } from "./words.js";

const reading = new Latest();
const typed = keepFields(find("open-form"));
let take;

/** `use({text, spreadsheet}, signal)` may throw a refusal, which keeps the dialog open with the text still in it. */
export function askForPuzzle(purpose, use) {
  take = use;
  find("open-title").textContent = t(`page.open.${purpose}.title`);
  find("open-help").textContent = t(`page.open.${purpose}.help`);
  find("open-text").value = find("open-error").textContent = "";
  typed.restore(purpose);
  find("open-dialog").showModal();
  find("open-text").focus();
}

function submit(source) {
  reading.run(
    async (signal) => {
      await take(await source(), signal);
      typed.forget();
      find("open-dialog").close();
    },
    (error) => (find("open-error").textContent = explain(error)),
  );
}

find("open-form").addEventListener("submit", (event) => {
  event.preventDefault();
  submit(() => ({ text: find("open-text").value }));
});
find("open-choose").addEventListener("click", () => find("open-file").click());
find("open-file").addEventListener("change", ({ target }) => {
  const [file] = target.files;
  if (file) submit(() => readFile(file));
  target.value = "";
});
find("open-dialog").addEventListener("close", () => reading.cancel());
