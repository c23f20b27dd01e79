// Saves a whole log as a text file. A link to the server would need the token in its address, so the page reads it.

import { Task } from "./api.js";
import { Log } from "./log.js";
import { nameSections, rowsOf, textOf } from "./log-rows.js";

const ROWS_AT_ONCE = 500;
const KEEP_FOR = 60_000; // The browser needs a moment to take the file.

export const megabytes = ({ size }) => `${Math.round(size / 1e6)} MB`;

export class Download {
  task = new Task();
  #log = null;

  /** Says how far it has got, while it is under way. */
  get progress() {
    return this.task.busy && `Saving ${megabytes(this.#log)}…`;
  }

  /** It goes on if the reader turns to something else. */
  start({ run, query, plans, noun }) {
    return this.task.run(async () => {
      this.#log = new Log(run, query);
      await this.#log.readAll();
      const rows = rowsOf(nameSections(this.#log.transcript.sections, plans, noun));
      const parts = [];
      for (let at = 0; at < rows.length; at += ROWS_AT_ONCE) {
        parts.push(new Blob(rows.slice(at, at + ROWS_AT_ONCE).map(textOf)));
        await parts.at(-1).slice(0, 1).text(); // This lets the page be drawn, and is not slowed in a hidden tab.
      }
      for (const { text } of this.#log.remarks) parts.push(`[note] ${text}\n`);
      if (this.#log.isCut) parts.push(`[note] This file ends after ${megabytes(this.#log)}. nexus logs gives the rest.\n`);
      save(parts, [run, query.own ? "own" : query.step].filter(Boolean).join("-"));
    }).then(() => this.task.busy || (this.#log = null));
  }
}

function save(parts, name) {
  const href = URL.createObjectURL(new Blob(parts, { type: "text/plain;charset=utf-8" }));
  const download = `${name.replace(/[^\p{L}\p{N}._-]+/gu, "_").slice(0, 120)}.log`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FOR);
}
