// Spreadsheets going out and coming in. Python writes and reads them.

import { readFile, saveFile, stemOf } from "../shared/files.js";
import { t } from "../shared/words.js";
import { ALL, askAbout, change, numbersOf, pack, place, pupils, readRows, rowsOf } from "./book.js";
import { move, unusedName, write } from "./register.js";

/** `which` is `marks`, `answers` or `empty`. */
export async function saveSheet(which, signal) {
  const week = place.week === ALL ? null : place.week;
  const answers = rowsOf(which === "empty" ? [] : numbersOf(place.week)).map(({ row }) => row);
  const { csv } = await askAbout("marks/csv", { answers, week, sheet: which === "marks" ? which : "answers" }, signal);
  const name = [stemOf(pack.title), week && t("paper.course.week", { n: week }), t(`page.mark.file_names.${which}`)];
  saveFile(`${name.filter(Boolean).join(" - ")}.csv`, csv);
}

/** Rows of one name are one pupil's, unless they answer the same puzzle or none. Gives how many answers were replaced. */
function merge(pupils, rows) {
  const filled = new Map(); // the puzzles that this sheet has given each name
  let replaced = 0;
  for (const [index, row] of rows.entries()) {
    const numbers = Object.keys(row.answers).filter((number) => row.answers[number]);
    const isTaken = (name) => filled.has(name) && (!numbers.length || numbers.some((number) => filled.get(name).includes(number)));
    const name = unusedName(row.name || String(index + 1), [...filled.keys()].filter(isTaken));
    filled.set(name, [...(filled.get(name) ?? []), ...numbers]);
    let pupil = pupils.find((pupil) => pupil.name === name);
    if (!pupil) pupils.push((pupil = { name, booklet: "", answers: {} }));
    pupil.booklet = row.booklet || pupil.booklet;
    move(pupil, pupil.booklet, numbers);
    for (const number of numbers) {
      const before = pupil.answers[pupil.booklet]?.[number];
      if (before && before.trim() !== row.answers[number]) replaced++;
      write(pupil, pupil.booklet, number, row.answers[number]);
    }
  }
  return replaced;
}

/** Adds a sheet to the class, and gives the reader's `notes`, or nothing if the user thinks better of it. */
export async function openSheet(file, signal) {
  const found = await readRows((await readFile(file)).text, false, signal);
  const replaced = merge(structuredClone(pupils()), found.pupils);
  if (replaced && !confirm(t("page.mark.sure_replace", { n: replaced }))) return null;
  change(({ pupils }) => merge(pupils, found.pupils));
  return found;
}
