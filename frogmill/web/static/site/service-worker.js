// Keeps one whole version of the site on the device. The build puts it at the top of the site, after a line that sets
// SITE: its `version`, the hash of each file of the `page`, the `engine`'s files, and the `everyday` ones among them.

const ROOT = registration.scope;
const PAGE = `frogmill-page ${ROOT} ${SITE.version}`;
const ENGINE = `frogmill-engine ${ROOT}`; // downloads.js reads and fills it too

/** If any file is missing, or belongs to another version, this fails and the old version stays. */
async function install() {
  const [page, engine] = await Promise.all([caches.open(PAGE), caches.open(ENGINE)]);
  for (const file of SITE.everyday) if (!(await engine.match(file))) await engine.add(file);
  const request = ([file, integrity]) => new Request(file, { integrity, cache: "no-cache" });
  await page.addAll(Object.entries(SITE.page).map(request));
}

async function dropOldVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`frogmill-page ${ROOT} `) && name !== PAGE) await caches.delete(name);
  }
  const engine = await caches.open(ENGINE);
  for (const kept of await engine.keys()) {
    if (!SITE.engine.includes(kept.url.slice(ROOT.length))) await engine.delete(kept);
  }
  await clients.claim();
}

/** Another tab may be in the middle of something, and needs the old version's files. */
async function takeOver() {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(ROOT)).length <= 1) await skipWaiting();
}

async function respond(request, file) {
  return (await caches.match(file, { cacheName: PAGE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
addEventListener("message", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  const { url } = event.request;
  const file = url.slice(ROOT.length).split(/[?#]/)[0] || "index.html";
  if (url.startsWith(ROOT) && Object.hasOwn(SITE.page, file)) event.respondWith(respond(event.request, file));
});
