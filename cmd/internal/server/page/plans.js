// Plans as lists: one that is to be approved or started, and the history of a run's.

import { bind, bound, promisedBy } from "./bindings.js";
import { h } from "./dom.js";
import { action, clock, count, onlyWaits, spell } from "./format.js";
import { isEmpty } from "./json.js";
import { block, card, caution, facts, list, part } from "./widgets.js";

const LEADING = ["sh", "tool", "instructions", "child", "sleep", "signal", "ask", "hold", "each", "inputs"];
const TOLD_ELSEWHERE = new Set(["id", "description", "source", "change", "compensate", "no_undo", "no_undo_for"]);
const LABELS = new Map([["instructions", "model"]]);

export const CHANGES = { new: "New", kept: "Kept, and will not run", kept_if_same: "Kept, unless a value that it binds changes" };

/** Shows a value whole, however long it is. */
export const whole = (value) => h("div.block.whole", null, h("pre", null, bound(value)));

/**
 * Lists all of a plan's steps with every field that they have, so that nothing is approved unseen.
 * `values` is what its bindings can find already: the inputs with their defaults, and earlier outputs.
 */
export function planSteps(name, plan, values = {}) {
  const toRun = plan.steps?.filter(({ change }) => change !== "kept") ?? [];
  return planned(plan, h("ol.rows", { key: name }, plan.steps?.map(stepRow(values, promisedBy(toRun)))));
}

function planned({ dropped, done, replan, answer }, rows) {
  return h(
    "div.plan",
    null,
    dropped && caution(`Dropped: ${spell(dropped.join(", "))}`),
    done && h("p", null, `It completes the run${replan ? " in spite of the failure" : ""}, with no further step.`),
    answer && part("Answer", whole(answer)),
    rows,
  );
}

const stepRow = (values, promised) => (step) => {
  const own = promisedBy([step]);
  const later = (key) => (key === "item" && step.each ? "each item" : promised.get(key));
  // A step cannot read its own output, though its undo can.
  const show = (value) => bound(bind(value, values, (key) => !own.has(key) && later(key)));
  const keys = [...new Set([...LEADING, ...Object.keys(step)])].filter((key) => key in step && !TOLD_ELSEWHERE.has(key));
  const told = (key) => key === "each" || (typeof step[key] === "object" ? !isEmpty(step[key]) : key !== "instructions" || step[key]);
  const field = (key) => [LABELS.get(key) ?? key, show(key === "tool" ? action({ tool: step.tool }) : step[key])];
  return h(
    "li.planned",
    null,
    h(
      "div",
      null,
      h("strong", null, spell(step.id)),
      step.change && h("p.change", { "data-change": step.change }, CHANGES[step.change]),
      step.description && h("p.muted", null, spell(step.description)),
    ),
    facts([...keys.filter(told).map(field), ["undo", undoOf(step, values, later)]]),
  );
};

/** Says what a rollback would do about a step, or a call. */
export function undoOf(step, values, promised) {
  const { compensate, read_only, instructions, child, no_undo_for } = step;
  const none = (text) => h("p.no-undo", null, text);
  const note = (text) => h("p.muted", null, text);
  const own = compensate && undoAction(bind(compensate, values, promised));
  if (no_undo_for) return [own, none(`No undo for ${spell(no_undo_for.join(", "))}`)];
  if (instructions) return [own, note("Each of its model's calls is undone only if that tool has an undo.")];
  if (own) return own;
  if (child != null) return note("Its run undoes those of its own steps that have an undo.");
  return read_only || onlyWaits(step) ? note("None is needed, as it changes nothing.") : none("No undo");
}

function undoAction(undo) {
  const { tool, sh, ...options } = typeof undo === "string" ? { tool: undo } : undo;
  return [bound(sh ?? action({ tool })), !isEmpty(options) && h("p.muted", null, "with ", bound(options))];
}

export function planFacts({ planner, steps = [], sequential, round, replan, done, more }) {
  const order = steps.length > 1 && (sequential ? "in order" : "in parallel");
  const place = [round && `round ${round}`, replan && `replan ${replan}`];
  const size = done ? "done" : count(steps.length, "step");
  return [...place, `${planner} planner`, size, order, more && "then another round"].filter(Boolean).join(" · ");
}

export function planHistory(plans, inputs) {
  if (!plans.length) return null;
  const row = (plan, i) => {
    const next = plans[i + 1];
    // Outputs are named, not shown, since a later plan may have replaced them.
    const step = stepRow(inputs ?? {}, promisedBy(plans.slice(0, i + 1).flatMap(({ steps }) => steps)));
    const title = h(
      "summary.line",
      null,
      h("strong", null, `Plan ${i + 1}`),
      h("span.name.muted", null, planFacts(plan)),
      h("span.muted", null, clock(plan.time)),
    );
    return h(
      "li",
      null,
      h("details", null, title, planned(plan, list(`plan ${i}`, plan.steps, step, 12))),
      plan.summary && h("p", null, plan.summary),
      plan.approved === false && h("p.caution", null, plan.reason ? `Refused: ${plan.reason}` : "Refused"),
      next?.failed && [
        h("p.muted", null, "Replaced after ", h("strong", null, next.failed.id), " failed:"),
        block(`plan ${i} failure`, next.failed.error ?? "", { tone: "bad" }),
      ],
      next && !next.failed && next.round === plan.round && h("p.muted", null, "Replaced when the run was resumed."),
    );
  };
  const { round = 1 } = plans.at(-1);
  const replans = plans.length - round;
  return card(
    "Plans",
    [round > 1 && count(round, "round"), replans > 0 && count(replans, "replan")].filter(Boolean).join(" · "),
    h("div.parts", null, list("plans", plans, row)),
  );
}
