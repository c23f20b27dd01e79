// The page of one run.

import { Controls } from "./controls.js";
import { h } from "./dom.js";
import { runLink } from "./family.js";
import { basename, capital, count, duration } from "./format.js";
import { badge, shownStatus } from "./icons.js";
import { isEmpty } from "./json.js";
import { Logs } from "./logs.js";
import { alarms, outcome, rollbackNote } from "./outcome.js";
import { planHistory } from "./plans.js";
import { approvals, Questions } from "./questions.js";
import { inspector } from "./step.js";
import { stepsOf } from "./steps.js";
import { Tree } from "./tree.js";
import { Waits } from "./waits.js";
import { Watch } from "./watch.js";
import { block, card, facts, part, problem, when } from "./widgets.js";
import { Workbench } from "./workbench.js";

export class RunPage {
  #watch;
  #questions;
  #controls;
  #logs;
  #waits;
  #tree;
  #workbench = new Workbench();

  constructor(id) {
    this.id = id;
    this.#watch = new Watch(id);
    this.#questions = new Questions(this.#watch);
    this.#controls = new Controls(this.#watch);
    this.#logs = new Logs(this.#watch);
    this.#waits = new Waits(this.#watch);
    this.#tree = new Tree(id);
  }

  get result() {
    return this.#watch.result;
  }

  get title() {
    return this.result ? `${capital(shownStatus(this.result))}: ${this.result.goal ?? this.id}` : this.id;
  }

  poll = () => this.#watch.poll();

  close() {
    this.#watch.close();
    this.#logs.close();
    this.#workbench.close();
  }

  view(scripts) {
    const { result, story, error } = this.#watch;
    if (!result) {
      const title = error?.status === 404 ? "No such run" : error ? "This run cannot be shown" : "Loading…";
      return h("div.blank", null, h("h1", null, title), error && h("p.muted", null, error.message));
    }
    const steps = stepsOf(result, story, this.#tree.branchOf);
    const { step, graph, timeline, select, goTo } = this.#workbench.view(steps, result, story);
    return [
      h("header.heading", null, heading(result, story, scripts.several), this.#controls.view()),
      error?.status && problem(error.message),
      alarms(result, goTo),
      this.#questions.view(),
      this.#waits.view(result),
      outcome(result, goTo, this.#tree.branchOf),
      h(
        "div.workbench",
        null,
        step && [graph, inspector(step, this.#logs.ofStep(step, select)), timeline],
        h("div.records", null, this.#tree.view(result), planHistory(story.plans, story.context), this.#logs.ofRun(), approvals(result.approvals), details(result, story, this.#logs)),
      ),
    ];
  }
}

function heading(result, { phase }, several) {
  const { goal, run, started, ended, trigger, status, parent, rounds, script, started_by } = result;
  const by = [started_by, trigger].filter(Boolean).join(", through ");
  const doing = { planning: "Planning", compensating: "Rolling back", synthesizing: "Writing the answer" }[phase];
  const elapsed = duration((ended ? Date.parse(ended) : Date.now()) - Date.parse(started));
  return h(
    "div",
    null,
    h("h1", { class: !goal && "muted" }, goal || "No goal"),
    h(
      "p.meta",
      null,
      h("span", { role: "status" }, badge(shownStatus(result))),
      rollbackNote(result),
      status === "running" && doing && h("span", null, doing),
      rounds && h("span", null, ended ? count(rounds, "round") : `Round ${rounds}`),
      h("code", null, run),
      several && script && h("span", null, basename(script)),
      parent && h("span", null, "Child of ", runLink(parent)),
      started && h("span", null, result.queued ? "Queued " : "Started ", when(started), by && ` by ${by}`),
      result.queued && h("span", null, trigger ? "It waits for that trigger's earlier runs, or for room" : "It waits for room"),
      started && !result.queued && (ended || status === "running") && h("span", null, ended ? `Took ${elapsed}` : `${elapsed} so far`),
    ),
  );
}

function details({ usage, script, dir }, story, logs) {
  const tokens = (n = 0) => n.toLocaleString("en");
  const share = (n, kind) => (n > 0 ? ` (${tokens(n)} ${kind})` : "");
  const cost = (n) => n.toLocaleString("en", n < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 });
  const used =
    usage?.calls > 0 &&
    `${count(usage.calls, "call")} · ${tokens(usage.input_tokens)} tokens in${share(usage.cached_tokens, "cached")}, ` +
      `${tokens(usage.output_tokens)} out${share(usage.reasoning_tokens, "reasoning")}` +
      (usage.cost > 0 ? ` · cost ${cost(usage.cost)}` : "");
  return card(
    "Details",
    null,
    h(
      "div.parts",
      null,
      facts([
        ["Script", script],
        ["Folder", dir],
        ["Models", used],
        ["Log", logs.saver()],
      ]),
      !isEmpty(story.context) && part("Context", block("context", story.context)),
    ),
  );
}
