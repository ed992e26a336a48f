// The strip that says how far the engine has loaded.

import { button, el } from "../shared/dom.js";
import { hasWords, t } from "../shared/words.js";

const strip = el("div", { id: "site-loading", hidden: true });
const [words, bar] = [el("span"), el("progress", { "aria-labelledby": "site-loading" })];
const downloads = new Map(); // by engine
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

function show(...children) {
  if (!strip.isConnected) document.body.prepend(strip);
  if (strip.firstChild !== children[0]) strip.replaceChildren(...children);
  strip.hidden = !children.length;
}

/** Once every byte is here the engine has still to start, and nothing can say how long that takes. */
export async function showLoading(engine, loading) {
  await hasWords;
  if (loading) downloads.set(engine, loading);
  else downloads.delete(engine);
  if (!downloads.size) return show();
  const sum = (name) => [...downloads.values()].reduce((bytes, each) => bytes + each[name], 0);
  const [done, total] = [sum("done"), sum("total")];
  if (done < total) bar.value = done / total;
  else bar.removeAttribute("value");
  words.textContent =
    done < total ? t("page.site.loading", { done: megabytes(done), total: megabytes(total) }) : t("page.site.starting");
  show(words, bar);
}

/** Work is kept through a reload, and so is every file that did arrive. */
export async function showFailure() {
  await hasWords;
  const phrase = (code) => el("span", { "data-text": code }, t(code));
  show(phrase("page.site.failed"), button({ onclick: () => location.reload() }, phrase("page.site.retry")));
}
