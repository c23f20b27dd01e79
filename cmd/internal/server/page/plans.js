// Plans as lists: one that awaits approval, and the history of a run's.

import { h } from "./dom.js";
import { action, clock, count, onlyWaits, spell } from "./format.js";
import { compact, isEmpty } from "./json.js";
import { block, card, facts, list } from "./widgets.js";

const LONG = 400;
const TOLD_ELSEWHERE = new Set(["id", "description", "source", "tool", "sh", "instructions", "sleep", "signal"]);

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
    const kind = onlyWaits(step) ? "waits" : step.sh ? "sh" : step.tool ? "tool" : "model";
    return h(
      "li.planned",
      null,
      h("div", null, h("strong", null, spell(step.id)), step.description && h("p.muted", null, step.description)),
      facts([[kind, text("action", action(step))], ...fields]),
    );
  };
  return h("div.plan", null, list(name, plan.steps ?? [], row, 12));
}

export function planFacts({ planner, steps = [], sequential }) {
  const order = steps.length > 1 && (sequential ? "in order" : "in parallel");
  return [`${planner} planner`, count(steps.length, "step"), order].filter(Boolean).join(" · ");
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
      next && !next.failed && h("p.muted", null, "Replaced when the run was resumed."),
    );
  };
  return card(
    "Plans",
    plans.length > 1 && count(plans.length - 1, "replan"),
    h("div.parts", null, list("plans", plans, row)),
  );
}
