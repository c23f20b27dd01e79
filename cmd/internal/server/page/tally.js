// The counts of a run's steps, failures first. Each is a button that goes to the next step of its kind.

import { h } from "./dom.js";
import { count } from "./format.js";
import { failedItems, failedUndos, stepFailed } from "./steps.js";

const FAILURES = [
  { name: "failed", number: (step) => Number(stepFailed(step)), label: (n) => `${n.toLocaleString("en")} failed` },
  { name: "items", number: failedItems, label: (n) => count(n, "failed item") },
  { name: "undos", number: failedUndos, label: (n) => count(n, "failed undo") },
];

const ofStatus = (status) => ({
  name: status,
  number: (step) => Number(step.status === status && !stepFailed(step)),
  label: (n) => `${n.toLocaleString("en")} ${status}`,
});

/** `go` is given a step, and the words that say which of how many it is. */
export function tally(steps, chosen, go) {
  const statuses = new Set(steps.map(({ status }) => status).filter((status) => status !== "failed"));
  const button = (kind) => {
    const found = steps.filter(kind.number);
    const onclick = () => {
      const next = (found.indexOf(chosen) + 1) % found.length;
      go(found[next], `${found[next].id}, ${next + 1} of ${found.length.toLocaleString("en")}`);
    };
    const title = found.length > 1 ? "Go to the next of these steps" : "Go to this step";
    const total = found.reduce((sum, step) => sum + kind.number(step), 0);
    const props = { key: kind.name, type: "button", class: FAILURES.includes(kind) && "bad", title, onclick };
    return total > 0 && h("button", props, kind.label(total));
  };
  return h("div.tally", null, [...FAILURES, ...[...statuses].map(ofStatus)].map(button));
}
