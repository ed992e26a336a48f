// Keeps one whole version of the site on the device. The build puts it at the top of the site, after a line that sets
// SITE: the hash of each file of the `page`, the `engine`'s files, and the `everyday` ones among them.
//
// Each version of the page has a cache, and the oldest is in use. So dropping that one changes them all at once.

const ROOT = registration.scope;
const PAGE = `frogmill-page ${ROOT} `;
const ENGINE = `frogmill-engine ${ROOT}`; // downloads.js reads and fills it too

/** If any file is missing, or belongs to another version, this fails and the old version stays. */
async function install() {
  const [page, engine] = await Promise.all([caches.open(PAGE + Date.now()), caches.open(ENGINE)]);
  for (const file of SITE.everyday) if (!(await engine.match(file))) await engine.add(file);
  const request = ([file, integrity]) => new Request(file, { integrity, cache: "no-cache" });
  await page.addAll(Object.entries(SITE.page).map(request));
}

/** Oldest first. */
const versions = async () => (await caches.keys()).filter((name) => name.startsWith(PAGE));

async function useNewest() {
  const names = await versions();
  const whole = await Promise.all(names.map((cacheName) => caches.match("index.html", { cacheName })));
  for (const name of names.slice(0, Math.max(whole.findLastIndex(Boolean), 0))) await caches.delete(name);
}

/** A browser does this once no tab has the old version. */
async function activate() {
  await useNewest();
  const engine = await caches.open(ENGINE);
  for (const kept of await engine.keys()) {
    if (!SITE.engine.includes(kept.url.slice(ROOT.length))) await engine.delete(kept);
  }
  await clients.claim();
}

/** Reloading the only tab also brings the new version. A second tab would still need the old one's files. */
async function respond(request, file) {
  const isReload = request.mode === "navigate" && ["no-cache", "reload"].includes(request.cache);
  if (isReload && (await clients.matchAll()).length <= 1) await useNewest();
  const [cacheName] = await versions();
  return (cacheName && (await caches.match(file, { cacheName }))) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { url } = event.request;
  const file = url.slice(ROOT.length).split(/[?#]/)[0] || "index.html";
  if (url.startsWith(ROOT) && !file.startsWith("engine/")) event.respondWith(respond(event.request, file));
});
