// The one store for what the page keeps in the browser. A screen uses whichever of these fits:
//
//   Work in hand, such as `cards.${id}`    draft(name, fallback), keepDraft(name, value), dropDraft(name)
//   Settings and lists that tabs share     stored(name, fallback), store(name, value), onStored(name, action)
//   A finished pack's files                await storedFiles(key), await storeFiles(key, {"pack.pdf": blob})
//   What is typed in a form                `keepFields` in fields.js
//
// Keep a draft at every change. A tab gets its own drafts back, and a new tab starts from the newest. Read a shared
// value afresh just before changing it, so that another tab's change stays. A damaged value gives the fallback: it must
// have the fallback's shape, and pass `isSound(value)` if that is given. Nothing here throws, and what the browser
// will not keep lasts until the page is closed. The oldest drafts and files make way for new ones.

const FORMAT = 1; // storage with no number is format 1 too
const PREFIX = "frogmill.";
const DRAFTS = `${PREFIX}draft.`;
const MAX_DRAFT_CHARACTERS = 1_000_000;
const MAX_BUNDLES = 5;
const MAX_BUNDLE_BYTES = 200_000_000;

const unsaved = new Map();
const unsavedFiles = new Map();
let tell = () => {};

/** Tells `listener` whether a reload would lose anything, now and after each change. */
export function watchUnsaved(listener) {
  tell = () => listener(unsaved.size + unsavedFiles.size > 0);
  tell();
}

function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

// What a later format wrote is neither read nor written over.
const isOurs = !(attempt(() => localStorage.getItem(`${PREFIX}format`)) > FORMAT);
const [everyTab, thisTab] = ["localStorage", "sessionStorage"].map((name) => attempt(() => isOurs && window[name]));
const read = (area, key) => attempt(() => JSON.parse(area.getItem(key)));

/** Drops the oldest drafts until they fit in so many characters. */
function makeRoom(area, characters) {
  const keys = Object.keys(area).filter((key) => key.startsWith(DRAFTS));
  const size = (key) => key.length + area.getItem(key).length;
  let excess = keys.reduce((sum, key) => sum + size(key), 0) - characters;
  if (excess <= 0) return;
  const times = new Map(keys.map((key) => [key, read(area, key)?.time ?? 0]));
  for (const key of keys.sort((one, other) => times.get(one) - times.get(other))) {
    if (excess <= 0) break;
    excess -= size(key);
    area.removeItem(key);
  }
}

function write(areas, key, value) {
  const text = JSON.stringify(value);
  const isDraft = key.startsWith(DRAFTS);
  const saveIn = (area) => {
    if (isDraft) area.removeItem(key); // if this fails to be saved, an older draft must not pass for it
    if (isDraft && text.length > MAX_DRAFT_CHARACTERS / 2) return false; // it would push out all the others
    area.setItem(key, text);
    if (isDraft) makeRoom(area, MAX_DRAFT_CHARACTERS);
    return true;
  };
  if (areas.map((area) => attempt(() => saveIn(area))).every(Boolean)) unsaved.delete(key);
  else unsaved.set(key, JSON.parse(text));
  tell();
}

function hasShape(value, example) {
  if (value == null || example === null) return value != null;
  if (value.constructor !== example.constructor) return false;
  if (example.constructor !== Object) return true;
  return Object.entries(example).every(([name, part]) => part == null || hasShape(value[name], part));
}

const checked = (value, fallback, isSound = () => true) =>
  hasShape(value, fallback) && attempt(() => isSound(value)) ? value : fallback;

export function stored(name, fallback = null, isSound) {
  return checked(unsaved.get(PREFIX + name) ?? read(everyTab, PREFIX + name), fallback, isSound);
}

export const store = (name, value) => write([everyTab], PREFIX + name, value);

/** Calls `action` when another tab changes a shared value. */
export const onStored = (name, action) => addEventListener("storage", ({ key }) => key === PREFIX + name && action());

export function draft(name, fallback = null, isSound) {
  const key = DRAFTS + name;
  const entry = unsaved.get(key) ?? read(thisTab, key) ?? read(everyTab, key);
  // From now on, another tab cannot change it under this one.
  attempt(() => thisTab.getItem(key) ?? write([thisTab], key, entry ?? {}));
  return checked(entry?.value, fallback, isSound);
}

export const keepDraft = (name, value) => write([thisTab, everyTab], DRAFTS + name, { time: Date.now(), value });
export const dropDraft = (name) => keepDraft(name, null);

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = reject;
  });

async function withBundles(mode, use) {
  const opening = indexedDB.open("frogmill", FORMAT);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "key" });
  const database = await outcome(opening);
  try {
    const transaction = database.transaction("files", mode);
    const [result] = await Promise.all([use(transaction.objectStore("files")), outcome(transaction)]);
    return result;
  } finally {
    database.close();
  }
}

/** The Blobs by name, or null if they are gone. */
export async function storedFiles(key) {
  const bundle = await withBundles("readonly", (bundles) => outcome(bundles.get(key))).catch(() => null);
  return unsavedFiles.get(key) ?? checked(bundle?.files, null, (files) => Object.values(files).every(isBlob));
}

const isBlob = (file) => file instanceof Blob;

/** Give each bundle a key of its own, and keep that in a draft. Says whether the files will outlast a reload. */
export async function storeFiles(key, files) {
  const bytes = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  const save = async (bundles) => {
    const others = (await outcome(bundles.getAll())).filter((other) => other.key !== key);
    let total = bytes;
    for (const [index, other] of others.sort((one, next) => next.time - one.time).entries()) {
      total += other.bytes;
      if (index + 1 >= MAX_BUNDLES || total > MAX_BUNDLE_BYTES) bundles.delete(other.key);
    }
    bundles.put({ key, time: Date.now(), bytes, files });
    return true;
  };
  const saved = await withBundles("readwrite", save).catch(() => false);
  unsavedFiles.clear();
  if (!saved) unsavedFiles.set(key, files);
  tell();
  return saved;
}

store("format", FORMAT);
