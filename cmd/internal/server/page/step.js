// All that is known of one step.

import { h } from "./dom.js";
import { runLink } from "./family.js";
import { action, capital, clock, count, onlyWaits, stamp, took } from "./format.js";
import { badge, mark } from "./icons.js";
import { compact, isEmpty } from "./json.js";
import { CHANGES } from "./plans.js";
import { fateOf } from "./verdicts.js";
import { block, facts, hasFailed, list, part } from "./widgets.js";

/** `log` is the part that shows the step's log. */
export function inspector(step, log) {
  const { id, spec = {}, calls, undos, resolve } = step;
  const name = (what) => `step ${step.key} ${what}`;
  const shown = (title, value, options) => part(title, block(name(title), value, options));
  const rows = (title, items, row, lead) =>
    items?.length > 0 &&
    part(
      title,
      list(name(title), items, (item, i) => row(item, name(`${title} ${i}`), i), 30, lead),
    );

  const attempts = calls.filter(({ origin }) => origin === "step");
  const inner = calls.filter(({ origin }) => origin === "model" || origin === "call");
  const undoCalls = calls.filter(({ origin }) => origin === "compensation");
  // A compensation that a gate stopped, or that has yet to start, has made no call. Nor has the skipping of one.
  const called = new Set(undoCalls.map(({ index }) => index));
  const unmade = undos.filter(({ item, skipped }) => skipped || !called.has(item));
  const last = attempts.findLast((call) => call.tool) ?? (step.asked?.origin === "step" ? step.asked : undefined);
  const made = step.items ? undefined : last; // One item's call does not stand for the others'.
  const args = made?.args;
  const does = made && !onlyWaits(spec) ? action(made) : action(spec, resolve);
  const doesTitle = onlyWaits(spec) ? "Waits for" : spec.child != null ? "Child run" : spec.instructions ? "Instructions" : spec.sh || last?.command ? "Command" : "Tool";
  const { shell, stdin } = made ?? resolve({ shell: spec.shell, stdin: spec.stdin });
  const items = rows("Items", step.items, itemRow, hasFailed);
  const undoRow = (undo, key) => {
    if (undo.origin) return callRow(undo, key, action(undo) || capital(undo.status), true);
    const { status, text } = fateOf(undo);
    return callRow({ index: undo.item, status, error: undo.error }, key, text);
  };
  const undo = rows("Undo", [...undoCalls, ...unmade], undoRow, hasFailed);
  const [itemsLead, undoLeads] = [step.items?.some(hasFailed), undos.some(hasFailed)];

  return h(
    "section.card.inspector",
    { key: step.key, "aria-label": `Step ${id}` },
    h("header", null, h("h2", null, id), badge(step.status)),
    h(
      "div.parts",
      null,
      spec.description && h("p", null, spec.description),
      facts([
        ["Plan", step.section],
        ["Started", step.started && stamp(step.started)],
        [step.status === "running" ? "So far" : "Took", step.attempts > 0 && took(step)],
        ["Child", step.child && runLink(step.child)],
        ["Lock", spec.lock && compact(resolve(spec.lock.name))],
        ["Follows", [...(spec.depends_on ?? []), ...(spec.after ?? [])].join(", ")],
        ["Unless", spec.unless?.join(" or ")],
        ["Change", step.dropped ? "Dropped by a later plan" : CHANGES[step.change]],
        ["Traits", traits(step)],
        ["Shell", shell],
        ["Source", step.source ?? spec.source],
      ]),
      step.uncertain && h("p.caution", null, "Uncertain: this work may have had its effect."),
      step.error && shown("Error", step.error, { tone: "bad" }),
      undoLeads && undo,
      itemsLead && items,
      log,
      step.traceback && shown("Traceback", step.traceback),
      does && shown(doesTitle, does),
      spec.attachments !== undefined && shown("Attachments, as planned", resolve(spec.attachments)),
      stdin !== undefined && shown("Standard input", stdin),
      args
        ? !isEmpty(args) && shown("Arguments", args)
        : !isEmpty(spec.inputs) && shown("Arguments, as planned", resolve(spec.inputs)),
      step.output !== undefined && shown("Output", step.output),
      !itemsLead && items,
      rows(spec.poll ? "Tries" : "Attempts", attempts, (call, key) => callRow(call, key, `${spec.poll ? "Try" : "Attempt"} ${call.attempt}`, step.items)),
      rows("Calls", inner, (call, key) => callRow(call, key, call.agent ? `${call.agent}: ${call.tool}` : call.tool, true)),
      !undoLeads && undo,
    ),
  );
}

function traits({ spec = {}, final }) {
  const all = [
    final && "finally",
    spec.optional && "optional",
    spec.keep === false && "never kept",
    spec.read_only && "read-only",
    spec.idempotent && "idempotent",
    spec.approve && "needs approval",
    spec.max_failures && `${spec.max_failures} may fail`,
    spec.compensate && "can be undone",
    spec.retry?.attempts > 1 && `up to ${count(spec.retry.attempts, "attempt")}`,
    spec.poll && `polls every ${spec.poll.every}${spec.poll.timeout ? ` for up to ${spec.poll.timeout}` : ""}`,
    spec.timeout && `timeout ${spec.timeout}`,
  ];
  return capital(all.filter(Boolean).join(", "));
}

const marked = (status) => [mark(status), h("span.unseen", null, `${status}: `)];

function itemRow({ item, status, error, child }, key, i) {
  return h(
    "li",
    null,
    h("div.line", null, marked(status), h("code.name", null, compact(item)), child && runLink(child), h("span.muted", null, `#${i + 1}`)),
    error && block(key, error, { tone: "bad" }),
  );
}

// A call opens to show its arguments and output, unless the step's own sections have them.
function callRow(call, key, title, detailed) {
  const line = [
    marked(call.status),
    h("span.name", null, call.index ? `#${call.index} · ${title}` : title),
    call.started && h("span.muted", null, [clock(call.started), took(call)].filter(Boolean).join(" · ")),
  ];
  const details = [
    call.index && call.origin === "step" && call.command && part("Command", block(`${key} command`, action(call))),
    !isEmpty(call.args) && part("Sent", block(`${key} args`, call.args)),
    call.output != null && part("Returned", block(`${key} output`, call.output)),
  ].filter(Boolean);
  return h(
    "li",
    null,
    detailed && details.length ? h("details", null, h("summary.line", null, line), details) : h("div.line", null, line),
    call.error && block(key, call.error, { tone: "bad" }),
  );
}
