// "Harder", "One answer" and "Tidy": the solver edits the board, as one step that can be undone.

import { cellsOf } from "../shared/cells.js";
import { button, find, icon } from "../shared/dom.js";
import { compiling, notice } from "../shared/notices.js";
import { Latest, ask } from "../shared/server.js";
import { explain, said, sentences, t } from "../shared/words.js";

/** The first two are about the program that is picked, with the frog or without. Tidying must keep both. */
const WISHES = {
  harder: (frog) => ({ goal: frog ? "frog" : "plain" }),
  unique: (frog) => ({ goal: "unique", frog }),
  tidy: () => ({ goal: "tidy", frog: true }),
};

export class Improver {
  #board;
  #editor;
  #buttons;
  #searching = new Latest();
  #news = {}; // a `stage`, an `error`, or the last record

  /** `editor.begin()` gives the board, its rules and `frog`. `editor.finish(cells)` gets the new board, if any. */
  constructor(root, board, editor) {
    [this.#board, this.#editor, this.#buttons] = [board, editor, root.querySelectorAll("button[value]")];
    for (const each of this.#buttons) each.addEventListener("click", () => this.#search(each.value));
  }

  allow(allowed) {
    for (const each of this.#buttons) each.disabled = !allowed;
  }

  /** Stops any search, and takes away what the last one said. */
  forget() {
    this.#searching.cancel();
    this.#learn({});
  }

  draw() {
    const { reached, changes } = this.#news;
    const view = this.#view();
    if (view) notice(find("design-outcome"), view);
    else Object.assign(find("design-outcome"), { className: "" }).replaceChildren();
    this.#board.mark("changed", reached ? changes : []);
  }

  #view() {
    const { stage, error, goal, reached, messages, frog } = this.#news;
    if (error) return { tone: "warning", text: explain(error) };
    if (stage === "compiling") return compiling();
    if (stage) {
      const stop = button({ onclick: () => this.#editor.finish() }, icon("stop"), t("page.design.improve.stop"));
      return { tone: "busy", title: t("page.design.improve.busy"), extra: stop };
    }
    if (!goal) return null;
    const kind = goal === "unique" && t(`page.design.improve.${frog ? "with" : "without"}_frog`);
    if (reached) return { tone: "good", text: sentences(kind, messages.summary) };
    const failure = goal === "unique" ? t("page.design.improve.not_unique") : messages.summary;
    return { tone: "warning", text: sentences(failure, t("page.design.improve.again")) };
  }

  #learn(news) {
    this.#news = news;
    this.draw();
  }

  #search(wish) {
    const question = this.#editor.begin();
    const end = (news) => {
      this.#editor.finish(news.reached && news.changes.length > 0 && cellsOf(news.board));
      this.#learn(news);
    };
    const onProgress = (news) => news.stage === this.#news.stage || this.#learn(news);
    this.#learn({ stage: "improving" });
    const body = { ...question, ...WISHES[wish](question.frog) };
    this.#searching.run(
      async (signal) => end(await ask("turtles/improve", body, { signal, onProgress })),
      (error) => end({ error }),
    );
  }
}
