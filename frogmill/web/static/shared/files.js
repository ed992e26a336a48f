// What the user opens, saves and copies. Files are read in the browser, so the server never sees a name or a path.

import { el } from "./dom.js";
import { Refusal } from "./server.js";
import { t } from "./words.js";

const MAX_BYTES = 10_000_000;
const LONGEST_NAME = 50;

/** The text of a file. For a picture that frogmill saved, it is the text inside, or else the ID. */
export async function readFile(file) {
  if (file.size > MAX_BYTES) throw new Refusal({ code: "file.too_large" });
  if (file.type === "application/pdf") throw new Refusal({ code: "read.pdf" });
  const bytes = await file.arrayBuffer();
  if (file.type.startsWith("image/")) {
    const picture = new TextDecoder("latin1").decode(bytes);
    const marked = (pattern) => [...picture.matchAll(pattern)].at(-1)?.[1]; // an SVG's title comes before its marks
    const [id, hex] = [marked(/frogmill-board:([-\w]+);/g), marked(/frogmill-text:([\da-f]+);/g)];
    if (!id) throw new Refusal({ code: "page.error.picture" });
    const inside = Uint8Array.from(hex?.match(/../g) ?? [], (pair) => parseInt(pair, 16));
    return { text: new TextDecoder().decode(inside) || id };
  }
  try {
    return { text: new TextDecoder("utf-8", { fatal: true }).decode(bytes), spreadsheet: /\.[ct]sv$/i.test(file.name) };
  } catch {
    throw new Refusal({ code: "file.not_utf8" });
  }
}

/** The title as a file's name that any system takes. */
export function stemOf(title) {
  const words = title.replace(/[\\/:*?"<>|~%\p{C}\s]+/gu, " ");
  const stem = [...words].slice(0, LONGEST_NAME).join("").replace(/^[. -]+|[. ]+$/g, "");
  return stem.replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=$|\.)/i, "$1_") || "pack";
}

export function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copies a field's text, and gives the words to show. Over plain HTTP there is only the older way. */
export async function copyField(field) {
  field.select();
  const written = navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  const done = written ? await written : document.execCommand("copy");
  return t(done ? "page.share.copied" : "page.share.copy_by_hand");
}
