// Icons on a 16-unit grid. Each status has a shape of its own, so none is told by colour alone.

import { h } from "./dom.js";
import { capital } from "./format.js";

const CIRCLE = "M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 0 0 0-12.5z";

const PATHS = {
  plus: "M8 3v10M3 8h10",
  back: "M10 3.5 5.5 8l4.5 4.5",
  up: "M3.5 10 8 5.5l4.5 4.5",
  down: "M3.5 6 8 10.5 12.5 6",
  close: "m4 4 8 8m0-8-8 8",
  download: "M8 2.5v8M4.75 7.5 8 10.75l3.25-3.25M3 13.5h10",
  enlarge: "M9.5 2.5h4v4M13.5 2.5 9.25 6.75M6.5 13.5h-4v-4M2.5 13.5l4.25-4.25",
  check: "m3.5 8.5 3 3 6-7",
  play: "M5 3.2v9.6L12.5 8z",
  alert: "M8 2 1.5 13.5h13zM8 6.5v3M8 11.5v.01",
  cron: `${CIRCLE}M8 4.75V8l2.25 1.5`,
  webhook: "M9 1.75 3.25 9H8l-1 5.25L12.75 7H8z",
  files: "M3.75 1.75H9l3.25 3.5v9h-8.5zM9 1.75v3.5h3.25",
};

export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 16 16", "aria-hidden": true }, h("path", { d: PATHS[name] }));

// What is drawn in the circle, and whether the circle is filled.
const MARKS = new Map([
  ["pending", { d: "" }],
  ["queued", { d: "M8 5v3l2 1.25" }],
  ["running", { d: "M8 1.75A6.25 6.25 0 0 1 14.25 8" }],
  ["waiting", { d: "M6.4 5.6v4.8M9.6 5.6v4.8", filled: true }],
  ["interrupted", { d: "M8 4.8v3.7M8 11v.01", filled: true }],
  ["completed", { d: "m5.2 8.2 2 2 3.6-4.2", filled: true }],
  ["failed", { d: "m5.8 5.8 4.4 4.4m0-4.4-4.4 4.4", filled: true }],
  ["rollback incomplete", { d: "M8 4.8v3.7M8 11v.01", filled: true }],
  ["stuck", { d: "M8 4.8v3.7M8 11v.01", filled: true }],
  ["rejected", { d: "M5.2 8h5.6" }],
  ["cancelled", { d: "m3.8 12.2 8.4-8.4" }],
  ["skipped", { d: "m7 5.5 2.5 2.5L7 10.5" }],
  ["undo skipped", { d: "m7 5.5 2.5 2.5L7 10.5" }],
  ["dropped", { d: "M5.5 8h5" }],
  ["compensated", { d: "M6.6 4.9 5 6.5l1.6 1.6M5.2 6.5h3.5a2.15 2.15 0 0 1 0 4.3H7.5", filled: true }],
]);

export function mark(status) {
  const { d, filled } = MARKS.get(status) ?? MARKS.get("pending");
  return h(
    "svg.icon.mark",
    { viewBox: "0 0 16 16", class: filled && "filled", "data-status": status, "aria-hidden": true },
    h("path", { d: CIRCLE }),
    h("path", { d }),
  );
}

export const badge = (status) => h("span.badge", { "data-status": status }, mark(status), capital(status));

/**
 * A run's status as it is shown. The server calls a queued run running, one that cannot be carried on may be waiting,
 * and one that has failed to roll back may be only cancelled.
 */
export function shownStatus({ queued, attention, ended, status }) {
  if (attention === "rollback" && ended) return "rollback incomplete";
  if (attention === "unresumable" && !ended) return "stuck";
  return queued ? "queued" : status;
}

const NEEDS = { question: "Needs a decision", interrupted: "Interrupted", unresumable: "Cannot be resumed", rollback: "Rollback incomplete" };

/** What a list says of a run: why it needs a person, or else its status. */
export const statusLabel = (run) => NEEDS[run.attention] ?? capital(shownStatus(run));
