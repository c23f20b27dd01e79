// The filter of a run's steps: by text, by status and by round.

import { h } from "./dom.js";
import { menu } from "./filters.js";
import { action, capital } from "./format.js";
import { icon } from "./icons.js";
import { hasTrouble } from "./steps.js";

const roundOf = ({ plan }) => plan && (plan.round ?? 1);

export class StepFilter {
  #text = "";
  #status = "";
  #round = 0;

  get active() {
    return Boolean(this.#text.trim() || this.#status || this.#round);
  }

  clear() {
    [this.#text, this.#status, this.#round] = ["", "", 0];
  }

  /** Every word must be in a step's id, description, action or errors. "Failed" takes in failed items and undos. */
  apply(steps) {
    const words = this.#text.toLowerCase().match(/\S+/g);
    const hasStatus = (step) => (this.#status === "failed" ? hasTrouble(step) : step.status === this.#status);
    const hasWords = (text) => words.every((word) => text.includes(word));
    return steps.filter(
      (step) => (!this.#round || roundOf(step) === this.#round) && (!this.#status || hasStatus(step)) && (!words || hasWords(textOf(step))),
    );
  }

  /** `changed` is called after each change, and `entered` for Enter in the text. */
  view(steps, { changed, entered }) {
    const statuses = new Set([steps.some(hasTrouble) && "failed", ...steps.map(({ status }) => status), this.#status]);
    const options = [...statuses].filter(Boolean).map((status) => [status, capital(status)]);
    const oninput = ({ target }) => changed((this.#text = target.value));
    return h(
      "div.step-filter",
      { role: "search", "aria-label": "Steps" },
      h("input", {
        type: "search",
        "aria-label": "Filter steps",
        placeholder: "Filter steps",
        live: { value: this.#text },
        oninput,
        onkeydown: ({ key }) => key === "Enter" && entered(),
      }),
      menu("Status of steps", this.#status, [["", "Any status"], ...options], (status) => changed((this.#status = status))),
      this.#rounds(steps, changed),
    );
  }

  #rounds(steps, changed) {
    const rounds = [...new Set([...steps.map(roundOf), this.#round])].filter(Boolean);
    if (rounds.length < 2) return null;
    const troubled = new Set(steps.filter(hasTrouble).map(roundOf));
    const option = (round) => [String(round), `Round ${round}${troubled.has(round) ? " · failed" : ""}`];
    const choose = (round) => changed((this.#round = Number(round)));
    const all = [0, ...rounds];
    const turn = (label, by) =>
      h(
        "button.button",
        { type: "button", "aria-label": label, title: label, onclick: () => choose(all.at((all.indexOf(this.#round) + by) % all.length)) },
        icon("back"),
      );
    return h(
      "div.rounds",
      null,
      turn("Previous round", -1),
      menu("Round", String(this.#round), [["0", "All rounds"], ...rounds.map(option)], choose),
      turn("Next round", 1),
    );
  }
}

function textOf({ id, spec = {}, error, items = [], undos, resolve }) {
  const errors = [...items, ...undos].map((piece) => piece.error);
  return [id, spec.description, action(spec, resolve), error, ...errors].filter(Boolean).join("\n").toLowerCase();
}
