// Saves a whole log as a text file. A link to the server would need the token in its address, so the page reads it.

import { Task } from "./api.js";
import { letOthersWork, Log } from "./log.js";
import { nameSections, rowsOf, textOf } from "./log-rows.js";

const ROWS_AT_ONCE = 200;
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
  async start({ run, query, plans, noun }) {
    if (this.task.busy) return;
    this.#log = new Log(run, query);
    const name = [run, query.own ? "own" : query.step].filter(Boolean).join("-");
    await this.task.run(async () => save(await partsOf(this.#log, plans, noun), name));
    this.#log = null;
  }
}

async function partsOf(log, plans, noun) {
  await log.readAll();
  const rows = rowsOf(nameSections(log.transcript.sections, plans, noun));
  const parts = [];
  for (let at = 0; at < rows.length; at += ROWS_AT_ONCE) {
    parts.push(new Blob([rows.slice(at, at + ROWS_AT_ONCE).map(textOf).join("")]));
    await letOthersWork();
  }
  for (const { text } of log.remarks) parts.push(`[note] ${text}\n`);
  if (log.isCut) parts.push(`[note] This file ends after ${megabytes(log)}. nexus logs gives the rest.\n`);
  return parts;
}

function save(parts, name) {
  const href = URL.createObjectURL(new Blob(parts, { type: "text/plain;charset=utf-8" }));
  const download = `${name.replace(/[^\p{L}\p{N}._-]+/gu, "_").slice(0, 120)}.log`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FOR);
}
