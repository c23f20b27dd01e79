// Plans as lists: one that awaits approval, and the history of a run's.

import { h } from "./dom.js";
import { action, clock, count, onlyWaits, spell } from "./format.js";
import { compact, isEmpty } from "./json.js";
import { block, card, caution, facts, list, part } from "./widgets.js";

const LONG = 400;
const TOLD_ELSEWHERE = new Set(["id", "description", "source", "tool", "sh", "instructions", "sleep", "signal", "child", "script", "change", "no_undo", "no_undo_for"]);

export const CHANGES = { new: "New", kept: "Kept, and will not run", kept_if_same: "Kept, unless a value that it binds changes" };

/** Lists a plan's steps with every field that they have, so that nothing is approved unseen. */
export function planSteps(name, plan) {
  const row = (step, i) => {
    const text = (key, value) => {
      const whole = compact(value);
      return whole.length > LONG ? block(`${name} ${i} ${key}`, value) : h("code", null, spell(whole));
    };
    const fields = Object.entries(step)
      .filter(([key, value]) => !TOLD_ELSEWHERE.has(key) && !(typeof value === "object" && isEmpty(value)))
      .map(([key, value]) => [key, text(key, value)]);
    const kind = onlyWaits(step) ? "waits" : step.sh ? "sh" : step.tool ? "tool" : step.child != null ? "child" : "model";
    return h(
      "li.planned",
      null,
      h(
        "div",
        null,
        h("strong", null, spell(step.id)),
        step.change && h("p.change", { "data-change": step.change }, CHANGES[step.change]),
        step.no_undo && h("p.no-undo", null, step.no_undo_for ? `No undo for ${spell(step.no_undo_for.join(", "))}` : "No undo"),
        step.description && h("p.muted", null, step.description),
      ),
      facts([[kind, text("action", action(step))], ...fields]),
    );
  };
  return h(
    "div.plan",
    null,
    plan.dropped && caution(`Dropped: ${spell(plan.dropped.join(", "))}`),
    plan.done && h("p", null, `It completes the run${plan.replan ? " in spite of the failure" : ""}, with no further step.`),
    plan.answer && part("Answer", block(`${name} answer`, plan.answer)),
    list(name, plan.steps ?? [], row, 12),
  );
}

export function planFacts({ planner, steps = [], sequential, round, replan, done, more }) {
  const order = steps.length > 1 && (sequential ? "in order" : "in parallel");
  const place = [round && `round ${round}`, replan && `replan ${replan}`];
  const size = done ? "done" : count(steps.length, "step");
  return [...place, `${planner} planner`, size, order, more && "then another round"].filter(Boolean).join(" · ");
}

export function planHistory(plans) {
  if (!plans.length) return null;
  const row = (plan, i) => {
    const next = plans[i + 1];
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
      h("details", null, title, planSteps(`plan ${i}`, plan)),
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
