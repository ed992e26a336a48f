// Puzzle IDs as people type them. Only the server knows whether one is right.

const SCREEN_OF_KIND = { T: "play", M: "design", N: "numbers", Q: "numbers" };

/** The ID in a form that the server reads, and the screen that opens it. Null if the text is not shaped like one. */
export function idOf(text) {
  const bare = text.normalize("NFKC").replace(/[\s\p{Pd}−]|[.,;。]\s*$/gu, "");
  const [, kind, rest] = bare.toUpperCase().match(/^([A-Z])([0-9A-Z]{2,})$/) ?? [];
  const screen = SCREEN_OF_KIND[kind];
  return screen ? { id: [kind, ...rest.match(/.{1,4}/g)].join("-"), screen } : null;
}
