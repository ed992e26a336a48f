// The class's minute. It holds a time of day and counts no ticks, so it is right in a background tab and after a reload.

import { sound } from "../play/sounds.js";

const MINUTE = 60_000;
const TICK = 200;
// While it runs it has the time that it `ends`. Otherwise it has what is `left`.
export const UNSTARTED = { total: MINUTE, left: MINUTE, ends: null, isUp: false };

export class Minute {
  state = UNSTARTED;
  isLoud = false;
  #wake;

  /** `onTick()` is called while it runs, and `onEnd()` when it runs out by itself. */
  constructor(onTick, onEnd) {
    Object.assign(this, { onTick, onEnd });
  }

  get left() {
    const { total, left, ends } = this.state;
    return ends ? Math.min(Math.max(ends - Date.now(), 0), total) : left;
  }

  get phase() {
    const { total, left, ends, isUp } = this.state;
    return isUp ? "up" : ends ? "running" : left < total ? "paused" : "ready";
  }

  set(changes) {
    this.state = { ...this.state, ...changes };
    if (!this.left) this.state = { ...this.state, left: 0, ends: null, isUp: true };
    this.sleep();
    if (!this.state.ends) return;
    // A hidden tab may put off a repeating timer for a whole minute, but not a single one.
    this.#wake = [setInterval(() => this.#tick(), TICK), setTimeout(() => this.#tick(), this.left + TICK)];
  }

  #tick() {
    if (this.left) return this.onTick();
    this.set({});
    if (this.isLoud) sound("time");
    this.onEnd();
  }

  sleep() {
    this.#wake?.forEach(clearTimeout);
  }

  start() {
    if (this.isLoud) sound("turned"); // some browsers stay silent unless the first sound follows a press
    this.set({ ends: Date.now() + this.left });
  }

  /** What is left stays, so that time called by mistake can be given back. */
  stop(isUp = false) {
    this.set(this.left || isUp ? { left: this.left, ends: null, isUp } : UNSTARTED);
  }

  lengthen(more) {
    const { phase } = this;
    const left = (phase === "up" ? 0 : this.left) + more;
    const ends = ["running", "up"].includes(phase) ? Date.now() + left : null;
    this.set({ total: this.state.total + more, left, ends, isUp: false });
  }
}
