// The class: its names, and each pupil's booklet.

import { goTo } from "../shared/address.js";
import { button, el, find, icon, redraw } from "../shared/dom.js";
import { toast } from "../shared/notices.js";
import { bookletName, dotted, t } from "../shared/words.js";
import { addressWith, bookletChoice, booklets, change, pack, pupils } from "./book.js";
import { assign, classOf, unusedName } from "./register.js";

const MOST_PUPILS = 200;
const LONGEST_NAME = 60;

const tidy = (name) => [...name.replace(/\s+/g, " ").trim()].slice(0, LONGEST_NAME).join("");
const namesOf = (pupils) => pupils.map(({ name }) => name);

/** A name to a line, or all on one line with commas. */
function namesIn(text) {
  return text.split(text.trim().includes("\n") ? "\n" : /[,，、;；]/).map(tidy).filter(Boolean);
}

/** Sets are dealt round the class, and tiers start in the middle. Names that are there already are passed over. */
function addTyped() {
  const all = booklets();
  change((kept) => {
    const known = namesOf(kept.pupils);
    const names = namesIn(find("mark-names").value).filter((name) => !known.includes(name));
    if (known.length + names.length > MOST_PUPILS) return toast(t("page.mark.too_many", { most: MOST_PUPILS }));
    for (const name of names) {
      const booklet = all.includes("core") ? "core" : all[kept.pupils.length % all.length];
      kept.pupils.push({ name: unusedName(name, namesOf(kept.pupils)), booklet, answers: {} });
    }
    kept.typed = "";
  });
  draw();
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

find("mark-names").addEventListener("input", ({ target }) => change((kept) => (kept.typed = target.value)));
find("mark-add").addEventListener("click", addTyped);
find("mark-begin").addEventListener("click", () => {
  addTyped();
  if (pupils().length && !find("mark-names").value) goTo(addressWith({ view: "answers" }));
  else find("mark-names").focus();
});
