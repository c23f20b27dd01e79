// A run's questions, in the order in which the page has met them. None leaves until the reader says so.

import { h } from "./dom.js";
import { Question } from "./question.js";
import { warningsOf } from "./sender.js";
import { release, steady } from "./steady.js";

export { approvals } from "./verdicts.js";

export class Questions {
  #watch;
  #cards = new Map();

  constructor(watch) {
    this.#watch = watch;
  }

  view() {
    for (const wait of this.#watch.result.waiting ?? []) {
      const isNew = ["plan", "tool", "ask"].includes(wait.kind) && !this.#cards.has(wait.id);
      if (isNew) this.#cards.set(wait.id, new Question(this.#watch, wait));
    }
    const cards = [...this.#cards.values()];
    if (cards.length === 0) return null;
    steady();
    const closed = [...this.#cards].filter(([, card]) => !card.isOpen);
    const hide = () => closed.forEach(([id]) => this.#cards.delete(id));
    return h(
      "div.questions",
      { mounted: () => release },
      cards.map((card) => card.view()),
      warningsOf(cards.map((card) => card.sender)),
      closed.length > 0 && h("button.link", { type: "button", onclick: hide }, "Hide the closed questions"),
    );
  }
}
