// Fetching the engine's files. Each is compressed, so that no host need do it, and named by its contents, so that a
// copy on the device is good for ever.

const ROOT = new URL("../../", import.meta.url);

export class DownloadError extends Error {}

const unpacked = (blob) => new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

async function download(url, onBytes) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const [reader, chunks] = [response.body.getReader(), []];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    onBytes(part.value.length);
  }
  return new Blob(chunks);
}

/** A browser may refuse to keep anything, and the site then works only online. */
async function contents({ file, size }, onBytes) {
  const url = new URL(file, ROOT);
  const shelf = await self.caches?.open(`frogmill-engine ${ROOT}`).catch(() => null);
  const kept = await (await shelf?.match(url))?.blob().then(unpacked).catch(() => null);
  if (kept) return onBytes(size), kept;
  try {
    const packed = await download(url, onBytes);
    const bytes = await unpacked(packed); // which fails if it is damaged
    await shelf?.put(url, new Response(packed)).catch(() => {});
    return bytes;
  } catch (error) {
    throw new DownloadError(error);
  }
}

async function opened(name, bytes) {
  if (name.endsWith(".mjs")) return import(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })));
  if (!name.endsWith(".wasm")) return new Uint8Array(bytes);
  const module = await WebAssembly.compile(bytes);
  bytes.transfer?.(0); // frees them now, since a busy worker seldom collects its garbage
  return module;
}

/** Each of these files by name: its bytes, or its module if it is code. `onProgress` gets the bytes so far, and the total. */
export async function fetchAll(files, onProgress) {
  const total = Object.values(files).reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const onBytes = (count) => onProgress((done += count), total);
  onBytes(0);
  const named = async ([name, file]) => [name, await opened(name, await contents(file, onBytes))];
  const outcomes = await Promise.allSettled(Object.entries(files).map(named));
  const failure = outcomes.find(({ status }) => status === "rejected");
  if (failure) throw failure.reason;
  return Object.fromEntries(outcomes.map(({ value }) => value));
}
