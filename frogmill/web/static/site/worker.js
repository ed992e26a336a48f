// The Web Worker: Pyodide, running frogmill/web/worker/adapter.py. It takes its questions one at a time.

import { DownloadError, addressOf, fetchAll, moduleOf } from "./downloads.js";
import * as printer from "./printer.js";

const FOLDER = "/frogmill";
const FONTS = `${FOLDER}/print-fonts`;
const MEMORY_LIMIT = 800 << 20;
const present = new Set();
let pyodide, adapter;
let turn = Promise.resolve();

// A browser ends a tab that takes too much. Refused here, the memory is a MemoryError in Python instead.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * 65536 > MEMORY_LIMIT) throw new RangeError("over the memory limit");
  return grow.call(this, pages);
};

async function startPython(files) {
  const [{ loadPyodide }, core] = await Promise.all([moduleOf(files["pyodide.mjs"]), moduleOf(files["pyodide.asm.mjs"])]);
  // Pyodide has no setting for the bytes of its WebAssembly. It fetches them, so that one fetch is redirected.
  const [{ fetch }, wasm] = [self, addressOf(files["pyodide.asm.wasm"], "application/wasm")];
  const stdLibURL = addressOf(files.stdlib);
  self.fetch = (url, ...rest) => fetch(String(url).endsWith("/pyodide.asm.wasm") ? wasm : url, ...rest);
  pyodide = await loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    createPyodideModule: core.default,
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    stdLibURL,
    env: { PYTHONPATH: FOLDER },
  });
  self.fetch = fetch;
  [wasm, stdLibURL].forEach(URL.revokeObjectURL);
}

async function install(names, parts) {
  const wanted = names.filter((name) => !present.has(name));
  if (!wanted.length) return;
  const listed = Object.assign({}, ...wanted.map((name) => parts[name]));
  const files = await fetchAll(listed, (done, total) => postMessage({ loading: { done, total } }));
  if (!pyodide) await startPython(files);
  for (const [name, bytes] of Object.entries(files)) {
    if (name.endsWith(".zip")) pyodide.unpackArchive(bytes, "zip", { extractDir: FOLDER });
  }
  if (!adapter) {
    pyodide.runPython("import importlib; importlib.invalidate_caches()");
    adapter = pyodide.pyimport("frogmill.web.worker.adapter");
    adapter.start(printer);
  }
  if (wanted.includes("print")) await printer.start(files);
  if (wanted.includes("print") || wanted.includes("chinese")) {
    const fonts = pyodide.FS.readdir(FONTS).filter((name) => !name.startsWith("."));
    await printer.useFonts(fonts.map((name) => pyodide.FS.readFile(`${FONTS}/${name}`)));
  }
  for (const name of wanted) {
    adapter.parts.arrived(name);
    present.add(name);
  }
  postMessage({ loading: null });
}

/** A ticket is the address of a blob, which the page revokes. Busy code can see that, with no shared memory. */
function isWithdrawn(ticket) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", ticket, false);
    request.send();
  } catch {
    return true;
  }
  return request.status !== 200;
}

async function answer({ route, body, ticket, parts }) {
  const report = (progress) => postMessage({ ticket, progress: JSON.parse(progress) });
  let reply = { wanted: ["core"] };
  while (reply.wanted) {
    await install(reply.wanted, parts);
    if (!route) return { record: {} };
    const given = adapter.ask(route, body, () => isWithdrawn(ticket), report);
    if (typeof given === "string") reply = JSON.parse(given);
    else {
      reply = { record: { bytes: given.toJs() } };
      given.destroy();
    }
  }
  return reply;
}

function failure(error) {
  postMessage({ loading: null });
  if (error instanceof DownloadError) return { record: { error: true, code: "page.site.download" } };
  console.error(error);
  return { broken: true };
}

onmessage = ({ data }) => {
  turn = turn.then(() => answer(data).catch(failure)).then((reply) => postMessage({ ticket: data.ticket, ...reply }));
};
