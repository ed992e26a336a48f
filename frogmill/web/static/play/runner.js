// Running a program: asking the referee for its trace, and showing that step by step.

import { find } from "../shared/dom.js";
import { ask, pause } from "../shared/server.js";
import { sound } from "./sounds.js";
import { Stage } from "./stage.js";
import { speed, switches } from "./switches.js";

export const BOOKLET_RULES = { laser: "beam", bump: "bug" };
const LONGEST_STEP = 480; // milliseconds, at the normal speed
const LONGEST_RUN = 15_000;

class Runner {
  #shown = []; // the steps that the board shows
  #cells;
  #question;

  constructor(root) {
    this.stage = new Stage(root);
  }

  begin({ id, cells }, rules) {
    [this.#cells, this.#question] = [cells, { board: id, ...rules }];
    this.rewind();
  }

  rewind(steps = []) {
    this.#shown = steps;
    this.stage.reset(this.#cells, steps);
  }

  /** Gives the referee's verdict once the run has been shown. With `onwards` it skips the steps already shown. */
  async run(program, showing) {
    return this.show(await ask("turtles/run", { ...this.#question, ...program }, { signal: showing.signal }), showing);
  }

  async show(trial, { onwards, onStep, signal }) {
    const fresh = trial.steps.findIndex((step, index) => !onwards || step.card !== this.#shown[index]?.card);
    const first = fresh < 0 ? trial.steps.length : fresh;
    const pace = () => Math.min(LONGEST_STEP, LONGEST_RUN / (trial.steps.length - first)) / speed();
    const jumpsBack = fresh >= 0 && this.#shown.length > first;
    this.rewind(trial.steps.slice(0, first));
    if (jumpsBack) await pause(pace(), signal);
    for (const step of trial.steps.slice(first)) {
      this.#shown.push(step);
      this.stage.act(step, pace());
      if (switches.sound) sound(step.event);
      onStep(step);
      await pause(pace(), signal);
    }
    return trial;
  }
}

export const runner = new Runner(find("play-board"));
