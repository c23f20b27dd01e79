// Sorts a log's entries for reading. A section is what one attempt, undo, turn of a model or call has said, and it is
// made of blocks: a few lines of one stream, which are drawn and searched together.

import { capital, count, spell } from "./format.js";
import { addRun, Terminal } from "./terminal.js";

// Text is taken in small pieces, so that no block grows large.
const LINES = /(?:[^\n]{0,500}\n){1,40}|[^\n]{1,2000}/uy;
const REST_OF_LINE = /[^\n]{0,2000}\n|[^\n]{1,2000}/uy;
const FULL = 4000;
const OVERFULL = 16_000; // A line that goes on moves to a new block.

const ROLES = { tools: "Tools on offer", tool: "Tool result", assistant: "Model, earlier" };

function breaksIn(text) {
  let n = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) n++;
  return n;
}

class Block {
  static #made = 0;
  id = Block.#made++;
  version = 0;
  lines = 0;
  /** About how much it takes to draw. */
  weight = 0;

  #ended = [];
  #open = [];
  #text = null;

  /**
   * `kind` is a stream, a level or a role. `label` names it, unless the block only carries on another.
   * `tool` is the one that a model has called, if it comes from that.
   */
  constructor(kind, label, tool) {
    Object.assign(this, { kind, label, tool });
  }

  get runs() {
    return [...this.#ended, ...this.#open];
  }

  get text() {
    return (this.#text ??= this.runs.map((run) => run.text).join(""));
  }

  /** Says whether its last line has yet to end. */
  get isOpen() {
    return this.#open.length > 0;
  }

  add(ended, open) {
    for (const run of ended) {
      const lines = breaksIn(run.text);
      addRun(this.#ended, run);
      this.lines += lines;
      this.weight += run.text.length + 40 * (lines + 1);
    }
    this.#open = open;
    this.#text = null;
    this.version++;
  }
}

class Section {
  blocks = [];
  #streams = new Map();

  constructor({ step, item = 0, attempt, origin, tool, time, began = time }) {
    Object.assign(this, { step, item, attempt, origin, tool, began: Date.parse(began) });
  }

  add(entry) {
    const { stream, level, role, text = "" } = entry;
    if (stream === "note") return this.#note(entry);
    if (stream === "request" || stream === "reply") {
      const label = [role ? (ROLES[role] ?? capital(role)) : "Model", this.tool && `in ${this.tool}`];
      // What a model is told is shown as it is, with nothing that could draw over a part of it.
      return this.#write(`message ${role ?? "reply"}`, label.filter(Boolean).join(" · "), spell(text), !entry.continues);
    }
    const label = { stdout: this.tool, stderr: "stderr", error: "failed", log: level ?? this.tool }[stream];
    this.#write(level ? `level ${level}` : stream, label, text);
  }

  // No line and no colour carries on over a gap.
  #note({ text, missing }) {
    this.#streams.clear();
    const gap = missing && `${count(missing, "byte")} missing here: only a part of a long log is stored`;
    this.#write("remark", "note", `${gap || capital(text.trimEnd())}.\n`, true);
  }

  // A line that comes in pieces stays where it began, whatever other streams say meanwhile.
  #write(kind, label, text, apart = false) {
    if (!this.#streams.has(kind)) this.#streams.set(kind, { terminal: new Terminal(), block: null });
    const stream = this.#streams.get(kind);
    apart &&= !stream.block?.isOpen;
    for (let at = 0; at < text.length; apart = false) {
      const pattern = stream.block?.isOpen ? REST_OF_LINE : LINES;
      const follows = !apart && stream.block === this.blocks.at(-1);
      const fits = stream.block?.isOpen ? stream.block.weight < OVERFULL : follows && stream.block.weight < FULL;
      if (!fits) {
        stream.block?.add([], []);
        this.blocks.push((stream.block = new Block(kind, follows ? "" : label, this.tool)));
      }
      pattern.lastIndex = at;
      const [piece] = pattern.exec(text);
      stream.block.add(stream.terminal.write(piece), stream.terminal.line);
      at += piece.length;
    }
  }
}

export class Transcript {
  #sections = new Map();
  version = 0;

  add(entry) {
    const key = JSON.stringify([entry.began, entry.step, entry.item, entry.origin, entry.attempt, entry.tool]);
    if (!this.#sections.has(key)) this.#sections.set(key, new Section(entry));
    this.#sections.get(key).add(entry);
    this.version++;
  }

  get sections() {
    return [...this.#sections.values()];
  }
}
