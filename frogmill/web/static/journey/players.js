// Who is playing, and what each has won. The first player's key is empty, so work kept under no player is theirs.

import { draft, keepDraft, store, stored } from "../shared/store.js";

export const PICTURES = ["mascot", "frog", "engine", "turtle-dot", "turtle-pi", "turtle-beep"]; // one for each player
export const [SOLVED, STAR] = [1, 2];

const FIRST = { key: "", name: "", picture: PICTURES[0] };
const isPlayer = ({ key, name, picture }) =>
  typeof key === "string" && typeof name === "string" && PICTURES.includes(picture);

export const players = () => stored("players", [FIRST], (all) => all.length > 0 && all.every(isPlayer));
export const player = () => players().find(({ key }) => key === draft("player", "")) ?? players()[0];
export const switchTo = ({ key }) => keepDraft("player", key);

/** The name under which something of one player's is kept. */
export const own = (name, { key } = player()) => (key ? `${name}.${key}` : name);

export function addPlayer() {
  const all = players();
  const picture = PICTURES.find((name) => all.every((other) => other.picture !== name));
  if (!picture) return;
  const added = { key: Math.random().toString(36).slice(2), name: "", picture };
  store("players", [...all, added]);
  switchTo(added);
}

export function rename({ key }, name) {
  store(
    "players",
    players().map((each) => (each.key === key ? { ...each, name } : each)),
  );
}

export function removePlayer(leaver) {
  store(own("stars", leaver), {});
  store(
    "players",
    players().filter(({ key }) => key !== leaver.key),
  );
}

/** SOLVED or STAR, by puzzle ID. */
export const marks = (whose) => stored(own("stars", whose), {});
export const starCount = (won, ids = Object.keys(won)) => ids.filter((id) => won[id] === STAR).length;

/** Says whether the mark is new. A worse try never takes a star away. */
export function award(id, mark) {
  if (marks()[id] >= mark) return false;
  store(own("stars"), { ...marks(), [id]: mark });
  return true;
}
