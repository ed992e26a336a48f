// The page's side of the service worker.

/** A new version takes over as a page opens, and so before anything is under way there. */
export async function keepOffline(engineStarted) {
  const workers = navigator.serviceWorker; // there are none without HTTPS, or in some private windows
  if (!workers) return;
  if (workers.controller) workers.addEventListener("controllerchange", () => location.reload());
  (await workers.getRegistration().catch(() => null))?.waiting?.postMessage("take over");
  await engineStarted; // so that its download has the connection to itself
  await workers.register("service-worker.js").catch(console.warn);
}
