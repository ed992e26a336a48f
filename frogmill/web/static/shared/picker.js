// Choosing a puzzle: six levels, each with a picture, and a field for a printed ID.

import { addressOf } from "./address.js";
import { art, button, el, icon, range, redraw } from "./dom.js";
import { keepFields } from "./fields.js";
import { toast } from "./notices.js";
import { Latest, ask } from "./server.js";
import { explain, t } from "./words.js";

const SCREEN_OF_KIND = { T: "play", M: "design", N: "numbers", Q: "numbers" };
const PICTURES = {
  turtles: ["turtle", "ice", "stone", "crate", "frog", "jewel"].map((name) => () => art(name)),
  babbage: range(6, 1).map(
    (grade) => () =>
      el(
        "i",
        {},
        range(6).map((bar) => el("span", { class: bar < grade && "on", "--bar": bar })),
      ),
  ),
};

export const levelName = (game, grade) => t("page.level_and_skill", { n: grade, skill: t(`skill.${game}.${grade}`) });

export function showLevels(root, game, current, choose) {
  const level = (picture, index) => {
    const [grade, name] = [index + 1, levelName(game, index + 1)];
    const settings = { "aria-label": name, title: name, "aria-pressed": grade === current, "data-key": grade };
    return button({ class: "level", ...settings, onclick: () => choose(grade) }, picture(), el("b", {}, grade));
  };
  redraw(root, PICTURES[game].map(level));
}

export function addIdField(form) {
  const field = el("input", {
    name: "typed",
    "data-label": "page.id.label",
    "data-hint": "page.id.hint",
    required: true,
    maxlength: 200,
  });
  Object.assign(field, { autocomplete: "off", spellcheck: false, autocapitalize: "characters" });
  form.append(field, el("button", { "data-label": "page.id.open" }, icon("next")));
  keepFields(form).restore();
  const open = async (signal) => {
    const [{ id }] = (await ask("read", { text: field.value }, { signal })).puzzles;
    location.hash = addressOf(SCREEN_OF_KIND[id[0]], { id });
  };
  const isClear = ({ reason }) => ["id.mistyped", "page.error.offline"].includes(reason.code);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    new Latest().run(open, (error) => toast(isClear(error) ? explain(error) : t("page.id.unknown")));
  });
}

/** Call this as a puzzle is asked for, and its result once the puzzle is drawn. A mistyped ID stays, to be mended. */
export function leadTo(title) {
  const origin = document.activeElement.closest(".id-field, .onwards");
  return () => {
    if (!origin) return;
    origin.reset?.();
    // Left in the field, the keys for the cards would type into it, and a button that goes away drops the focus.
    title.focus({ preventScroll: true });
    scrollTo(0, 0);
  };
}
