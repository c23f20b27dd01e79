// The run that a question comes from: the one on show, or one below it.

import { eventsAfter, get } from "./api.js";
import { redraw } from "./dom.js";
import { Story } from "./story.js";

const RETRY_AFTER = 2000;

export const runPath = (run) => `/runs/${encodeURIComponent(run)}`;

/** Gives the result and the story of a child, as they are now, or with none, those of the watched run. */
export async function askerOf(watch, child) {
  if (!child) return watch;
  const result = await get(runPath(child));
  const story = new Story();
  for (const { event } of await eventsAfter(`${runPath(child)}/events`, null)) story.add(event);
  return { result, story };
}

/** What is read once, and tried again for as long as a view wants it and it fails. */
export class Loaded {
  value;
  error = null;

  #read;
  #next = 0;

  constructor(read) {
    this.#read = read;
  }

  want() {
    if (Date.now() >= this.#next) this.#load();
    return this.value;
  }

  async #load() {
    this.#next = Infinity;
    try {
      this.value = await this.#read();
      this.error = null;
    } catch (error) {
      this.error = error.message;
      this.#next = Date.now() + RETRY_AFTER;
    }
    redraw();
  }
}

/** The steps of the plan that a run follows. */
export const stepsPlanned = (story) =>
  story.plans.findLast((plan) => plan.approved !== false && !plan.proposed)?.steps ?? [];
