// The step that the reader has chosen. It is kept in the address, so that a link can name it.

import { hasTrouble, stepFailed } from "./steps.js";

const PAUSE = 150; // Browsers limit how often the address may change, and a key may be held down.

const addressedPage = () => location.hash.split("?")[0];

export class Choice {
  /** Counts the choices, so that the charts can tell when to scroll. */
  visit = 0;

  #id;
  #nth;
  #timer;

  constructor() {
    const query = new URLSearchParams(location.hash.replace(/^[^?]*/, ""));
    this.#id = query.get("step");
    this.#nth = Number(query.get("nth"));
    if (this.#id !== null) this.visit++;
  }

  /** The id that the address names, if the run has no such step. */
  missing(steps) {
    return this.among(steps) ? null : this.#id;
  }

  /** An id alone means the last step that has it. */
  among(steps) {
    const namesakes = steps.filter(({ id }) => id === this.#id);
    return namesakes.find(({ nth }) => nth === this.#nth) ?? namesakes.at(-1);
  }

  choose({ id, nth, namesakes }) {
    [this.#id, this.#nth] = [id, nth];
    this.visit++;
    const page = addressedPage();
    const query = new URLSearchParams(namesakes > 1 ? { step: id, nth } : { step: id });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      // A link changes the address a moment before this page is closed.
      if (addressedPage() === page) history.replaceState(history.state, "", `${page}?${query}`);
    }, PAUSE);
  }

  close() {
    clearTimeout(this.#timer);
  }
}

/** Until the reader chooses a step, the one shown is the one that best explains the run's status. */
export function mostTelling(steps, result) {
  const first = (status) => steps.find((step) => step.status === status);
  const blamed = steps.filter(({ id }) => id === result.failed_step);
  return (
    first("waiting") ??
    first("interrupted") ??
    blamed.findLast(stepFailed) ??
    blamed.at(-1) ??
    first("running") ??
    (result.ended && steps.find(hasTrouble)) ??
    steps.findLast((step) => step.attempts > 0 && !step.final) ??
    steps[0]
  );
}
