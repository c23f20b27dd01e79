// A run's steps as a reader should see them: its result joined with its story, in the order of its plans.

import { bind, keyOf, promisedBy, worded } from "./bindings.js";
import { childrenOf } from "./family.js";
import { sectionTitle } from "./sections.js";
import { skipMarker } from "./verdicts.js";
import { hasFailed } from "./widgets.js";

export const failedItems = ({ items }) => items?.filter(hasFailed).length ?? 0;
export const failedUndos = ({ undos }) => undos?.filter(hasFailed).length ?? 0;

/** A step that has failed and was then undone has the status of the undo, but keeps its error. */
export const stepFailed = ({ status, error }) => status === "failed" || (Boolean(error) && UNDONE.includes(status));
export const hasTrouble = (step) => stepFailed(step) || failedItems(step) > 0 || failedUndos(step) > 0;

const UNDONE = ["compensated", "undo skipped"];

/** The key of the `nth` step, from 1, that has an id. */
export const stepKey = (id, nth) => (nth > 1 ? `${id}\0${nth}` : id);

/** Says whether the id meant this step at a time. The millisecond in which a plan begins belongs to that plan. */
export const hadItsId = ({ since, until }, time) => !(time < Date.parse(since) || time >= Date.parse(until));

/** Gives a step for each time that an id has been run, or is still to be. `branchOf` gives the child that a descendant is under. */
export function stepsOf(result, story, branchOf) {
  const { plans } = story;
  const latest = plans.findLast((plan) => plan.approved !== false);
  const waits = waitsOf(result, branchOf);
  const markSkip = skipMarker(result, branchOf);
  const undos = Map.groupBy(result.undo ?? [], (undo) => undo.step);
  const place = placer(story);

  const steps = (result.steps ?? []).flatMap((entry) => {
    const all = story.occurrences.byId.get(entry.id) ?? [{ status: "pending", calls: [], undos: [] }];
    const { plan, spec, kept } = all.at(-1);
    const namesakes = namesakesOf(entry, all, undos.get(entry.id) ?? []);
    const waiter = namesakes.findLast(({ since }) => since) ?? namesakes[0];
    if (plan === latest) namesakes.at(-1).change = kept ? "kept" : spec?.change;
    return namesakes.map((step) => {
      step.undos = step.undos.map(markSkip);
      step.items = itemsOf(step);
      const wait = step === waiter ? waits.get(step.id) : undefined;
      const calls = callsOf(step, wait, result);
      const undoing = calls.some((call) => call.origin === "compensation" && call.status === "running");
      const asked = wait?.child ? undefined : story.questions.get(wait?.id);
      return Object.assign(step, place(step), { status: wait ? "waiting" : statusOf(step, latest), wait, calls, undoing, asked });
    });
  });
  const resolver = resolverOf(steps, story.context ?? {}, result.outputs ?? {});
  for (const step of steps) step.resolve = resolver(step);
  return steps.sort((a, b) => a.order - b.order || a.position - b.position);
}

// Work that is kept stays where it was done, and a step that never began moves on to the next plan that has it.
// The result tells of only one of those that are left. The others come from the story.
// `since` and `until` bound the time in which the id has meant each.
function namesakesOf(entry, all, undos) {
  const shown = all.filter((told, i) => i === 0 || !told.kept).filter((told, i, left) => hasBegun(told) || i === left.length - 1);
  // The story may be a little ahead of the result.
  const owner = Math.max(0, shown.findLastIndex((told) => hasBegun(told) && !isAfter(told.since, entry)));
  const toUndo = undos.filter(({ status }) => status === "pending");
  return shown.map((told, i) => ({
    ...(i === owner ? withTimes(entry, told) : fromStory(entry.id, told)),
    key: stepKey(entry.id, i + 1),
    nth: i + 1,
    namesakes: shown.length,
    since: i > 0 ? told.since : undefined,
    until: shown[i + 1]?.since,
    plan: told.plan,
    spec: told.spec,
    calls: told.calls,
    dropped: i === shown.length - 1 && entry.dropped,
    undos: shown.length === 1 ? undos : i === owner ? [...told.undos, ...toUndo] : told.undos,
  }));
}

// Steps that are in no plan are the finally steps. A plan that a reload has replaced before it was decided has no place.
function placer({ plans, finals }) {
  const places = new Map(
    plans.flatMap((plan, order) => {
      const section = sectionTitle(plan, plans);
      return plan.steps.map((spec, position) => [spec, { order, position, section }]);
    }),
  );
  const final = finals.size > 0;
  const section = final && plans.length > 1 ? "Finally" : undefined;
  const withdrawn = { order: plans.length, position: 0, section: "Never approved" };
  return ({ spec }) => (spec ? (places.get(spec) ?? withdrawn) : { order: plans.length + 1, position: 0, section, final });
}

const hasBegun = ({ status, calls }) => status !== "pending" || calls.length > 0;
const isAfter = (time, { started, ended }) => Date.parse(time) > Date.parse(started ?? ended);

// The result of a step that a later plan has kept says nothing of when it ran.
const withTimes = (entry, { started, ended, attempts }) => (entry.started || !started ? entry : { ...entry, started, ended, attempts });

function fromStory(id, { status, error, attempts, started, ended, items, child, calls }) {
  const output = items || error ? undefined : calls.findLast((call) => call.origin === "step")?.output;
  return { id, status, error, attempts, started, ended, items, child, output };
}

function statusOf({ status, dropped, plan, undos }, latest) {
  if (status === "pending" && (dropped || (plan && latest && plan !== latest))) return "dropped";
  return status === "compensated" && undos.some((undo) => undo.skipped) ? "undo skipped" : status;
}

function itemsOf({ items, undos }) {
  const skipped = new Set(undos.filter((undo) => undo.skipped).map(({ item }) => item));
  return skipped.size ? items?.map((item, i) => (skipped.has(i + 1) && item.status === "compensated" ? { ...item, status: "undo skipped" } : item)) : items;
}

// The result has only a key's last value. If the key may have had another when the step read it, it is told in words.
function resolverOf(steps, inputs, outputs) {
  const specs = steps.map(({ spec }) => spec).filter(Boolean);
  const [values, words, writers] = [{ ...inputs, ...outputs }, promisedBy(specs), Map.groupBy(specs, keyOf)];
  const isSettled = (key) => Object.hasOwn(outputs, key) && !Object.hasOwn(inputs, key) && writers.get(key)?.length === 1;
  return ({ spec = {} }) => {
    const later = (key) => (key === "item" && spec.each ? "each item" : (key === keyOf(spec) || !isSettled(key)) && words.get(key));
    return (value) => worded(bind(value, values, later));
  };
}

function callsOf({ calls }, wait, result) {
  const held = wait && "waiting";
  const stopped = result.status !== "running" && "interrupted";
  return calls.map((call) => (call.status === "running" ? { ...call, status: (call.delegated && held) || stopped || "running" } : call));
}

function waitsOf(result, branchOf) {
  // Reversed, so that a step gets its first wait, and the questions come first.
  const open = result.waiting?.filter((w) => w.kind !== "interrupted").reverse() ?? [];
  // A child's question names a step of the child's, and holds up the one that has started it.
  const starters = new Map(result.steps?.flatMap(childrenOf).map(({ run, step }) => [run, step]));
  return new Map(open.map((w) => [w.child ? starters.get(branchOf(w.child)) : w.step, w]));
}
