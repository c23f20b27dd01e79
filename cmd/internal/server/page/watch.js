// Keeps one run up to date. Its events make the story, and its result alone gives its status.
// It polls, since a browser has only six connections for all of its tabs, and a stream would keep one.

import { eventsAfter, get } from "./api.js";
import { runPath } from "./asker.js";
import { redraw } from "./dom.js";
import { postAsMe } from "./identity.js";
import { Story } from "./story.js";

const PAUSE_WHILE_BUSY = 200;
const LONGEST_PAUSE = 1000;

export class Watch {
  result = null;
  error = null;
  story = new Story();

  #path;
  #lastEvent = null;
  #actions = 0;
  #reading = false;
  #stale = false;
  #timer;
  #closed = false;

  constructor(id) {
    this.#path = runPath(id);
  }

  /** No event tells of an owner's death, so this is called regularly, and has the result read again. */
  poll() {
    this.#stale ||= this.result?.resumable ?? true;
    if (!this.#timer) this.#read();
  }

  close() {
    this.#closed = true;
  }

  /** What a rollback would do. It fails if there can be none. */
  previewRollback = () => get(`${this.#path}/rollback`);

  async act(verb, body) {
    try {
      this.result = await postAsMe(`${this.#path}/${verb}`, body);
    } finally {
      this.#actions++;
      this.#stale = true;
      this.#read();
    }
  }

  async #read() {
    clearTimeout(this.#timer);
    this.#timer = null;
    if (this.#reading || this.#closed || document.hidden) return;
    this.#reading = true;
    const began = performance.now();
    const heard = await this.#fetch().catch((error) => void (this.error = error));
    this.#reading = false;
    redraw();
    this.#stale ||= heard === undefined;
    if (heard === undefined) return;
    // The larger the run, the less often it is asked for.
    const pause = Math.max(heard || this.#stale ? PAUSE_WHILE_BUSY : LONGEST_PAUSE, Math.min(2 * (performance.now() - began), 5000));
    this.#timer = setTimeout(() => this.#read(), pause);
  }

  // The result comes first, so the story never lacks what that tells of, such as the call that a question is about.
  async #fetch() {
    const actions = this.#actions;
    const stale = this.#stale;
    this.#stale = false;
    const result = stale ? await get(this.#path) : this.result;
    const events = await eventsAfter(`${this.#path}/events`, this.#lastEvent);
    for (const { id, event } of events) {
      this.story.add(event);
      this.#lastEvent = id;
    }
    if (actions === this.#actions) this.result = result; // Or else it may be older than the action's own answer.
    this.error = null;
    this.#stale ||= events.length > 0;
    return events.length > 0;
  }
}
