// The choices of a resume: what has stopped the run, and what Retry and Skip would each do about it.

import { askerOf, stepsPlanned } from "./asker.js";
import { keyOf, needs } from "./bindings.js";
import { h } from "./dom.js";
import { runLink } from "./family.js";
import { action, spell } from "./format.js";
import { may, whyNotMine } from "./identity.js";
import { isUndo } from "./verdicts.js";
import { caution } from "./widgets.js";

const KINDS = {
  cutStep: {
    what: "The step was cut short, and may or may not have had its effect.",
    retry: "Run the step again. If it did have its effect, that happens twice.",
    skip: "Go on without the step, and without its output. A later rollback still runs its undo, if it has one.",
    losesOutput: true,
  },
  cutCall: {
    what: "A call that the step's model made was cut short, and may or may not have had its effect.",
    retry: "Make the call again. If it did have its effect, that happens twice.",
    skip: "Let the model go on without the call's result.",
  },
  cutUndo: {
    what: "The step's undo was cut short, so its work may or may not have been undone.",
    retry: "Run the undo again. The step itself is not repeated.",
    skip: "Go on without the undo. Whatever it has left stays, for you to undo by hand.",
  },
  failedStep: {
    what: "The step failed.",
    retry: "Run the step again.",
    skip: "Go on without the step, and without its output.",
    losesOutput: true,
  },
  failedUndo: {
    what: "The step's undo failed, so its work still stands.",
    retry: "Run the undo again. The step itself is not repeated.",
    skip: "Go on without the undo. The work stays, unless you have undone it by hand.",
  },
};

const distinct = (items) => [...new Set(items)];

/** The calls that were cut short, and which only a person may repeat. */
export const cutShort = (result) => result.waiting?.filter(({ kind }) => kind === "interrupted") ?? [];

/** Names those calls, each as a step or as its undo. */
export const doubted = (result) =>
  distinct(cutShort(result).map((wait) => `${isUndo(wait) ? "the undo of " : ""}step ${spell(wait.step)}`));

/** Lists what has stopped a run. The server takes one choice for each step's id, whatever its items and runs. */
export async function readStops(watch, result) {
  const runs = distinct(cutShort(result).map(({ child }) => child)).filter(Boolean);
  const askers = new Map(await Promise.all(runs.map(async (run) => [run, await askerOf(watch, run)])));
  const own = { result, story: watch.story };
  const stops = stopsOf(result).map((stop) => describe(stop, askers.get(stop.child) ?? own));
  return [...Map.groupBy(stops, ({ step }) => step).values()];
}

function stopsOf(result) {
  const failed = ({ status, dropped }) => status === "failed" && !dropped;
  if (cutShort(result).length > 0) return cutShort(result).map((wait) => ({ ...wait, kind: isUndo(wait) ? "cutUndo" : "cutStep" }));
  if (result.rollback === "failed") return result.undo.filter(failed).map(({ step, item }) => ({ step, item, kind: "failedUndo" }));
  return result.ended ? result.steps.filter(failed).map(({ id }) => ({ step: id, kind: "failedStep" })) : [];
}

function describe(stop, { result, story }) {
  const planned = stepsPlanned(story);
  const spec = planned.find(({ id }) => id === stop.step);
  const call = story.step(stop.step).calls.findLast(({ index, origin }) => index === stop.item && origin !== "call");
  const kind = stop.kind === "cutStep" && call?.origin === "model" ? "cutCall" : stop.kind;
  const toRun = new Set(result.steps.filter(({ status }) => !["completed", "skipped"].includes(status)).map(({ id }) => id));
  const needsIt = (other) => other !== spec && toRun.has(other.id) && needs(other, keyOf(spec));
  const needers = spec && KINDS[kind].losesOutput ? planned.filter(needsIt).map(({ id }) => id) : [];
  const barred = !stop.child && whyNoSkip(kind, spec, result);
  return { ...stop, kind, needers, barred, call: call?.tool && action(call) };
}

// To skip a step that has a question is to decide that.
function whyNoSkip(kind, { id, approve, ask } = {}, { approvals = [], started_by }) {
  const questions = [approve, ask].filter(Boolean);
  const granted = approvals.some(({ step, child, approved }) => step === id && !child && approved);
  if (questions.length > 0 && !granted && !may("approve")) return whyNotMine();
  const named = kind === "failedStep" ? questions.filter(({ by, not_starter }) => by || not_starter) : [];
  return named.map(({ by, not_starter }) => whyNotMine({ by, starter: not_starter ? started_by : undefined })).find(Boolean);
}

const mustChoose = ([{ kind }]) => kind.startsWith("cut");

export function choices(groups) {
  return groups.length > 0 && h("div.choices", null, groups.map(choice));
}

function choice(stops, i) {
  const [{ step, kind }] = stops;
  const all = (pick) => distinct(stops.flatMap(pick)).filter(Boolean);
  const meaning = (name) => all((stop) => KINDS[stop.kind][name]).join(" ");
  const [items, needers, [barred]] = [all((s) => s.item_name ?? s.item), all((s) => s.needers), all((s) => s.barred)];
  const title = `${kind.endsWith("Undo") ? "The undo of step" : "Step"} ${spell(step)}`;
  const option = (value, label) =>
    h(
      "label",
      null,
      h("input", { type: "radio", name: `step${i}`, value, checked: !mustChoose(stops) && value === "retry", required: true }),
      h("span", null, h("strong", null, label), " ", h("span.muted", null, meaning(value))),
    );
  const onlyItems = ` This is only about the item${items.length > 1 ? "s" : ""} ${spell(items.join(", "))}.`;
  const outcome = items.length > 0 ? "will lack what is skipped" : "will fail without it";
  const warning = `Before you skip: its output is needed by ${spell(needers.join(", "))}, which ${outcome}.`;
  return h(
    "div.choice",
    { key: step, role: "radiogroup", "aria-label": title },
    h("p", null, h("strong", null, title), all((s) => s.child).map((run) => [" of child run ", runLink(run)])),
    h("p.muted", null, meaning("what"), items.length > 0 && onlyItems),
    all((s) => s.call).map((call) => h("code.bound", null, spell(call))),
    option("retry", "Retry"),
    barred ? h("p.muted", null, `To skip it is to decide its question. ${barred}`) : option("skip", "Skip"),
    !barred && needers.length > 0 && caution(warning),
  );
}

/** What has failed is retried without being named. */
export function chosen(groups, form) {
  const steps = (value, among) => groups.filter((stops, i) => among(stops) && form.get(`step${i}`) === value).map(([{ step }]) => step);
  return { retry: steps("retry", mustChoose), skip: steps("skip", () => true), reload: form.has("reload") };
}
