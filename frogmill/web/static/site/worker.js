// The Web Worker: Pyodide, running frogmill/web/worker/adapter.py. It takes its questions one at a time.

import { DownloadError, fetchAll } from "./downloads.js";
import * as printer from "./printer.js";

const FOLDER = "/frogmill";
const FONTS = `${FOLDER}/print-fonts`;
const MEMORY_LIMIT = 800 << 20;
const ZIP_ENTRY = 0x04034b50;
const decoder = new TextDecoder();
const present = new Set();
let pyodide, adapter;
let turn = Promise.resolve();

// A browser ends a tab that takes too much. Refused here, the memory is a MemoryError in Python instead.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * 65536 > MEMORY_LIMIT) throw new RangeError("over the memory limit");
  return grow.call(this, pages);
};

/** The archive is not compressed, so each file is a view of it, and nothing is copied. */
function unpack(FS, zip) {
  const fields = new DataView(zip.buffer);
  for (let at = 0; fields.getUint32(at, true) === ZIP_ENTRY; ) {
    const start = at + 30 + fields.getUint16(at + 26, true);
    const path = `${FOLDER}/${decoder.decode(zip.subarray(at + 30, start))}`;
    at = start + fields.getUint32(at + 18, true);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, zip.subarray(start, at), { canOwn: true });
  }
}

/** Pyodide insists on fetching its WebAssembly and its library. It is answered with nothing, and then handed both. */
async function startPython(files) {
  const [{ fetch }, module] = [self, files["pyodide.asm.wasm"]];
  self.fetch = async () => new Response();
  WebAssembly.instantiateStreaming = async (_, imports) => ({ module, instance: await WebAssembly.instantiate(module, imports) });
  pyodide = await files["pyodide.mjs"].loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    createPyodideModule: files["pyodide.asm.mjs"].default,
    lockFileContents: { ...JSON.parse(decoder.decode(files["pyodide-lock.json"])), packages: {} },
    fsInit: (FS) => unpack(FS, files.stdlib),
    env: { PYTHONPATH: FOLDER },
  });
  self.fetch = fetch;
}

async function install(names, parts) {
  const wanted = names.filter((name) => !present.has(name));
  if (!wanted.length) return;
  const listed = Object.assign({}, ...wanted.map((name) => parts[name]));
  const files = await fetchAll(listed, (done, total) => postMessage({ loading: { done, total } }));
  if (!pyodide) await startPython(files);
  for (const [name, bytes] of Object.entries(files)) {
    if (name.endsWith(".zip")) unpack(pyodide.FS, bytes);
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
