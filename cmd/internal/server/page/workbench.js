// The graph and the timeline of a run, with what they share: the chosen step, the filter, and the steps that are drawn.

import { Choice, mostTelling } from "./choice.js";
import { h } from "./dom.js";
import { count } from "./format.js";
import { Graph, MOST_STEPS } from "./graph.js";
import { StepFilter } from "./stepfilter.js";
import { failedUndos, stepFailed } from "./steps.js";
import { tally } from "./tally.js";
import { Timeline } from "./timeline.js";
import { card } from "./widgets.js";

export class Workbench {
  #choice = new Choice();
  #filter = new StepFilter();
  #graph = new Graph();
  #timeline = new Timeline();
  #steps = [];
  #card = null;
  #said = "";
  #takesFocus = false;

  close() {
    this.#choice.close();
  }

  /** Returns the step to inspect, the two cards, and functions that choose a step by its key and go to one by its id. */
  view(steps, result, story) {
    this.#steps = steps;
    const found = this.#filter.apply(steps);
    const step = this.#choice.among(found) ?? mostTelling(found.length ? found : steps, result);
    const first = Math.floor(Math.max(0, found.indexOf(step)) / MOST_STEPS) * MOST_STEPS;
    const drawn = found.slice(first, first + MOST_STEPS);
    const shared = { steps: drawn, selected: step?.key, visit: this.#choice.visit, select: this.#select };
    if (this.#takesFocus) queueMicrotask(() => this.#card.querySelector("[aria-selected=true]")?.focus());
    this.#takesFocus = false;
    const zoomed = drawn.length < steps.length;
    const graph = h(
      "section.card.steps",
      { "aria-label": "Steps", mounted: (element) => void (this.#card = element) },
      h("header", null, h("h2", null, "Steps"), tally(steps, this.#choice.among(steps), this.#go)),
      steps.length > 1 && this.#filter.view(steps, { changed: this.#filtered, entered: () => this.#next(found) }),
      this.#notes(found, first),
      this.#graph.view({ ...shared, plans: story.plans }),
      h("p.unseen", { "aria-live": "polite" }, this.#said),
    );
    const timeline = card("Timeline", null, this.#timeline.view({ ...shared, zoomed, result, story }));
    return { step, graph, timeline, select: this.#select, goTo: this.#goTo };
  }

  #notes(found, first) {
    const missing = this.#choice.missing(this.#steps);
    const last = Math.min(found.length, first + MOST_STEPS);
    const [from, to, all] = [first + 1, last, found.length].map((n) => n.toLocaleString("en"));
    const link = (label, onclick) => h("button.link", { key: label, type: "button", onclick }, label);
    const note = (...children) => h("p.note", null, children);
    return [
      missing && note(`The address names the step “${missing}”, which this run does not have.`),
      this.#filter.active &&
        note(
          h("span", { "aria-live": "polite" }, found.length ? `${all} of ${count(this.#steps.length, "step")}.` : "No step matches."),
          link("Clear the filter", () => this.#filtered(this.#filter.clear())),
        ),
      found.length > MOST_STEPS &&
        note(
          `Steps ${from} to ${to} of ${all} are drawn.`,
          first > 0 && link("Earlier steps", () => this.#choice.choose(found[first - 1])),
          last < found.length && link("Later steps", () => this.#choice.choose(found[last])),
        ),
    ];
  }

  #select = (key) => this.#choice.choose(this.#steps.find((step) => step.key === key));

  #filtered = () => this.#choice.visit++;

  #next(found) {
    if (found.length) this.#go(found[(found.indexOf(this.#choice.among(found)) + 1) % found.length]);
  }

  // The focus stays where it is, so that the same key or click goes on to the next step.
  #go = (step, words = step.id) => {
    if (!this.#filter.apply([step]).length) this.#filter.clear();
    this.#choice.choose(step);
    this.#said = words;
    this.#card.scrollIntoView({ block: "nearest" });
  };

  // The link is then out of sight, so the focus goes along.
  #goTo = (id) => {
    const namesakes = this.#steps.filter((step) => step.id === id);
    const step = namesakes.findLast(failedUndos) ?? namesakes.findLast(stepFailed) ?? namesakes.at(-1);
    if (step) this.#go(step);
    this.#takesFocus = Boolean(step);
  };
}
