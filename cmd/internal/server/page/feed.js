// The runs that pass some filters, newest first, as far back as the reader has asked for.

import { get } from "./api.js";
import { redraw } from "./dom.js";

const OLDER_PAGE = 200;

export class Feed {
  runs = null;
  error = null;
  #query;
  #firstPage;
  /** The cursors after the last run, and after the older ones that were last brought up to date. */
  #next = null;
  #checked = null;
  #reading = null;

  constructor(query, firstPage) {
    this.#query = query;
    this.#firstPage = firstPage;
  }

  get more() {
    return Boolean(this.#next);
  }

  poll() {
    return (this.#reading ??= this.#attempt(() => this.#refresh()));
  }

  async older() {
    while (this.#reading) await this.#reading;
    this.#reading = this.#attempt(async () => {
      if (!this.#next) return;
      const { runs, next } = await this.#read(OLDER_PAGE, this.#next);
      this.runs = [...this.runs, ...runs];
      this.#next = next;
    });
  }

  #read(limit, after) {
    return get(`/runs?${new URLSearchParams({ ...this.#query, limit, ...(after && { after }) })}`);
  }

  async #attempt(work) {
    try {
      await work();
      this.error = null;
    } catch (error) {
      this.error = error.status && error.message;
    }
    this.#reading = null;
    redraw();
  }

  // The first page is read each time. Of the older ones, one is, and only while one of their runs may yet change.
  async #refresh() {
    const { runs, next } = await this.#read(this.#firstPage);
    const seam = next && this.runs?.length > this.#firstPage ? this.runs.findIndex(({ run }) => run === runs.at(-1).run) : -1;
    const older = seam < 0 ? [] : this.runs.slice(seam + 1);
    this.runs = [...runs, ...older];
    if (seam < 0) this.#next = next;
    if (older.every(({ ended, attention }) => ended && !attention)) return;

    const page = await this.#read(OLDER_PAGE, this.#checked ?? next);
    const fresh = new Map(page.runs.map((run) => [run.run, run]));
    // Where the page has passed over a run, that no longer passes the filters.
    const from = this.#checked ? older.findIndex(({ run }) => fresh.has(run)) : 0;
    const to = page.next ? older.findLastIndex(({ run }) => fresh.has(run)) : older.length;
    const stays = ({ run }, i) => fresh.has(run) || from < 0 || i < from || i > to;
    this.runs = [...runs, ...older.filter(stays).map((run) => fresh.get(run.run) ?? run)];
    this.#checked = fresh.has(older.at(-1).run) || !older.some(({ run }) => fresh.has(run)) ? null : page.next;
  }
}
