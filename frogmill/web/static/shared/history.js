// Undo and redo over values that are never changed in place.

const MAX_STEPS = 100;

export class History {
  #past;
  #future;

  constructor(present, { past = [], future = [] } = {}) {
    [this.present, this.#past, this.#future] = [present, past, future];
  }

  toJSON() {
    return { present: this.present, past: this.#past, future: this.#future };
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** With `merge` the change joins the one before it, as the squares of one brush stroke do. */
  change(value, { merge = false } = {}) {
    if (!merge) this.#past = [...this.#past, this.present].slice(-MAX_STEPS);
    this.#future = [];
    this.present = value;
  }

  /** Changes every step alike, which is no step itself. */
  rewrite(change) {
    [this.present, this.#past, this.#future] = [change(this.present), this.#past.map(change), this.#future.map(change)];
  }

  undo() {
    if (!this.canUndo) return;
    this.#future.push(this.present);
    this.present = this.#past.pop();
  }

  redo() {
    if (!this.canRedo) return;
    this.#past.push(this.present);
    this.present = this.#future.pop();
  }
}
