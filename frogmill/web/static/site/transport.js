// Asking the engine on this device, in the place of a server. The site's build says in the page where its files are.

import { showFailure, showLoading } from "./loading.js";

const QUIET_MILLISECONDS = 250; // work that ends sooner shows no progress, so the page does not flicker
const ABOUT_A_PACK = /^(marks|sets$|babbage\/(sets|show)$)/; // quick, and often asked just after printing
const FAULT = { error: true, code: "page.site.fault" };
const TYPES = { png: "image/png", pdf: "application/pdf", json: "application/json", txt: "text/plain" };
const site = JSON.parse(document.getElementById("site-data")?.textContent ?? "null");

export const isSite = Boolean(site);

/** A worker, which starts with its first question, and afresh after a fault. */
class Engine {
  #worker = null;
  #questions = new Map(); // by ticket
  isReady = false;

  constructor(name) {
    this.name = name;
  }

  get isStarted() {
    return Boolean(this.#worker);
  }

  get isBusy() {
    return [...this.#questions.values()].some(({ route }) => route);
  }

  #start() {
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: this.name });
    this.#worker.onerror = () => this.#abandon({ error: true, code: "page.site.download" });
    this.#worker.onmessage = ({ data }) => {
      if ("loading" in data) showLoading(this, data.loading);
      else if (data.broken) this.#abandon(FAULT);
      else if (data.progress) this.#questions.get(data.ticket)?.onProgress(data.progress);
      else this.#questions.get(data.ticket)?.resolve(data.record);
    };
  }

  #abandon(record) {
    this.#worker.terminate();
    [this.#worker, this.isReady] = [null, false];
    showLoading(this, null);
    for (const { resolve } of this.#questions.values()) resolve(record);
  }

  /** Has each long search stop, so that a newer question need not wait for it. It is then asked again. */
  makeWay() {
    for (const [ticket, { route }] of this.#questions) if (route === "turtles/solve") URL.revokeObjectURL(ticket);
  }

  /** The last record, or nothing if the question was withdrawn. */
  async ask(route, body, signal, onProgress) {
    if (!this.#worker) this.#start();
    const ticket = URL.createObjectURL(new Blob(["wanted"]));
    const record = await new Promise((resolve) => {
      this.#questions.set(ticket, { route, resolve, onProgress });
      signal?.addEventListener("abort", () => resolve());
      this.#worker.postMessage({ route, body, ticket, parts: site.parts });
    });
    this.#questions.delete(ticket);
    URL.revokeObjectURL(ticket);
    if (record?.code === "page.site.download") showFailure();
    this.isReady ||= Boolean(record && !record.error);
    return record;
  }
}

// A pack takes a while, and the other screens go on working meanwhile.
let [playing, printing] = [new Engine("first"), new Engine("second")];

/** Printing takes over the engine that is running. So a second takes memory only if another screen comes to need it. */
function engineFor(route) {
  if (ABOUT_A_PACK.test(route) && !playing.isStarted && !printing.isBusy) return printing;
  if (!["packs", "file", "turtles/draw"].includes(route)) return playing;
  if (!printing.isStarted && !playing.isBusy) [playing, printing] = [printing, playing];
  return printing;
}

/** Passes on progress only after a quiet moment, beginning with the newest from within it. */
function quietly(onProgress) {
  let [quiet, newest] = [true, null];
  const timer = setTimeout(() => ((quiet = false), newest && onProgress(newest)), QUIET_MILLISECONDS);
  return { tell: (progress) => (quiet ? (newest = progress) : onProgress(progress)), end: () => clearTimeout(timer) };
}

export async function send(route, request, signal, onProgress) {
  const body = JSON.stringify(request ?? {});
  const ready = !playing.isReady && site.ready[`${route} ${body}`];
  if (ready) return structuredClone(ready);
  const engine = engineFor(route);
  const { tell, end } = quietly((progress) => signal?.aborted || onProgress(progress));
  let record;
  engine.makeWay();
  while (!record && !signal?.aborted) record = await engine.ask(route, body, signal, tell);
  end();
  return record;
}

/** What `/api/packs/TOKEN/NAME` would give, as a record with the address of a blob. */
export async function packFile(address, name, signal) {
  if (!printing.isReady) return { error: true, code: "page.pack.gone" }; // it was made before a reload
  const record = await send("file", { token: address.split("/").at(-1), name }, signal);
  if (!record?.bytes) return record;
  return { url: URL.createObjectURL(new Blob([record.bytes], { type: TYPES[name.split(".").at(-1)] })) };
}

// The service worker waits, so that the engine's download has the connection to itself. There is none without HTTPS.
if (isSite) playing.ask().then(() => navigator.serviceWorker?.register("service-worker.js").catch(console.warn));
