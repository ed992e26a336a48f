// Asking the server. An answer is lines of JSON: progress lines have a `stage`, and the last line has none.
// On the site there is no server, and the same handlers answer from a worker.

import * as site from "../site/transport.js";

/** A failure to show, from the server or the page. Its `reason` is a message, without the name of any source. */
export class Refusal extends Error {
  constructor({ code, params, line }) {
    super(code);
    Object.assign(this, { line, source: params?.source, reason: code.startsWith("place.") ? params.cause : { code, params } });
  }
}

async function* records(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
  if (rest) yield JSON.parse(rest);
}

/** A broken connection ends them early. */
async function* answers(url, settings) {
  try {
    yield* records(await fetch(url, settings));
  } catch {
    settings.signal?.throwIfAborted();
  }
}

async function overHttp(route, body, signal, onProgress) {
  const post = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  let last;
  for await (last of answers(`/api/${route}`, { ...post, signal })) {
    signal?.throwIfAborted();
    if (last.stage) onProgress(last);
  }
  return last?.stage ? null : last;
}

function checked(last, signal) {
  signal?.throwIfAborted();
  if (!last) throw new Refusal({ code: "page.error.offline" });
  if (last.error) throw new Refusal(last);
  return last;
}

export async function ask(route, body, { signal, onProgress = () => {} } = {}) {
  return checked(await (site.isSite ? site.send : overHttp)(route, body, signal, onProgress), signal);
}

/** Where one of a pack's files is. Give that to `URL.revokeObjectURL` once it is done with. */
export async function packFile({ address }, name, signal) {
  return site.isSite ? checked(await site.packFile(address, name, signal), signal).url : `${address}/${name}`;
}

/** Work of which only the newest matters. Starting again hangs up on the old request, which stops its search. */
export class Latest {
  #controller = new AbortController();

  cancel() {
    this.#controller.abort();
  }

  async run(work, onRefusal) {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    try {
      await work(signal);
    } catch (error) {
      if (error instanceof Refusal) onRefusal(error);
      else if (!signal.aborted) throw error;
    }
  }
}

export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
