// Finds a text in a log's rows, whatever its case. It counts for a few milliseconds in each frame, so a log of any size
// leaves the page free.

import { redraw } from "./dom.js";

const LONGEST_WORK = 12;

export class Search {
  total = 0;
  /** Whether it has counted in all the rows. */
  done = true;
  /** The match that the reader is at: its `row`, and which of that row's it is, as `nth`. */
  current = null;
  /** Its number among all, from 1. */
  position = 0;

  #pattern;
  #counts = new WeakMap();
  #rows = null;
  #counted = 0;

  constructor(text = "") {
    this.text = text;
    this.#pattern = text && new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi");
  }

  /** Goes on counting, and says whether that has found the first match. */
  advance(rows) {
    if (!this.text) return false;
    if (rows !== this.#rows) [this.#rows, this.#counted] = [rows, 0];
    const until = performance.now() + LONGEST_WORK;
    for (; this.#counted < rows.length; this.#counted++) {
      const row = rows[this.#counted];
      if (row.title || this.#counts.get(row)?.version === row.version) continue;
      if (performance.now() > until) break;
      this.#counts.set(row, { version: row.version, n: row.text.match(this.#pattern)?.length ?? 0 });
    }
    this.done = this.#counted === rows.length;
    if (!this.done) redraw();
    return this.#tally();
  }

  #countIn(row) {
    return this.#counts.get(row)?.n ?? 0;
  }

  #tally() {
    const { current } = this;
    this.total = 0;
    this.position = 0;
    for (const row of this.#rows) {
      const n = this.#countIn(row);
      if (row === current?.row && n > 0) this.position = this.total + Math.min(current.nth + 1, n);
      this.total += n;
    }
    if (this.position > 0 || this.total === 0) return false;
    this.move(1);
    return !current; // One that a carriage return has wiped out is no reason to move the reader.
  }

  /** Goes to the next match, or with -1 to the previous, and round at the ends. */
  move(by) {
    if (this.total === 0) return;
    let nth = (this.position - 1 + by + this.total) % this.total;
    this.position = nth + 1;
    for (const row of this.#rows) {
      if (nth < this.#countIn(row)) return void (this.current = { row, nth });
      nth -= this.#countIn(row);
    }
  }

  /** Returns where each match in a row starts. */
  startsIn(row) {
    return this.text ? Array.from(row.text.matchAll(this.#pattern), ({ index }) => index) : [];
  }
}
