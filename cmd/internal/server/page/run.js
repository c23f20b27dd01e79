// The page of one run.

import { Controls, doubted } from "./controls.js";
import { h } from "./dom.js";
import { children, runLink } from "./family.js";
import { basename, capital, count, duration, placeName, spell } from "./format.js";
import { Graph } from "./graph.js";
import { badge, mark, shownStatus } from "./icons.js";
import { isEmpty } from "./json.js";
import { Logs } from "./logs.js";
import { planHistory } from "./plans.js";
import { approvals, Questions } from "./questions.js";
import { inspector } from "./step.js";
import { stepsOf } from "./story.js";
import { timeline } from "./timeline.js";
import { waits } from "./waits.js";
import { Watch } from "./watch.js";
import { block, card, caution, facts, hasFailed, list, part, problem, when } from "./widgets.js";

export class RunPage {
  #watch;
  #questions;
  #controls;
  #logs;
  #graph = new Graph();
  #chosen = null;

  constructor(id) {
    this.id = id;
    this.#watch = new Watch(id);
    this.#questions = new Questions(this.#watch);
    this.#controls = new Controls(this.#watch);
    this.#logs = new Logs(this.#watch);
  }

  get result() {
    return this.#watch.result;
  }

  get title() {
    return this.result ? `${capital(shownStatus(this.result))}: ${this.result.goal ?? this.id}` : this.id;
  }

  poll = () => this.#watch.poll();
  close = () => (this.#watch.close(), this.#logs.close());

  view(scripts) {
    const { result, story, error } = this.#watch;
    if (!result) {
      const title = error?.status === 404 ? "No such run" : error ? "This run cannot be shown" : "Loading…";
      return h("div.blank", null, h("h1", null, title), error && h("p.muted", null, error.message));
    }
    const steps = stepsOf(result, story);
    const step = steps.find(({ id }) => id === this.#chosen) ?? mostTelling(steps, result);
    const shared = { steps, selected: step?.id, select: (id) => (this.#chosen = id) };
    const graph = this.#graph.view({ ...shared, chosen: this.#chosen, plans: story.plans, finals: story.finals });
    return [
      h("header.heading", null, heading(result, story, scripts.several), this.#controls.view()),
      error?.status && problem(error.message),
      this.#questions.view(),
      waits(result),
      outcome(result),
      h(
        "div.workbench",
        null,
        step && [
          card("Steps", tally(steps), graph),
          inspector(step, this.#logs.ofStep(step, shared.select), result.undo),
          card("Timeline", null, timeline({ ...shared, result, story })),
        ],
        h("div.records", null, children(steps), planHistory(story.plans, story.context), this.#logs.ofRun(), approvals(result.approvals), details(result, story, this.#logs)),
      ),
    ];
  }
}

// Until the reader chooses a step, the one shown is the one that best explains the run's status.
function mostTelling(steps, result) {
  const first = (status) => steps.find((step) => step.status === status);
  return (
    first("waiting") ??
    first("interrupted") ??
    steps.find(({ id }) => id === result.failed_step) ??
    first("running") ??
    steps.findLast((step) => step.attempts > 0 && !step.final) ??
    steps[0]
  );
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

function tally(steps) {
  const counts = new Map();
  for (const { status } of steps) counts.set(status, (counts.get(status) ?? 0) + 1);
  return [...counts].map(([status, n]) => `${n.toLocaleString("en")} ${status}`).join(" · ");
}

function outcome(result) {
  const { answer, error, status, rollback, undo = [], standing = [], cancel, released_locks = [], rollback_request: request } = result;
  const cutShort = doubted(result);
  const dropped = result.steps?.filter((step) => step.dropped).map((step) => step.id) ?? [];
  const undoRow = ({ step, item, status, error, child, skipped, by }, i) =>
    h(
      "li",
      null,
      h(
        "div.line",
        null,
        mark(skipped ? "skipped" : status === "completed" ? "compensated" : status),
        h("span.name", null, placeName({ step, item })),
        child && runLink(child),
        h("span.muted", null, skipped ? `Skipped${by ? ` by ${by}` : ""}` : status === "completed" ? "Undone" : capital(status)),
      ),
      error && block(`undo ${i}`, error, { tone: "bad" }),
    );
  const standingRow = ({ step, item, tool, child, uncertain }) =>
    h(
      "li",
      null,
      h(
        "div.line",
        null,
        mark(uncertain ? "interrupted" : "completed"),
        h("span.name", null, placeName({ step, item }), tool && ` · ${tool}`),
        child && runLink(child),
        h("span.muted", null, uncertain ? "May have been done" : "Done"),
      ),
    );
  const undoTitle = { done: "Rolled back", failed: "The rollback is incomplete" }[rollback] ?? "Undo";
  const parts = [
    error && part("Error", block("error", error, { tone: "bad" })),
    (cancel?.by || cancel?.reason) && part("Cancelled", h("p", null, [cancel.by && `By ${cancel.by}`, cancel.reason].filter(Boolean).join(": "))),
    answer && part("Answer", block("answer", answer)),
    undo.length > 0 && part(undoTitle, list("undo", undo, undoRow, 8, hasFailed)),
    standing.length > 0 && part("Still standing, with no undo", list("standing", standing, standingRow, 8)),
  ];
  const advice = cutShort.length
    ? `Cut short, and may have had its effect: ${cutShort.join(", ")}. Resume to retry or skip it.`
    : status === "interrupted" && "The process that ran this has gone. Resume to carry it on.";
  return [
    advice && caution(advice),
    dropped.length > 0 && caution(`Dropped by a later plan: ${spell(dropped.join(", "))}`),
    request?.error && caution(`The rollback could not begin: ${request.error}`),
    released_locks.map(({ lock, by, reason }) => caution(`The lock ${lock} was released by force${by ? ` by ${by}` : ""}${reason ? `: ${reason}` : ""}`)),
    parts.some(Boolean) && h("section.card.outcome", { "aria-label": "Outcome" }, parts),
  ];
}

function details({ usage, script, dir }, story, logs) {
  const tokens = (n = 0) => n.toLocaleString("en");
  const part = (n, kind) => (n > 0 ? ` (${tokens(n)} ${kind})` : "");
  const cost = (n) => n.toLocaleString("en", n < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 });
  const used =
    usage?.calls > 0 &&
    `${count(usage.calls, "call")} · ${tokens(usage.input_tokens)} tokens in${part(usage.cached_tokens, "cached")}, ` +
      `${tokens(usage.output_tokens)} out${part(usage.reasoning_tokens, "reasoning")}` +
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
