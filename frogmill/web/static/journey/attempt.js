// One player's try at a question of either game: the reply so far, the hints, and whether it still earns the star.

import { draft, keepDraft } from "../shared/store.js";
import { said, sentences, t } from "../shared/words.js";
import { own } from "./players.js";
import { finish } from "./puzzle.js";

const UNTRIED = { misses: 0, copied: false, solved: false };

export class Attempt {
  #puzzle;
  #blank;
  #name;
  #hints = 0;

  /** `work` has the fields of the `blank` reply, and those of UNTRIED. */
  constructor(puzzle, blank, isSound) {
    [this.#puzzle, this.#blank, this.#name] = [puzzle, blank, own(`reply.${puzzle.question_id}`)];
    this.work = draft(this.#name, { ...blank, ...UNTRIED }, isSound);
  }

  get isStarred() {
    return !this.work.misses && !this.work.copied;
  }

  #keep(news) {
    keepDraft(this.#name, (this.work = { ...this.work, ...news }));
  }

  change(news) {
    this.#keep({ ...news, solved: false });
  }

  /** Clearing a solved question starts a new try. Otherwise the misses stand. */
  clear() {
    this.#keep({ ...this.#blank, ...UNTRIED, misses: this.work.solved ? 0 : this.work.misses });
  }

  miss() {
    this.#keep({ misses: this.work.misses + 1 });
  }

  win() {
    this.#keep({ solved: true });
    finish(this.#puzzle, this.isStarred);
  }

  /** The message for a right reply. It has the `picture` if there is no star. */
  praise(picture, verdict) {
    const why = !this.isStarred && t(this.work.copied ? "page.ask.copied" : "page.ask.late");
    const text = sentences(verdict && said(verdict), why);
    return { tone: "good", picture: why ? picture : "star", title: t("page.ask.right"), text };
  }

  /** A message with one more hint than the last. */
  hint() {
    const shown = this.#puzzle.hints.slice(0, ++this.#hints);
    return () => ({ picture: "bulb", text: sentences(...shown.map(said)) });
  }
}
