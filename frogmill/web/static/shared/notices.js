// Short messages: one that passes, and one that stays in its place.

import { announce, art, el, find, icon } from "./dom.js";
import { t } from "./words.js";

const TOAST_MILLISECONDS = 3500;
const ICONS = { good: "tick", bad: "cross", warning: "warning" };
let timer;

export function toast(text) {
  find("toast").textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => find("toast").replaceChildren(), TOAST_MILLISECONDS);
}

export const spinner = () => el("span", { class: "spinner", "aria-hidden": true });

/** The tone is good, bad, warning, busy or plain. `picture` is a sprite, and `sign` an element, to show instead of the tone's sign. */
export function notice(region, { tone = "plain", picture, sign, title, text, extra }) {
  sign ??= picture === "star" ? icon("star") : picture ? art(picture) : tone === "busy" ? spinner() : icon(ICONS[tone]);
  const words = el("div", {}, title && el("strong", {}, title, " "), text && el("span", {}, text), extra);
  region.className = `notice ${tone}`;
  announce(region, el("span", { class: "sign" }, sign), words);
}

export const compiling = () => ({ tone: "busy", title: t("page.compiling.title"), text: t("page.compiling.text") });
