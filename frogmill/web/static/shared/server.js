// Asking the server. An answer is lines of JSON: progress lines have a `stage`, and the last line has none.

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

async function* answers(route, body, signal) {
  const post = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  try {
    yield* records(await fetch(`/api/${route}`, { ...post, signal }));
  } catch {
    signal?.throwIfAborted();
    throw new Refusal({ code: "page.error.offline" });
  }
}

export async function ask(route, body, { signal, onProgress } = {}) {
  let last;
  for await (last of answers(route, body, signal)) {
    signal?.throwIfAborted();
    if (last.stage) onProgress?.(last);
  }
  signal?.throwIfAborted();
  if (!last || last.stage) throw new Refusal({ code: "page.error.offline" });
  if (last.error) throw new Refusal(last);
  return last;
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
