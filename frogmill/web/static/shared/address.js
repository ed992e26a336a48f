// The address, such as `#play?id=T-…`. It names the screen and its puzzle, and is never sent to the server.
// The work on that puzzle is in the store. So a screen keeps an address only once its puzzle has opened.

import { find } from "./dom.js";
import { draft, keepDraft, stored } from "./store.js";

// The browser changes the address a moment before it says so. In between, that address must not be written over.
let followed = location.hash;
addEventListener("hashchange", () => (followed = location.hash));

function show(screen, address, method = "replaceState") {
  if (document.body.dataset.screen !== screen || location.hash !== followed) return;
  history[method]({ kept: true }, "", address);
  followed = location.hash;
}

export function addressOf(screen, fields = {}) {
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value)).toString();
  return `#${screen}${query && "?"}${query.replaceAll("%2F", "/").replaceAll("%2C", ",")}`;
}

/** Follows an address, even the one that the page is at. */
export function goTo(address) {
  const before = location.hash;
  location.hash = address;
  if (location.hash === before) dispatchEvent(new Event("hashchange"));
}

export function readAddress(hash = location.hash) {
  const [screen, query = ""] = hash.slice(1).split(/\?(.*)/);
  return { screen, fields: Object.fromEntries(new URLSearchParams(query)) };
}

/** Where a screen was left, so that its tab leads back there. The first release kept one address for all tabs. */
export function lastAddress(screen) {
  const [name, isSound] = [`address.${screen}`, (address) => address.split("?")[0] === `#${screen}`];
  return draft(name, stored(name, `#${screen}`, isSound), isSound);
}

/** Whether the address was reached by Back, Forward or a reload, and not by a link or by typing. */
export const isRevisit = () => Boolean(history.state?.kept);

/** Going on from one puzzle to another adds to the browser's history, so that Back returns to the first. */
export function keepAddress(screen, fields = {}) {
  const address = addressOf(screen, fields);
  keepDraft(`address.${screen}`, address);
  find(`tab-${screen}`)?.setAttribute("href", address);
  const { id } = readAddress().fields;
  const onwards = isRevisit() && id && fields.id && id !== fields.id;
  show(screen, address, onwards ? "pushState" : "replaceState");
}

/** Wraps the handler for a puzzle that would not open, so that the last good address comes back first. */
export const restoreAddress = (screen, onRefusal) => (error) => {
  const mayBeGood = ["page.error.offline", "page.site.download"].includes(error.reason.code);
  if (!mayBeGood) show(screen, lastAddress(screen));
  onRefusal(error);
};
