// Where a run's page has logs: a step's in the inspector, and the run's own in a card.

import { h } from "./dom.js";
import { Download } from "./log-file.js";
import { LogView } from "./log-view.js";
import { hadItsId } from "./steps.js";
import { block, part, problem } from "./widgets.js";

const TAILS = { stdout: "End of its standard output", stderr: "End of its standard error", log: "End of its log" };

// The server knows a step only by its id, which several plans may have used.
function belongsTo(step, { origin, item, began }) {
  if (origin !== "compensation") return hadItsId(step, began);
  const within = ({ started, ended }) => !(began < Date.parse(started) || began > Date.parse(ended));
  return step.calls.some((call) => call.origin === origin && (call.index ?? 0) === item && within(call));
}

export class Logs {
  #watch;
  #step = null;
  #own = null;
  #download = new Download();

  constructor(watch) {
    this.#watch = watch;
  }

  close() {
    this.#step?.view.close();
    this.#own?.close();
  }

  #subject(news, more) {
    const { result, story } = this.#watch;
    return { run: result.run, plans: story.plans, news: [result.status, result.ended, more.live, ...news].join(), ...more };
  }

  /** `keep` is called when the reader turns to the log, so that the page does not go on to another step. */
  ofStep(step, keep) {
    const { id, key, status, calls, items } = step;
    const working = (status === "running" || step.undoing) && !this.#watch.result.ended;
    const subject = this.#subject([status, step.until, step.attempts, calls.length, calls.at(-1)?.status], {
      title: `Log of ${id}`,
      query: { step: id },
      working,
      live: working || status === "waiting",
      failed: status === "failed",
      items,
      noun: step.spec?.poll && "Try",
      covers: step.namesakes > 1 ? (section) => belongsTo(step, section) : undefined,
    });
    if (this.#step?.key !== key) {
      this.#step?.view.close();
      this.#step = { key, view: new LogView(subject) };
    }
    const { view } = this.#step;
    view.update(subject);
    const tail = ([stream, title]) =>
      step.tail[stream] && part(title, block(`step ${id} ${title}`, step.tail[stream], { tail: true }));
    return [
      h(
        "section.part.log",
        { "aria-label": "Log", onfocusin: () => keep(key) },
        h("header", null, h("h3", null, "Log"), view.tools()),
        view.view(),
      ),
      step.tail && view.lacksOutput && Object.entries(TAILS).map(tail),
    ];
  }

  /** What its planners and its answer have said, if anything. */
  ofRun() {
    const { result, story } = this.#watch;
    const live = result.status === "running" && ["", "planning", "synthesizing"].includes(story.phase);
    const subject = this.#subject([story.phase, story.plans.length], { title: "Planning and answer", query: { own: true }, live });
    const view = (this.#own ??= new LogView(subject));
    view.update(subject);
    return (
      view.hasEntries &&
      h(
        "section.card.log",
        { "aria-label": subject.title },
        h("header", null, h("h2", null, subject.title), view.tools()),
        h("div.parts", null, view.view()),
      )
    );
  }

  /** A button that saves the logs of all steps, and the run's own, as one file. */
  saver() {
    const { progress, task } = this.#download;
    const onclick = () => this.#download.start(this.#subject([], { query: {} }));
    return [h("button.link", { type: "button", onclick }, progress || "Download the whole run's log"), problem(task.error)];
  }
}
