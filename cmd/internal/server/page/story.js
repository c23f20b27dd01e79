// A run's story: what its events tell that its result does not. That is its plans, every call with
// its arguments and times, and the questions put.

import { Occurrences } from "./occurrences.js";

export class Story {
  context = null;
  phase = "";
  plans = [];
  questions = new Map();
  occurrences = new Occurrences();
  /** The ids of the finally steps, in order. */
  finals = new Set();

  #open = new Map();
  #replan = null;
  #lastTime = null;

  /** What is known of a step in the last plan that has run it. What belongs to no step is under undefined. */
  step(id) {
    return this.occurrences.current(id);
  }

  add(event) {
    if (event.by_script) return; // It only shares its name with one of the runtime's.
    if (event.agent) this.#delegated(event, event.agent);
    switch (event.name) {
      case "io.input":
        this.context = event.context;
        break;
      case "io.status":
        this.#enter(event);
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
        this.occurrences.status(event);
        break;
      case "step.item":
        this.occurrences.item(event);
        break;
      case "step.child":
        this.occurrences.child(event);
        break;
      case "step.undo":
        this.occurrences.undo(event);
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

  // A run that is resumed executes its plan again, and comes from neither of these phases.
  #enter({ phase, time }) {
    const planned = this.phase === "planning" || this.phase === "awaiting_approval";
    if (phase === "executing" && planned) this.occurrences.begin(this.plans.at(-1), time);
    this.phase = phase;
  }

  // A plan is told twice if it needs approval: as proposed, and then as decided.
  #plan(plan, time) {
    if (this.plans.at(-1)?.proposed) this.plans.pop();
    const failed = this.#replan?.failed;
    this.plans = [...this.plans, { ...plan, steps: plan.steps ?? [], time, failed }];
    this.occurrences.plan(this.plans.at(-1));
  }

  #begin(event) {
    const call = { ...event, status: "running", started: event.time };
    this.occurrences.ofCall(event).calls.push(call);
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
    const { calls } = this.occurrences.ofCall({ step, origin });
    const call = calls.findLast((c) => c.origin === origin && c.index === index && c.attempt === attempt);
    if (call) Object.assign(call, { status: "failed", error });
    else calls.push({ index, origin, attempt, error, status: "failed", ended: time });
  }

  // The run itself carries on the call of a sub-agent or a question, so that outlasts a process, unless a function has made it.
  #delegated({ step, index, undoing }, tool) {
    const { calls } = this.occurrences.ofCall({ step, undoing });
    const call = calls.findLast((c) => c.tool === tool && c.index === index && c.status === "running");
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
