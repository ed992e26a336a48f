// Building elements. Text only ever goes in as text nodes, so a name or a title cannot become markup.

const SVG = "http://www.w3.org/2000/svg";

export const find = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function fill(node, settings, children) {
  for (const [name, value] of Object.entries(settings)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (name === "class") node.setAttribute(name, present([value]).join(" "));
    else if (value != null && (value !== false || name.startsWith("aria-"))) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

/** Settings are attributes, `onclick` handlers and `--css` variables. Children that are false or null are left out. */
export const el = (tag, settings = {}, ...children) => fill(document.createElement(tag), settings, children);
export const svg = (tag, settings = {}, ...children) => fill(document.createElementNS(SVG, tag), settings, children);

const artUrl = (name) => `/static/art/${name}.svg`;
export const art = (name, settings = {}) => el("img", { src: artUrl(name), alt: "", draggable: "false", ...settings });
export const icon = (name) =>
  svg("svg", { class: ["icon", name === "star" && name], "aria-hidden": true }, svg("use", { href: `#icon-${name}` }));
export const button = (settings, ...children) => el("button", { type: "button", ...settings }, ...children);

/** Replaces the children. The focus stays on the control with the same `data-key`, so redrawing never loses it. */
export function redraw(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.replaceChildren(...present(children));
  if (key) parent.querySelector(`[data-key="${key}"]`)?.focus({ preventScroll: true });
}

/** A screen reader speaks a live region each time it is redrawn, so the same words stay, unless a button may differ. */
export function announce(region, ...children) {
  const fresh = el("div", {}, children);
  if (fresh.textContent !== region.textContent || fresh.querySelector("button"))
    region.replaceChildren(...fresh.childNodes);
}

export const range = (length, first = 0) => Array.from({ length }, (_, index) => first + index);

/** Whether a key press belongs to a text field or a dialog, and so is no shortcut. */
export const isTyping = (event) =>
  event.target.closest("input:not([type=radio], [type=checkbox]), textarea, select, dialog");
