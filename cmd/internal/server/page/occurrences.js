// A run's result has one entry for each step id, but a replan or a round may use an id again.
// Each plan's step is an occurrence of its own here, and this module says which one an event is about.

export class Occurrences {
  /** By step id, the oldest first. */
  byId = new Map();

  #planned = new Map();
  #running = new Map();
  #undoing = null;
  #undoOpen = false;

  /** Notes a plan, which may never be carried out. */
  plan(plan) {
    this.#planned.set(plan, plan.steps.map((spec) => this.#add(spec.id, plan, spec)));
  }

  /** Gives the events that follow to a plan's steps. */
  begin(plan, time) {
    for (const step of this.#planned.get(plan) ?? []) {
      const before = this.#running.get(step.id);
      if (before) before.until = time;
      step.since = time;
      // A plan that a reload has brought has no marks, and what it carries over has no events.
      step.kept = step.spec.change === "kept" || (!plan.round && !plan.replan && hasPassed(before));
      this.#running.set(step.id, step);
    }
    this.#planned.clear();
  }

  /** The occurrence that is being run, or was run last. */
  current(id) {
    if (!this.#running.has(id)) this.#running.set(id, this.byId.get(id)?.[0] ?? this.#add(id));
    return this.#running.get(id);
  }

  /** The occurrence that a call belongs to. An undo's key names the work, which may be an earlier plan's. */
  ofCall({ step, id, origin, undoing }) {
    if (origin !== "compensation" && !undoing) return this.current(step);
    const did = ({ calls }) => calls.some((call) => `${call.id}-undo` === id);
    const all = this.byId.get(step) ?? [];
    return (this.#undoing = (all.length > 1 && all.findLast(did)) || this.#beingUndone(step));
  }

  /** Takes an agent.plan event. */
  status({ step: id, status, attempt = 0, error, kept = false, time }) {
    if (status === "compensated") {
      this.#beingUndone(id).status = status;
      return;
    }
    const step = this.current(id);
    Object.assign(step, { status, attempts: attempt, error, kept, ended: status === "running" ? undefined : time });
    if (status === "running") step.started ??= time;
  }

  /** Takes a step.item event. */
  item({ step, index, item, status, error, total }) {
    const items = (this.current(step).items ??= Array.from({ length: total }, () => ({ item: "", status: "pending" })));
    items[index - 1] = { ...items[index - 1], item, status, error };
  }

  /** Takes a step.child event. */
  child({ step: id, index, child }) {
    const step = this.current(id);
    const starter = index ? step.items?.[index - 1] : step;
    if (starter) starter.child = child;
  }

  /** Takes a step.undo event. Undos run one at a time, and only a skipped or an unbound one ends without a start. */
  undo({ step: id, index, status, error, skipped, by }) {
    if (status === "running" || !this.#undoOpen) this.#undoing = this.#nextToUndo(id, index, skipped);
    const step = this.#undoing;
    this.#undoOpen = status === "running";
    if (this.#undoOpen) return;
    const before = step.undos.findIndex((undo) => undo.item === index && undo.status === "failed");
    const child = (index ? step.items?.[index - 1] : step)?.child;
    step.undos[before < 0 ? step.undos.length : before] = { step: id, item: index, child, status, error, skipped, by };
    if (status === "completed" && step.items?.[index - 1]) step.items[index - 1].status = "compensated";
  }

  #beingUndone(id) {
    return this.#undoing?.id === id ? this.#undoing : this.current(id);
  }

  // Work is undone from the last to the first. What has failed is tried again once all else has been tried.
  #nextToUndo(id, index, skipped) {
    const all = this.byId.get(id) ?? [];
    if (all.length < 2) return this.current(id);
    const undoOf = (step) => step.undos.find((undo) => undo.item === index);
    const fresh = all.filter((step) => step.started && !undoOf(step));
    const completed = (step) => (index ? step.items?.[index - 1] : step)?.status === "completed";
    const again = all.findLast((step) => undoOf(step)?.status === "failed");
    return (skipped ? again : (fresh.findLast(completed) ?? again ?? fresh.at(-1))) ?? this.current(id);
  }

  #add(id, plan, spec) {
    const step = { id, plan, spec, status: "pending", attempts: 0, kept: spec?.change === "kept", calls: [], undos: [] };
    if (!this.byId.has(id)) this.byId.set(id, []);
    this.byId.get(id).push(step);
    return step;
  }
}

const hasPassed = (step) =>
  Boolean(step && (step.kept || ["completed", "skipped"].includes(step.status) || (step.status === "failed" && step.spec?.optional)));
