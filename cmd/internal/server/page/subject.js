// All that a question asks to approve: a plan, or a call with its item and its undo.

import { get } from "./api.js";
import { askerOf, runPath, stepsPlanned } from "./asker.js";
import { bind, keyOf } from "./bindings.js";
import { h } from "./dom.js";
import { action, onlyWaits, spell } from "./format.js";
import { isEmpty } from "./json.js";
import { planSteps, undoOf, whole } from "./plans.js";
import { part } from "./widgets.js";

/** Gathers what a question is about. It is kept as it was then, whatever becomes of the run. */
export async function readSubject(watch, { id, kind, step, item, child }) {
  const { result, story } = await askerOf(watch, child);
  // The asker's own event has the undo, which its parent is not told.
  const request = story.questions.get(id) ?? watch.story.questions.get(id);
  const subject = { request, values: { ...story.context, ...result.outputs } };
  if (kind === "plan") return { ...subject, plan: await withMarks(request.plan, result.run) };
  const items = result.steps?.find((other) => other.id === step)?.items;
  return { ...subject, spec: stepsPlanned(story).find((other) => other.id === step), item: items?.[item - 1], items };
}

// Only the server knows which tools of a model or a sub-agent have no undo.
async function withMarks(plan, run) {
  const { steps } = await get(`${runPath(run)}/plan`);
  const marks = new Map(steps.map(({ id, no_undo_for }) => [id, no_undo_for]));
  return { ...plan, steps: plan.steps.map((step) => ({ ...step, no_undo_for: marks.get(step.id) })) };
}

export function subjectView(subject) {
  const { request, plan, values, item, items } = subject;
  const parts = plan
    ? [h("div", null, plan.summary && h("p.summary", null, spell(plan.summary)), planSteps(request.id, plan, values))]
    : [item && part(`Item ${request.index} of ${items.length}`, whole(item.item)), ...callParts(subject)];
  return h("div", { class: parts.some(Boolean) && "subject" }, parts);
}

function callParts({ request, spec, values, item }) {
  const { name, tool, command, shell, cwd, stdin, args, origin, goal, compensate, read_only, undoing } = request;
  if (name === "step.ask.request") return [];
  const own = origin === "step" ? spec : undefined; // A model's call is not the step that the model works for.
  const given = !isEmpty(args) && part(own?.child != null ? "Inputs" : "Arguments", whole(args));
  const promised = (key) => key === (spec ? keyOf(spec) : request.step) && `the output of ${request.step}`;
  const known = item ? { ...values, item: item.item } : values;
  const undo = undoing
    ? h("p.muted", null, "This is part of an undo, and nothing undoes that.")
    : undoOf({ ...own, compensate, read_only }, known, promised);
  if (own && onlyWaits(own) && tool === "approve") return [given, compensate && part("Undo", undo)];

  const planned = (title, value) => value != null && part(title, whole(bind(value, known, () => null)));
  const does = () => {
    if (goal != null) return [part("Child run", whole(goal)), planned("Script", own?.script)];
    if (own?.instructions) {
      return [planned("Model", own.instructions), planned("Its tools", own.tools), planned("Attachments", own.attachments)];
    }
    if (own && onlyWaits(own)) return planned(`Wait: ${tool}`, own[tool]);
    const purpose = origin === "compensation" ? ", to undo the step" : "";
    return part((command ? "Command" : "Tool") + purpose, whole(command ?? action({ tool })));
  };
  return [
    does(),
    given,
    cwd && part("Folder", whole(cwd)),
    shell && part("Shell", whole(shell)),
    stdin !== undefined && part("Standard input", whole(stdin)),
    part("Undo", undo),
  ];
}
