// Reads a stored log from its first entry, page by page, and polls for what is added.

import { get } from "./api.js";
import { redraw } from "./dom.js";
import { Transcript } from "./transcript.js";

// In characters. The first has room for any one attempt, and the second for all that a run can store.
const READ_UNASKED = 12_000_000;
const READ_AT_MOST = 400_000_000;
const ENTRY_COST = 100;

const SHORTEST_PAUSE = 300;
const LONGEST_PAUSE = 1500;
const LONGEST_WORK = 12;

// A hidden tab's timers are slow, and nobody waits for it to be drawn.
export const letOthersWork = () => document.hidden || new Promise((resolve) => setTimeout(resolve));

export class Log {
  transcript = new Transcript();
  remarks = [];
  error = null;
  /** How much has been read. */
  size = 0;
  /** Whether the server has more already. It is null until that has answered. */
  more = null;
  /** Whether the server has an attempt's entries only once that has ended. */
  deferred = false;

  #path;
  #limit = READ_UNASKED;
  #cursor = "";
  #news;
  #live = false;
  #stale = false;
  #reading = false;
  #pause = SHORTEST_PAUSE;
  #timer;
  #closed = false;

  /** `query` has the route's filters. */
  constructor(run, query) {
    this.#path = `/runs/${encodeURIComponent(run)}/logs?${new URLSearchParams({ ...query, llm: true })}`;
  }

  get isEmpty() {
    return this.size === 0;
  }

  /** Says whether it has stopped short of the end. */
  get isCut() {
    return this.size >= (this.more ? this.#limit : READ_AT_MOST);
  }

  get mayReadRest() {
    return this.isCut && this.#limit < READ_AT_MOST;
  }

  /** Polls while the log is `live`, and reads on once whenever `news` changes. */
  keepUp(live, news) {
    this.#live = live;
    if (news === this.#news) return;
    this.#news = news;
    this.#stale = true;
    this.#poll();
  }

  readRest() {
    this.#limit = READ_AT_MOST;
    this.#poll();
  }

  /** Reads all that there is now, and throws if it cannot. */
  async readAll() {
    this.#limit = READ_AT_MOST;
    await this.#readOn();
  }

  close() {
    this.#closed = true;
  }

  async #poll() {
    if (this.#reading || this.#closed || this.isCut) return;
    clearTimeout(this.#timer);
    const { size } = this;
    if (!document.hidden) {
      if (this.#stale && this.isEmpty) this.#cursor = ""; // Only a first page says why it is empty.
      this.#stale = false;
      this.#reading = true;
      this.error = await this.#readOn().catch((error) => error);
      this.#reading = false;
      redraw();
    }
    const refused = this.error?.status < 500;
    this.#pause = this.size > size ? SHORTEST_PAUSE : Math.min(1.5 * this.#pause, LONGEST_PAUSE);
    if (this.#stale || (!refused && (this.#live || this.error))) {
      this.#timer = setTimeout(() => this.#poll(), this.#stale ? SHORTEST_PAUSE : this.#pause);
    }
  }

  async #readOn() {
    do {
      const page = await get(`${this.#path}&after=${encodeURIComponent(this.#cursor)}`);
      if (!this.#cursor) this.remarks = page.remarks ?? [];
      else if (this.isEmpty && page.entries.length > 0) this.remarks = this.remarks.filter(({ run }) => run);
      await this.#take(page.entries);
      this.#cursor = page.cursor;
      this.more = Boolean(page.next);
      // What is followed as it is printed has been asked for.
      if (!this.more) this.#limit = Math.max(this.#limit, Math.min(this.size + READ_UNASKED, READ_AT_MOST));
      this.deferred = Boolean(page.deferred);
      redraw();
    } while (this.more && !this.isCut && !this.#closed);
  }

  async #take(entries) {
    let since = performance.now();
    for (const entry of entries) {
      this.transcript.add(entry);
      this.size += (entry.text?.length ?? 0) + ENTRY_COST;
      if (performance.now() - since < LONGEST_WORK) continue;
      await letOthersWork();
      since = performance.now();
    }
  }
}
