// How a run has ended, and what it has left behind.

import { h } from "./dom.js";
import { runLink } from "./family.js";
import { capital, count, placeName, spell } from "./format.js";
import { icon, mark } from "./icons.js";
import { doubted } from "./resume.js";
import { fateOf, skipMarker } from "./verdicts.js";
import { block, caution, hasFailed, list, part } from "./widgets.js";

const MOST_NAMES = 10;

const DECISIONS = {
  approve: "An approval",
  reply: "A reply",
  reject: "A rejection",
  cancel: "A cancel",
  resume: "A resume",
  rollback: "A rollback",
};

/** What leads the page: why a run is stuck. `goTo` shows a step by its id. */
export function alarms(result, goTo) {
  const { rollback, unresumable } = result;
  return [
    rollback === "failed" && incompleteRollback(result, goTo),
    unresumable &&
      alarm(
        "This run cannot be carried on",
        block("unresumable", unresumable, { tone: "bad" }),
        !result.ended && h("p", null, "It stays as it is until the cause is mended, or the run is cancelled."),
      ),
  ];
}

const alarm = (title, ...body) =>
  h(
    "section.card.alarm",
    { "aria-label": title },
    h("header", null, icon("alert"), h("h2", { role: "alert" }, title)),
    h("div.parts", null, body),
  );

function incompleteRollback({ undo = [], standing = [], ended, resumable }, goTo) {
  const left = undo.filter(({ status }) => status !== "completed");
  const advice = ended && resumable && " Resume tries again, or skips what you have undone by hand.";
  return alarm(
    "The rollback is incomplete",
    h("p", null, `${left.length.toLocaleString("en")} of ${count(undo.length, "undo")} ${left.length === 1 ? "is" : "are"} left.`, advice),
    part("Left to undo", list("left", left, undoRow("left", goTo), 8, hasFailed)),
    standing.length > 0 && h("p", null, `${capital(stillStanding(standing))} too, with no undo.`),
  );
}

/** For the heading, so that "Rolled back" is never read without what still stands. */
export function rollbackNote({ rollback, standing = [] }) {
  if (!standing.length) return rollback === "done" && h("span", null, "Rolled back");
  return h("span.standing", null, rollback === "done" ? rolledBackBut(standing) : capital(stillStanding(standing)));
}

const rolledBackBut = (standing) => `Rolled back, but ${stillStanding(standing)}`;

function stillStanding(standing) {
  const steps = [...new Set(standing.map(({ step }) => step))];
  return `the work of ${steps.length > 2 ? count(steps.length, "step") : spell(steps.join(" and "))} still stands`;
}

export function outcome(result, goTo, branchOf) {
  const { answer, error, failed_step, rollback, standing = [], cancel } = result;
  const undo = (result.undo ?? []).map(skipMarker(result, branchOf));
  // What an incomplete rollback has left is at the top of the page.
  const undos = rollback === "failed" ? undo.filter(({ status }) => status === "completed") : undo;
  const undoTitle = { done: "Rolled back", failed: "Undone so far" }[rollback] ?? "Undo";
  const parts = [
    error && part("Error", block("error", error, { tone: "bad" }), failed_step && h("p", null, stepLink(failed_step, `Go to ${failed_step}`, goTo))),
    (cancel?.by || cancel?.reason) &&
      part("Cancelled", h("p", null, [cancel.by && `By ${cancel.by}`, cancel.reason].filter(Boolean).join(": "))),
    answer && part("Answer", block("answer", answer)),
    undos.length > 0 &&
      h(
        "section.part",
        { "aria-label": undoTitle },
        rollback === "done" && standing.length > 0 ? h("h3.standing", null, rolledBackBut(standing)) : h("h3", null, undoTitle),
        list("undo", undos, undoRow("undo", goTo), 8, hasFailed),
      ),
    standing.length > 0 && part("Still standing, with no undo", list("standing", standing, standingRow, 8)),
  ];
  return [cautions(result), parts.some(Boolean) && h("section.card.outcome", { "aria-label": "Outcome" }, parts)];
}

// These come below the questions, which must not move when somebody else decides.
function cautions(result) {
  const { status, unresumable, steps = [], pending = [], released_locks = [], rollback_request: request } = result;
  const cutShort = doubted(result);
  const dropped = steps.filter((step) => step.dropped).map((step) => step.id);
  const more = dropped.length > MOST_NAMES ? `, and ${(dropped.length - MOST_NAMES).toLocaleString("en")} more` : "";
  const advice = cutShort.length
    ? `Cut short, and may have had its effect: ${cutShort.join(", ")}. Resume to retry or skip it.`
    : status === "interrupted" && !unresumable && "The process that ran this has gone. Resume to carry it on.";
  const released = ({ lock, by, reason }) => `The lock ${lock} was released by force${by ? ` by ${by}` : ""}${reason ? `: ${reason}` : ""}`;
  return [
    pending.map(pendingDecision),
    advice && caution(advice),
    dropped.length > 0 && caution(`Dropped by a later plan: ${spell(dropped.slice(0, MOST_NAMES).join(", "))}${more}`),
    request?.error && caution(`The rollback could not begin: ${request.error}`),
    released_locks.map((lock) => caution(released(lock))),
  ];
}

function pendingDecision({ action, by, reason }) {
  const decision = `${DECISIONS[action] ?? capital(action)}${by ? ` by ${by}` : ""}`;
  return caution(spell(`${decision} is recorded, and not yet applied${reason ? `: ${reason}` : "."}`));
}

const stepLink = (step, text, goTo) => h("button.link", { type: "button", onclick: () => goTo(step) }, text);

const undoRow = (name, goTo) => (undo, i) => {
  const { step, error, child } = undo;
  const { status, text } = fateOf(undo);
  return h(
    "li",
    null,
    h(
      "div.line",
      null,
      mark(status),
      h("span.name", null, status === "failed" ? stepLink(step, placeName(undo), goTo) : placeName(undo)),
      child && runLink(child),
      h("span.muted", null, text),
    ),
    error && block(`${name} ${i}`, error, { tone: "bad" }),
  );
};

const standingRow = ({ step, item, tool, child, uncertain }) =>
  h(
    "li",
    null,
    h(
      "div.line",
      null,
      mark(uncertain ? "interrupted" : "completed"),
      h("span.name", null, placeName({ step, item }), tool && ` · ${tool}`),
      child && runLink(child),
      h("span.muted", null, uncertain ? "May have been done" : "Done"),
    ),
  );
