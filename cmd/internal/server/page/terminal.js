// Reads one stream as a terminal would, but a line at a time: the cursor never goes back to a line that has ended.
// Text becomes runs, each with a `text` and a `pen`.

import { spell } from "./format.js";
import { changePen, PLAIN } from "./pens.js";

const LONGEST_LINE = 16_000; // A longer one is broken.
const LONGEST_ESCAPE = 4000;

// A control sequence; a string such as a title or a link's address; any other escape; a control character.
const CONTROL = /\x1b\[([0-?]*)[ -/]*([@-~])|\x1b[\]PX^_][^\x07\x1b\n]*|\x1b[ -/]*[0-~]|[\0-\x08\x0b-\x1f\x7f]/g;
const UNFINISHED = /\x1b(?:\[[0-?]*[ -/]*|[\]PX^_][^\x07\x1b\n]*|[ -/]*)$/;

export function addRun(runs, { text, pen }) {
  if (runs.at(-1)?.pen === pen) runs.push({ text: runs.pop().text + text, pen });
  else if (text) runs.push({ text, pen });
}

/** Returns the runs from one offset in their text up to another. */
export function sliceRuns(runs, from, to = Infinity) {
  const sliced = [];
  let at = 0;
  for (const { text, pen } of runs) {
    if (at >= to) break;
    addRun(sliced, { text: text.slice(Math.max(0, from - at), to - at), pen });
    at += text.length;
  }
  return sliced;
}

export class Terminal {
  /** The runs of the line that has not ended. */
  line = [];

  #length = 0;
  #column = 0;
  #pen = PLAIN;
  #held = ""; // The start of an escape.
  #ended = [];

  /** Returns the runs of the lines that the text ends. */
  write(text) {
    text = this.#held + text;
    this.#held = text.slice(-LONGEST_ESCAPE).match(UNFINISHED)?.[0] ?? "";
    text = text.slice(0, text.length - this.#held.length);
    this.#ended = [];
    let at = 0;
    for (const { 0: whole, 1: parameters, 2: command, index } of text.matchAll(CONTROL)) {
      this.#print(text.slice(at, index));
      this.#obey(command ?? whole, parameters);
      at = index + whole.length;
    }
    this.#print(text.slice(at));
    return this.#ended;
  }

  #obey(command, parameters = "") {
    if (/[^\d;:]/.test(parameters)) return; // It is private to some terminal.
    const n = Math.min(parseInt(parameters) || 0, LONGEST_LINE);
    if (command === "m") this.#pen = changePen(this.#pen, parameters);
    else if (command === "\r") this.#column = 0;
    else if (command === "\b" || command === "D") this.#column = Math.max(0, this.#column - (n || 1));
    else if (command === "G") this.#column = Math.min(this.#length, (n || 1) - 1);
    else if (command === "K") this.#erase(n);
  }

  #erase(which) {
    const column = Math.min(this.#column, this.#length);
    const blank = column ? [{ text: " ".repeat(column), pen: PLAIN }] : [];
    if (which === 0) this.line = sliceRuns(this.line, 0, column);
    else this.line = which === 1 ? [...blank, ...sliceRuns(this.line, column)] : [];
    this.#length = [column, this.#length][which] ?? 0;
  }

  #print(text) {
    if (!text) return;
    text = spell(text);
    const [first, last] = [text.indexOf("\n"), text.lastIndexOf("\n")];
    if (first >= 0) {
      this.#put(text.slice(0, first));
      this.#endLine(text.slice(first, last + 1));
    }
    this.#put(text.slice(last + 1));
    if (this.#length > LONGEST_LINE) this.#endLine("\n");
  }

  #put(text) {
    if (!text) return;
    const after = this.#column < this.#length ? sliceRuns(this.line, this.#column + text.length) : [];
    if (this.#column < this.#length) this.line = sliceRuns(this.line, 0, this.#column);
    else addRun(this.line, { text: " ".repeat(this.#column - this.#length), pen: PLAIN });
    for (const run of [{ text, pen: this.#pen }, ...after]) addRun(this.line, run);
    this.#column += text.length;
    this.#length = Math.max(this.#length, this.#column);
  }

  // `rest` is the line's break, and any whole lines after that.
  #endLine(rest) {
    for (const run of [...this.line, { text: rest, pen: this.#pen }]) addRun(this.#ended, run);
    this.line = [];
    this.#length = this.#column = 0;
  }
}
