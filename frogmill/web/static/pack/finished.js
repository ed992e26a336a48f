// The finished pack: keeping its files in the browser, saving them, and leafing through its pages.
// The server keeps only its last few packs, and only the preview needs it to.

import { showLinks } from "../journey/links.js";
import { project } from "../projector/screen.js";
import { addressOf, goTo } from "../shared/address.js";
import { el, find, redraw } from "../shared/dom.js";
import { stemOf } from "../shared/files.js";
import { toast } from "../shared/notices.js";
import { Latest, Refusal, packFile } from "../shared/server.js";
import { draft, dropDraft, keepDraft, storeFiles, storedFiles } from "../shared/store.js";
import { explain, t, topicName } from "../shared/words.js";
import { addEarlier, listedIn } from "./earlier.js";

const SHAPE = { address: "", files: [], puzzles: 0, pages: 0, title: "" };

export let pack = null; // the server's record of it
let links = {};
let list; // for reprinting
let page = 1;
let shown = ""; // what the names of the previewed file's pages begin with
let hasPreview = true;
let previewed; // the pack and the page whose picture was last asked for
const previewing = new Latest();
const linking = new Latest();

async function fetchFiles({ address, files }) {
  const entry = async (name) => {
    const url = await packFile({ address }, name);
    const response = await fetch(url).finally(() => URL.revokeObjectURL(url));
    if (!response.ok) throw new Error(response.statusText);
    return [name, await response.blob()];
  };
  const blobs = await Promise.all(files.map(entry)).then(Object.fromEntries, () => null);
  if (blobs) await storeFiles(address, blobs);
  return blobs;
}

function show(record, files) {
  URL.revokeObjectURL(find("pack-page").src);
  find("pack-page").removeAttribute("src");
  previewed = null;
  for (const link of Object.values(links)) URL.revokeObjectURL(link);
  links = Object.fromEntries(Object.entries(files).map(([name, file]) => [name, URL.createObjectURL(file)]));
  [pack, page, shown, hasPreview, list] = [record, 1, "", true, files["pack.json"]];
}

/** The pack before it stays until this one's files are safe. */
export async function keepPack(record, signal) {
  const files = await fetchFiles(record);
  const manifest = await files?.["pack.json"].text();
  signal.throwIfAborted();
  if (!files) throw new Refusal({ code: "page.error.offline" });
  keepDraft("pack", record);
  if (record.puzzles) addEarlier({ ...listedIn(manifest), address: record.address, record });
  show(record, files);
}

export async function reopenPack(record) {
  const files = await storedFiles(record.address);
  if (!files) throw new Refusal({ code: "page.mark.gone" });
  keepDraft("pack", record);
  show(record, files);
}

/** Brings back the last pack, and refuses if neither the browser nor the server still has its files. */
export async function restorePack() {
  const record = draft("pack", SHAPE, ({ address }) => /^\/api\/packs\/\w+$/.test(address));
  if (record === SHAPE) return;
  const files = (await storedFiles(record.address)) ?? (await fetchFiles(record));
  if (pack) return;
  if (files) return show(record, files);
  dropDraft("pack");
  throw new Refusal({ code: "page.pack.gone" });
}

const pages = () => (shown ? pack.teacher_pages : pack.pages);

async function showPicture(signal) {
  previewed = `${pack.address}/${shown}${page}`;
  const picture = await packFile(pack, `${shown}${page}.png`, signal);
  URL.revokeObjectURL(find("pack-page").src);
  find("pack-page").src = find("pack-zoom").href = picture;
}

function losePreview() {
  hasPreview = false;
  drawPack();
}

export function drawPack() {
  if (!pack) return;
  for (const link of find("pack-result").querySelectorAll("[data-file]")) {
    const { file } = link.dataset;
    const download = stemOf(pack.title) + file.slice("pack".length);
    Object.assign(link, { href: links[file] ?? "", download, hidden: !links[file] });
  }
  find("pack-link").hidden = find("pack-mark").hidden = !pack.puzzles;
  find("pack-project").hidden = !pack.has_rounds;
  find("pack-weeks").hidden = !pack.weeks?.length;
  redraw(find("pack-weeks").lastChild, pack.weeks?.map((week) => el("li", { value: week.week }, topicName(week))));
  find("pack-preview").hidden = !hasPreview;
  find("pack-no-preview").hidden = hasPreview;
  if (!hasPreview) return;
  find("pack-shown").hidden = !pack.teacher_pages;
  find("pack-shown").querySelector(`[value="${shown}"]`).checked = true;
  const place = t("page.pack.page", { page, pages: pages() });
  if (previewed !== `${pack.address}/${shown}${page}`) previewing.run(showPicture, losePreview);
  Object.assign(find("pack-slider"), { max: pages(), value: page, ariaValueText: place });
  find("pack-place").textContent = find("pack-page").alt = place;
  find("pack-back").ariaDisabled = page === 1;
  find("pack-on").ariaDisabled = page === pages();
}

function turnTo(wanted) {
  page = Math.min(Math.max(wanted, 1), pages());
  drawPack();
}

const source = async () => ({ text: await list.text() });
const link = async (signal) => showLinks(await source(), signal);
find("pack-link").addEventListener("click", () => linking.run(link, (error) => toast(explain(error))));
find("pack-project").addEventListener("click", () => project(source));
find("pack-mark").addEventListener("click", () => goTo(addressOf("mark", { made: pack.address })));
find("pack-shown").addEventListener("change", ({ target }) => ((shown = target.value), turnTo(1)));
find("pack-back").addEventListener("click", () => turnTo(page - 1));
find("pack-on").addEventListener("click", () => turnTo(page + 1));
find("pack-slider").addEventListener("change", ({ target }) => turnTo(Number(target.value)));
find("pack-page").addEventListener("error", losePreview);
