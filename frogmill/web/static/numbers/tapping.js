// Entering a round by tapping: a picture of the table, and keys for the place that is picked.
// The form's text fields hold the round, so typing and tapping always agree, and the server reads either.

import { art, button, el, find, icon, range, redraw } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { printed, twoDigits } from "./faces.js";

const COLUMNS = [..."ABCDE"];
const ROWS = 4;
const BLANK = "_";
const SIGNS = ["+-", "*/", "=", "swap", "copy", "+", "-", "*", "/"];
const WORDS = ["swap", "copy"]; // tiles with no number
// The field that comes next. A and B are passed over, since the box has them.
const AFTER = { start: "patrons", lines: "patrons", patrons: "subroutine", subroutine: "C", C: "D", D: "E" };
const TILE = /^(?:(\+-|\*\/|[-+*/=])(\d+)|swap|copy)$/;

const signName = (sign) => (WORDS.includes(sign) ? printed(sign) : printed(`${sign}0`).replace(/0+$/, ""));

/** `keep(name)` keeps a field that has been changed. Gives a function to call as the form is shown. */
export function attachTapping(form, keep) {
  let picked; // a place is the `name` of a field and an `index` among its items
  let sign; // for the tile's number
  let digits; // tapped since the place was picked

  const isTile = ({ name }) => COLUMNS.includes(name);
  const items = (name) => form.elements[name].value.match(/[-+*/=±×÷]+\s*\d+|[^\s,;，、]+/g) ?? [];
  const itemAt = ({ name, index }) => (items(name)[index] ?? BLANK).replace(BLANK, "");

  function put(item) {
    const { name, index } = picked;
    const all = range(Math.max(items(name).length, index + 1)).map((at) => (at === index ? item : items(name)[at]));
    form.elements[name].value = (isTile(picked) ? all.map((each) => each || BLANK) : all.filter(Boolean)).join("  ");
    keep(name);
    draw();
  }

  function pick(place) {
    [picked, digits, sign] = [place, "", TILE.exec(itemAt(place))?.[1] ?? SIGNS[0]];
    draw();
  }

  /** Patrons go on until one is left empty. */
  function advance() {
    const { name, index } = picked;
    const goesOn = name === "patrons" ? itemAt(picked) : isTile(picked) && index < ROWS - 1;
    if (goesOn) pick({ name, index: index + 1 });
    else pick(AFTER[name] ? { name: AFTER[name], index: 0 } : picked);
  }

  function tapDigit(digit) {
    digits += digit;
    put((isTile(picked) ? sign : "") + Number(digits));
    if (digits.length === 2) advance();
  }

  function tapSign(tapped) {
    if (WORDS.includes(tapped)) return put(tapped), advance();
    const number = TILE.exec(itemAt(picked))?.[2];
    sign = tapped;
    if (number) put(sign + number);
    else draw();
  }

  function rubOut() {
    digits = "";
    put("");
  }

  function placeView(name, index, label, kind, ...extras) {
    const [place, isPicked] = [{ name, index }, picked.name === name && picked.index === index];
    const item = itemAt(place) || (name === "start" ? form.elements.start.placeholder : "");
    const isPadded = /^\d$/.test(item) && name !== "lines" && !(isPicked && digits);
    const text = TILE.test(item) ? printed(item) : isPadded ? twoDigits(item) : item;
    const spoken = t("page.round.place", { place: label, value: text || t("page.round.empty") });
    const settings = { "aria-label": spoken, "aria-pressed": isPicked, "data-key": `${name} ${index}` };
    const face = el("b", {}, text || (isPicked && isTile(place) && signName(sign)));
    return button({ class: [kind, !text && "vacant"], ...settings, onclick: () => pick(place) }, extras, face);
  }

  function tableView() {
    const group = (name, ...views) =>
      el("div", { class: name }, el("small", {}, t(`page.round.${name}`)), el("div", {}, views));
    const single = (name, kind) => group(name, placeView(name, 0, t(`page.round.${name}`), kind));
    const patron = (index) =>
      placeView("patrons", index, t("page.round.patron", { n: index + 1 }), "target", art("hat"));
    const column = (name) => [
      el("b", {}, name),
      range(ROWS).map((row) => placeView(name, row, name + (row + 1), "slot-tile")),
    ];
    return [
      single("start", "start-number"),
      single("subroutine", "target subroutine"),
      single("lines", "line-count"),
      group("patrons", range(items("patrons").length + 1).map(patron)),
      el("div", { class: "tiles", role: "group", "aria-label": t("page.round.grid") }, COLUMNS.map(column)),
    ];
  }

  function keysView() {
    const key = (name, onclick, settings, face) => button({ "data-key": name, onclick, ...settings }, face);
    const signKey = (each) => {
      const state = { disabled: !isTile(picked), "aria-pressed": isTile(picked) && each === sign };
      const settings = { class: "sign-key", "data-once": WORDS.includes(each), ...state };
      return key(each, () => tapSign(each), settings, signName(each));
    };
    const named = (code) => ({ "aria-label": t(code), title: t(code) });
    const digit = (each) => key(each, () => tapDigit(each), {}, each);
    return [
      SIGNS.map(signKey),
      key("rub", rubOut, named("page.round.rub_out"), icon("eraser")),
      [..."1234567890"].map(digit),
      key("next", advance, { class: "next-key" }, [t("page.round.next"), icon("next")]),
    ];
  }

  function draw() {
    redraw(find("round-table"), tableView());
    redraw(find("round-keys"), keysView());
  }

  function start() {
    pick({ name: "patrons", index: items("patrons").length });
    find("round-table").querySelector("[aria-pressed=true]").focus();
  }

  form.querySelector(".tapping").addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^\d$/.test(event.key)) tapDigit(event.key);
    else if (event.key === "Backspace") rubOut();
  });
  form.addEventListener("input", () => pick({ name: "patrons", index: items("patrons").length }));
  form.addEventListener("reset", () => requestAnimationFrame(start)); // the fields change after the event
  return start;
}
