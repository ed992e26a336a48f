// The dialog that switches, adds, renames and removes players.

import { art, button, el, find, icon, redraw } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { PICTURES, addPlayer, marks, player, players, removePlayer, rename, starCount, switchTo } from "./players.js";
import { playerName, playerView } from "./stones.js";

const dialog = find("players-dialog");
const LONGEST_NAME = 24;
let editing = null; // the key of the player whose name is being typed
let leaving = null; // the key of the one who is to be removed, if that is confirmed

function become(news = {}) {
  ({ editing = null, leaving = null } = news);
  draw();
  (dialog.querySelector("input, [data-key=stay]") ?? dialog.querySelector("[aria-pressed=true]")).focus();
}

const tool = (name, label, onclick) =>
  button({ class: "quiet", "aria-label": label, title: label, "data-once": true, onclick }, icon(name));

function playerRow(one) {
  const choose = () => (switchTo(one), dialog.close());
  const settings = { class: "player", "aria-pressed": one.key === player().key, "data-once": true, onclick: choose };
  const name = playerName(one);
  return [
    button(settings, playerView(one)),
    tool("pencil", t("page.players.rename", { name }), () => become({ editing: one.key })),
    players().length > 1 && tool("bin", t("page.pack.remove", { name }), () => become({ leaving: one.key })),
  ];
}

function nameRow(one) {
  const field = el("input", {
    value: one.name,
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    placeholder: playerName({ ...one, name: "" }),
    "aria-label": t("paper.name"),
    onfocus: () => field.select(),
    oninput: () => rename(one, field.value),
  });
  const done = el("button", { class: "primary", "aria-label": t("page.open.submit"), "data-once": true }, icon("tick"));
  return el("form", { onsubmit: (event) => (event.preventDefault(), become()) }, art(one.picture), field, done);
}

function leavingRow(one) {
  const remove = () => (removePlayer(one), become());
  return [
    el("p", { role: "alert" }, t("page.players.sure", { name: playerName(one), n: starCount(marks(one)) })),
    button({ "data-once": true, onclick: remove }, t("page.players.remove")),
    button({ class: "primary", "data-key": "stay", "data-once": true, onclick: () => become() }, t("page.cancel")),
  ];
}

function draw() {
  const viewOf = ({ key }) => (key === editing ? nameRow : key === leaving ? leavingRow : playerRow);
  const row = (one) => el("li", {}, viewOf(one)(one));
  redraw(find("players-list"), players().map(row));
  find("players-add").hidden = players().length >= PICTURES.length;
}

/** `onClose` is told whether somebody else is playing now. */
export function showPlayers(onClose) {
  const before = player().key;
  dialog.addEventListener("close", () => onClose(player().key !== before), { once: true });
  dialog.showModal();
  become();
}

find("players-add").addEventListener("click", () => {
  addPlayer();
  become({ editing: player().key });
});
