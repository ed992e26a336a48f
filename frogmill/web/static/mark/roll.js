// The class: its names, and each pupil's booklet.

import { goTo } from "../shared/address.js";
import { button, el, find, icon, redraw } from "../shared/dom.js";
import { toast } from "../shared/notices.js";
import { Latest, Refusal } from "../shared/server.js";
import { bookletName, dotted, explain, t } from "../shared/words.js";
import { addressWith, bookletChoice, booklets, change, pack, pupils, readRows } from "./book.js";
import { assign, classOf, unusedName } from "./register.js";

const MOST_PUPILS = 200;
const MOST_NAMED = 3; // more repeats than this are the same list, pasted again
const LONGEST_NAME = 60;
const adding = new Latest();

const tidy = (name) => [...name.replace(/\s+/g, " ").trim()].slice(0, LONGEST_NAME).join("");
const namesOf = (pupils) => pupils.map(({ name }) => name);

/** A name to a line, perhaps with its booklet, or all on one line with commas. */
async function readTyped(signal) {
  const typed = find("mark-names").value.trim();
  const text = typed.includes("\n") ? typed : typed.replace(/[,，、;；]/g, "\n");
  return text.trim() ? (await readRows(text, true, signal)).pupils : [];
}

/** Sets are dealt round the class, and tiers start in the middle. Names that are there already are passed over. */
async function addTyped(signal) {
  const [rows, known, all] = [await readTyped(signal), namesOf(pupils()), booklets()];
  const added = rows.filter(({ name }) => tidy(name) && !known.includes(tidy(name)));
  if (added.length && known.length + added.length > MOST_PUPILS) throw new Refusal({ code: "page.mark.too_many", params: { most: MOST_PUPILS } });
  change((kept) => {
    for (const { name, booklet } of added) {
      const usual = all.includes("core") ? "core" : all[kept.pupils.length % all.length];
      kept.pupils.push({ name: unusedName(tidy(name), namesOf(kept.pupils)), booklet: booklet || usual, answers: {} });
    }
    kept.typed = "";
  });
  draw();
  const repeated = known.filter((name) => rows.some((row) => tidy(row.name) === name));
  if (repeated.length && repeated.length <= MOST_NAMED) toast(t("page.mark.already", { names: repeated.join(t("page.comma")) }));
}

function pupilView({ name, booklet, answers }, index) {
  const edit = (action) => (change(({ pupils }) => pupils[index] && action(pupils)), draw());
  const rename = ({ target }) =>
    change(({ pupils }) => {
      const others = namesOf(pupils.filter((_, other) => other !== index));
      target.value = pupils[index].name = unusedName(tidy(target.value) || name, others);
    });
  const hasAnswers = Object.values(answers).flatMap(Object.values).length > 0;
  const remove = () => (!hasAnswers || confirm(t("page.mark.sure_remove", { name }))) && edit((pupils) => pupils.splice(index, 1));
  return el(
    "li",
    {},
    el("input", { value: name, maxlength: LONGEST_NAME, autocomplete: "off", spellcheck: "false", "aria-label": t("paper.name"), onchange: rename }),
    bookletChoice(booklet, `pupil-${index}`, (chosen) => edit((pupils) => assign(pupils[index], chosen))),
    button({ class: "quiet", "data-once": true, "aria-label": t("page.pack.remove", { name }), onclick: remove }, icon("cross")),
  );
}

export function draw() {
  const legend = booklets().length > 1 && el("li", { class: "aside" }, t("page.mark.choose_booklets"), " ", dotted(...booklets().map(bookletName)));
  redraw(find("mark-pupils"), pupils().length > 0 && legend, pupils().map(pupilView));
  find("mark-names").value = classOf(pack.key).typed;
}

export const leave = () => adding.cancel();

const add = (work) => adding.run(work, (error) => toast(explain(error)));
find("mark-names").addEventListener("input", ({ target }) => change((kept) => (kept.typed = target.value)));
find("mark-add").addEventListener("click", () => add(addTyped));
find("mark-begin").addEventListener("click", () =>
  add(async (signal) => {
    await addTyped(signal);
    if (pupils().length) goTo(addressWith({ view: "answers" }));
    else find("mark-names").focus();
  }),
);
