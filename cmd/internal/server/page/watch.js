// Keeps one run up to date. Its events make the story, and prompt a fresh copy of its result, which
// alone gives the run's status.

import { events, get, post } from "./api.js";
import { redraw } from "./dom.js";
import { Story } from "./story.js";

const LEAST_PAUSE = 150;

export class Watch {
  result = null;
  error = null;
  story = new Story();

  #path;
  #lastEvent = null;
  #stream = null;
  /** When the run had ended, as of the last stream that was read to its end. */
  #heardUntil = null;
  #stale = false;
  #fetching = false;
  #actions = 0;
  #closed = false;

  constructor(id) {
    this.#path = `/runs/${encodeURIComponent(id)}`;
  }

  /** No event tells of an owner's death or of a resume from elsewhere, so this is called regularly. */
  poll() {
    if (!this.result || this.result.resumable || !this.#heardAll()) this.#refresh(true);
  }

  /** Gives up the stream of an idle run: a browser has only six connections for all of its tabs. */
  rest() {
    if (this.result?.status !== "running") this.#stream?.abort();
  }

  close() {
    this.#closed = true;
    this.#stream?.abort();
  }

  /** What a rollback would do. It fails if there can be none. */
  previewRollback = () => get(`${this.#path}/rollback`);

  async act(verb, body) {
    try {
      this.result = await post(`${this.#path}/${verb}`, body);
      this.#heardUntil = null;
    } finally {
      this.#actions++;
      this.#follow();
      this.#refresh();
    }
  }

  #heardAll() {
    return this.#heardUntil && this.#heardUntil === this.result.ended;
  }

  async #refresh(rejoin) {
    this.#stale = true;
    if (rejoin && this.result) this.#follow();
    if (this.#fetching) return;
    this.#fetching = true;
    while (this.#stale && !this.#closed) {
      this.#stale = false;
      const began = performance.now();
      await this.#fetch();
      redraw();
      // The larger the result, the less often it is asked for.
      const pause = Math.max(LEAST_PAUSE, 2 * (performance.now() - began));
      await new Promise((resolve) => setTimeout(resolve, Math.min(pause, 2000)));
    }
    this.#fetching = false;
  }

  async #fetch() {
    const actions = this.#actions;
    try {
      const result = await get(this.#path);
      if (actions !== this.#actions) return; // It may be older than the action's own answer.
      const changed = result.status !== this.result?.status || result.ended !== this.result.ended;
      this.result = result;
      this.error = null;
      if (changed) this.#follow();
    } catch (error) {
      this.error = error;
    }
  }

  async #follow() {
    if (this.#stream || this.#closed || this.#heardAll()) return;
    this.#stream = new AbortController();
    const { ended } = this.result;
    try {
      for await (const { id, event } of events(`${this.#path}/events`, this.#lastEvent, this.#stream.signal)) {
        this.story.add(event, Boolean(id));
        this.#lastEvent = id ?? this.#lastEvent;
        if (id) this.#refresh();
        else redraw();
      }
      this.#heardUntil = ended;
    } catch (error) {
      // A broken stream is rejoined at the next poll. One that the server refuses is worth telling.
      if (error.status) this.error = error;
    }
    this.#stream = null;
  }
}
