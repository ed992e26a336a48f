// The address, such as `#play?id=T-…`. It names the screen and holds its puzzle, and is never sent to the server.

import { find } from "./dom.js";
import { remember, remembered } from "./memory.js";

export function addressOf(screen, fields = {}) {
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value)).toString();
  return `#${screen}${query && "?"}${query.replaceAll("%2F", "/")}`;
}

export function readAddress(hash = location.hash) {
  const [screen, query = ""] = hash.slice(1).split(/\?(.*)/);
  return { screen, fields: Object.fromEntries(new URLSearchParams(query)) };
}

/** Where a screen was left, so that its tab leads back there. */
export const lastAddress = (screen) => remembered(`address.${screen}`, `#${screen}`);

export function keepAddress(screen, fields) {
  const address = addressOf(screen, fields);
  remember(`address.${screen}`, address);
  find(`tab-${screen}`).href = address;
  if (!find(screen).hidden) history.replaceState(null, "", address);
}
