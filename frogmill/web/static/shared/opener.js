// The dialog that takes a puzzle as pasted text, an ID or a file.

import { button, el, find, redraw } from "./dom.js";
import { keepFields } from "./fields.js";
import { readFile } from "./files.js";
import { Latest } from "./server.js";
import { capital, explain, said, t } from "./words.js";

const reading = new Latest();
const typed = keepFields(find("open-form"));
let take;

/**
 * `use({text, spreadsheet}, signal)` may throw a refusal, which keeps the dialog open with the text still in it.
 * If its result has `notes` on what the reader assumed, they are shown. Given a `source()`, it asks for none.
 */
export function askForPuzzle(purpose, use, source) {
  take = use;
  find("open-title").textContent = t(source ? `page.${purpose}.button` : `page.open.${purpose}.title`);
  find("open-help").textContent = t(`page.open.${purpose}.help`);
  find("open-text").value = find("open-error").textContent = "";
  typed.restore(purpose);
  find("open-form").classList.toggle("given", Boolean(source));
  find("open-dialog").showModal();
  if (source) submit(source);
  else find("open-text").focus();
}

/** For `use` to ask which of several puzzles is meant. Each view is what its button shows. Gives the index. */
export function chooseAmong(question, views, signal) {
  const choices = find("open-choices");
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    const choice = (view, index) => button({ "data-once": true, onclick: () => resolve(index) }, view);
    redraw(choices, el("p", { role: "status" }, question), views.map(choice));
    choices.querySelector("button").focus();
  }).finally(() => choices.replaceChildren());
}

export function showNotes(notes) {
  redraw(
    find("notes-list"),
    notes.map((note) => el("li", {}, capital(said(note)))),
  );
  find("notes-dialog").showModal();
}

function submit(source) {
  find("open-error").textContent = "";
  reading.run(
    async (signal) => {
      const result = await take(await source(), signal);
      typed.forget();
      find("open-dialog").close();
      if (result?.notes?.length) showNotes(result.notes);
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
