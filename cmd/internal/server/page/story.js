// A run's story: what its events tell that its result does not. That is its plans, every call with
// its arguments and times, and the questions put.

import { childrenOf } from "./family.js";

export class Story {
  context = null;
  phase = "";
  plans = [];
  questions = new Map();
  /** By step id. What belongs to no step is under undefined. */
  steps = new Map();
  /** The ids of the finally steps, in order. */
  finals = new Set();

  #open = new Map();
  #replan = null;
  #lastTime = null;

  step(id) {
    if (!this.steps.has(id)) this.steps.set(id, { calls: [] });
    return this.steps.get(id);
  }

  add(event) {
    if (event.by_script) return; // It only shares its name with one of the runtime's.
    if (event.agent) this.#delegated(event, event.agent);
    switch (event.name) {
      case "io.input":
        this.context = event.context;
        break;
      case "io.status":
        this.phase = event.phase;
        break;
      case "agent.turn.start":
      case "agent.turn.end":
        this.#abandonCalls();
        break;
      case "plan.request":
        this.#replan = event.replan;
        break;
      case "plan.result":
        this.#plan(event, event.time);
        break;
      case "plan.approval.request":
        if (event.layer === "planner" && !event.child) this.#plan({ ...event.plan, proposed: true }, event.time);
        this.questions.set(event.id, event);
        break;
      case "step.ask.request":
        this.#delegated(event, event.tool);
        this.questions.set(event.id, event);
        break;
      case "tool.approval.request":
        this.questions.set(event.id, event);
        break;
      case "agent.plan":
        if (event.finally) this.finals.add(event.step);
        break;
      case "tool.invoke":
        this.#begin(event);
        break;
      case "tool.result":
        this.#end(event);
        break;
      case "step.retry":
        this.#retried(event);
    }
    this.#lastTime = event.time;
  }

  // A plan is told twice if it needs approval: as proposed, and then as decided.
  #plan(plan, time) {
    if (this.plans.at(-1)?.proposed) this.plans.pop();
    const failed = this.#replan?.failed;
    this.plans = [...this.plans, { ...plan, steps: plan.steps ?? [], time, failed }];
  }

  #begin(event) {
    const call = { ...event, status: "running", started: event.time };
    this.step(event.step).calls.push(call);
    this.#open.set(callKey(event), call);
  }

  #end(event) {
    const { time, output, error } = event;
    const call = this.#open.get(callKey(event));
    if (call) Object.assign(call, { status: error ? "failed" : "completed", ended: time, output, error });
    this.#open.delete(callKey(event));
  }

  // A model step's attempts are not calls, so a retry is all that tells of one that failed.
  #retried({ step, index, origin, attempt, error, time }) {
    const { calls } = this.step(step);
    const call = calls.findLast((c) => c.origin === origin && c.index === index && c.attempt === attempt);
    if (call) Object.assign(call, { status: "failed", error });
    else calls.push({ index, origin, attempt, error, status: "failed", ended: time });
  }

  // The run itself carries on the call of a sub-agent or a question, so that outlasts a process, unless a function has made it.
  #delegated({ step, index }, tool) {
    const call = this.step(step).calls.findLast((c) => c.tool === tool && c.index === index && c.status === "running");
    if (call && call.origin !== "call") call.delegated = true;
  }

  // Other calls that are open when a process takes the run up, or leaves it, have been interrupted.
  // They stay open, since a sub-agent that had yet to call anything still ends.
  #abandonCalls() {
    for (const call of this.#open.values()) {
      if (call.status === "running" && !call.delegated) Object.assign(call, { status: "interrupted", ended: this.#lastTime });
    }
  }
}

const callKey = ({ id, origin, tool }) => `${id} ${origin} ${tool}`;

/** Joins a result's steps with their story, and gives each the status that a reader should see. */
export function stepsOf(result, story) {
  const planned = new Map(story.plans.flatMap((plan) => plan.steps.map((spec) => [spec.id, { spec, plan }])));
  // Reversed, so that a step gets its first wait, and the questions come first.
  const open = result.waiting?.filter((w) => w.kind !== "interrupted").reverse() ?? [];
  // A child's question names a step of the child's, and holds up the one that has started it.
  const starters = new Map(result.steps?.flatMap(childrenOf).map(({ run, step }) => [run, step]));
  const waits = new Map(open.map((w) => [w.child ? starters.get(w.child) : w.step, w]));
  const undone = (call) => call.origin === "compensation" && call.status === "running";
  const latest = story.plans.findLast((plan) => plan.approved !== false);
  const skippedUndos = new Set(result.undo?.filter((undo) => undo.skipped).map((undo) => undo.step));
  const live = result.status === "running";
  const stopped = (call) => (call.status === "running" ? { ...call, status: "interrupted" } : call);

  return (result.steps ?? []).map((step) => {
    const { spec, plan } = planned.get(step.id) ?? {};
    const told = story.step(step.id);
    const wait = waits.get(step.id);
    const held = (call) => (wait && call.delegated && call.status === "running" ? { ...call, status: "waiting" } : call);
    const calls = told.calls.map((call) => (live ? held(call) : stopped(held(call))));
    const final = story.finals.has(step.id);
    let { status } = step;
    if (wait) status = "waiting";
    else if (status === "pending" && (step.dropped || (plan && latest && plan !== latest))) status = "dropped";
    else if (status === "compensated" && skippedUndos.has(step.id)) status = "undo skipped";
    const asked = wait?.child ? undefined : story.questions.get(wait?.id);
    const change = plan === latest ? spec?.change : undefined;
    return { ...step, status, spec, change, final, calls, wait, asked, undoing: calls.some(undone) };
  });
}
