// Something of the server's that is kept fresh for as long as a view shows it.

import { get } from "./api.js";
import { redraw } from "./dom.js";

const USUAL_AGE = 1500; // A little under the time between the page's redraws.

export class Reading {
  /** It is null until the server has answered. */
  value = null;
  error = null;
  #path;
  #busy = false;
  #expired = true;
  #read = 0;
  #took = 0;

  constructor(path) {
    this.#path = path;
  }

  /** Gives the value, and asks for a newer one if it is older than `age`. The slower that is, the less often it does. */
  current(age = USUAL_AGE) {
    if (!this.#busy && (this.#expired || performance.now() - this.#read > Math.max(age, 4 * this.#took))) this.#refresh();
    return this.value;
  }

  /** Says that the value is known to have changed. */
  expire() {
    this.#expired = true;
    redraw();
  }

  async #refresh() {
    const began = performance.now();
    [this.#busy, this.#expired] = [true, false];
    try {
      [this.value, this.error] = [await get(this.#path), null];
    } catch (error) {
      this.error = error.status && error.message; // The frame tells of a lost connection.
    }
    this.#read = performance.now();
    [this.#busy, this.#took] = [false, this.#read - began];
    redraw();
  }
}
