// Who has decided what about a run, in words.

import { h } from "./dom.js";
import { runLink } from "./family.js";
import { capital, clock, spell } from "./format.js";
import { mark } from "./icons.js";
import { isEmpty } from "./json.js";
import { block, card, list, when } from "./widgets.js";

/** Says whether an interrupted call is a step's undo. Only the question tells, if it is a child's. */
export const isUndo = ({ question }) => question.startsWith("Retry or skip the compensation of ");

/**
 * Gives a function that marks the undo of a child's work as skipped, if a part of it was skipped at any depth.
 * `branchOf` gives the child that a descendant is under.
 */
export function skipMarker({ approvals = [] }, branchOf) {
  const skips = approvals.filter((answer) => answer.child && answer.action === "skip" && isUndo(answer));
  const skippers = new Map(skips.map(({ child, by }) => [branchOf(child), { skipped: true, by }]));
  return (undo) => (undo.status === "completed" ? { ...undo, ...skippers.get(undo.child) } : undo);
}

const FATES = { completed: "Undone", pending: "Not undone yet", failed: "Its undo failed" };

/** Gives the mark and the words for what has become of an undo. */
export function fateOf({ status, skipped, by }) {
  if (skipped) return { status: "skipped", text: `Skipped${by ? ` by ${by}` : ""}` };
  return { status: status === "completed" ? "compensated" : status, text: FATES[status] ?? capital(status) };
}

const said = (what, { by, time, reason }) =>
  spell(`${what}${by ? ` by ${by}` : ""}${time ? ` at ${clock(time)}` : ""}${reason ? `: ${reason}` : ""}`);

function verbOf(approval) {
  const { kind, approved, by, action } = approval;
  if (action) return isUndo(approval) ? `Undo ${approved ? "retried" : "skipped"}` : approved ? "Retried" : "Skipped";
  if (approved) return kind === "ask" ? "Replied" : "Approved";
  return by === "timeout" ? "Expired" : "Rejected";
}

const statusOf = ({ approved, action }) => (approved ? "completed" : action ? "skipped" : "rejected");

export function verdictOf(approval) {
  const by = approval.by === "timeout" ? undefined : approval.by;
  return { status: statusOf(approval), text: said(verbOf(approval), { ...approval, by }) };
}

export const pendingText = (pending) => said(`A decision to ${pending.action} waits for the server. It was made`, pending);

/** Says why a question has gone with no answer. */
export function withdrawal({ cancel, failed_step }) {
  if (cancel) return said("Withdrawn, as the run was cancelled", cancel);
  return `Withdrawn${failed_step ? `, as ${spell(failed_step)} failed` : ": the run no longer asks this"}`;
}

/** Lists what has been decided between two results of a run. */
export function decidedSince(before, now) {
  const added = (name) => now[name]?.slice(before[name]?.length ?? 0) ?? [];
  const isNew = (name) => now[name] && now[name].time !== before[name]?.time;
  const waited = new Set(before.pending?.map(pendingText));
  return [
    ...added("resumes").map((resume) => said("Resumed", resume)),
    ...added("approvals").map((answer) => `${spell(answer.step ?? "The plan")}: ${verdictOf(answer).text}`),
    isNew("cancel") && said("Cancelled", now.cancel),
    isNew("rollback_request") && said("A rollback was asked for", now.rollback_request),
    ...(now.pending ?? []).map(pendingText).filter((text) => !waited.has(text)),
  ].filter(Boolean);
}

export function approvals(answered) {
  const row = (approval) => {
    const { id, question, step, by, reason, time, values, child, item, item_name } = approval;
    return h(
      "li",
      null,
      h("div.line", null, mark(statusOf(approval)), h("strong.wraps", null, spell(question ?? "Go on?"))),
      h(
        "p.muted",
        null,
        verbOf(approval),
        by && by !== "timeout" && ` by ${by}`,
        time && [" ", when(time)],
        step && ` · step ${step}`,
        item && ` · item ${item_name ?? item}`,
        child && [" · child run ", runLink(child)],
      ),
      reason && h("blockquote", null, reason),
      !isEmpty(values) && block(`${id} values`, values),
    );
  };
  return answered?.length > 0 && card("Approvals", null, h("div.parts", null, list("approvals", answered, row)));
}
