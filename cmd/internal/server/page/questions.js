// The questions that a run waits on, and those that have been answered.

import { Task } from "./api.js";
import { h } from "./dom.js";
import { runLink } from "./family.js";
import { askedFor, Fields } from "./fields.js";
import { action, onlyWaits, spell } from "./format.js";
import { icon, mark } from "./icons.js";
import { isEmpty } from "./json.js";
import { planFacts, planSteps } from "./plans.js";
import { block, card, list, part, problem, submits, when } from "./widgets.js";

export class Questions {
  #watch;
  #tasks = new Map();
  #forms = new Map();

  constructor(watch) {
    this.#watch = watch;
  }

  view() {
    const open = this.#watch.result.waiting?.filter(({ kind }) => ["plan", "tool", "ask"].includes(kind)) ?? [];
    const row = (question) => h("li", { key: question.id }, this.#question(question));
    return open.length > 0 && h("div.questions", null, list("questions", open, row, 5));
  }

  #question({ id, question, step, expires, returns, child, deciders }) {
    if (!this.#tasks.has(id)) this.#tasks.set(id, new Task());
    const task = this.#tasks.get(id);
    const request = this.#watch.story.questions.get(id);
    const decide = (verb) => (event) => {
      if (event.detail > 1) return; // A double click's second half may land on the next question.
      const reason = new FormData(event.currentTarget.form).get("reason").trim() || undefined;
      task.run(() => this.#watch.act(verb, { id, reason }));
    };
    const button = (verb, disabled) => ({ type: "button", disabled, "aria-busy": task.busy, onclick: decide(verb) });
    const inputs = returns && askedFor(returns);
    if (inputs && !this.#forms.has(id)) this.#forms.set(id, new Fields(id));
    const fields = this.#forms.get(id);
    const reply = (event) => {
      const { form } = event.currentTarget;
      if (event.detail > 1 || !form.reportValidity()) return;
      task.run(async () => this.#watch.act("reply", { id, values: fields.values(form) }));
    };
    const asked = () => (request ? subject(request) : h("p.muted", null, "Loading what is to be approved…"));
    const spec = this.#watch.story.plans.flatMap((plan) => plan.steps).findLast((planned) => planned.id === step);
    const bare = request?.tool === "approve" && request.origin === "step" && isEmpty(request.args) && (child || (spec && onlyWaits(spec)));
    return h(
      "form.card.question",
      // Enter in the reason decides nothing: it could mean either answer.
      { "aria-label": inputs ? "Reply needed" : "Approval needed", onsubmit: submits(() => {}) },
      h(
        "header",
        null,
        mark("waiting"),
        h("h2", null, spell(question ?? "Go on?")),
        h(
          "span.muted",
          null,
          step ? `step ${step}` : request?.plan && planFacts(request.plan),
          request?.index && `, item ${request.index}`,
          inputs && request?.origin === "model" && ` · asked by ${request.agent ? `sub-agent ${request.agent}` : "its model"}`,
          child && [" · asked by child run ", runLink(child)],
          deciders && ` · for ${whoDecides(deciders)}`,
          expires && [" · expires ", when(expires)],
        ),
      ),
      inputs ? h("div.parts", null, fields.view(inputs)) : !bare && h("div.subject", null, asked()),
      h(
        "footer",
        null,
        h("input", { name: "reason", placeholder: `Reason ${inputs ? "to reject " : ""}(optional)`, "aria-label": "Reason", autocomplete: "off" }),
        h("button.button.danger", button("reject", false), "Reject"),
        inputs
          ? h("button.button.primary", { ...button("reply", false), onclick: reply }, icon("check"), "Reply")
          : h("button.button.primary", button("approve", !request), icon("check"), "Approve"),
        problem(task.error),
      ),
    );
  }
}

function whoDecides({ by = [], starter }) {
  if (!by.length) return starter ? `somebody other than ${starter}` : "a named person";
  return by.join(" or ") + (starter ? ` (other than ${starter})` : "");
}

function subject(request) {
  const { id, plan, command, shell, cwd, stdin, args, origin } = request;
  if (plan) return h("div", null, plan.summary && h("p", null, plan.summary), planSteps(id, plan));
  const kind = command ? "Command" : "Tool";
  return [
    part(origin === "compensation" ? `${kind}, to undo the step` : kind, block(`${id} action`, action(request))),
    !isEmpty(args) && part("Arguments", block(`${id} args`, args)),
    cwd && part("Folder", block(`${id} cwd`, cwd)),
    shell && part("Shell", block(`${id} shell`, shell)),
    stdin !== undefined && part("Standard input", block(`${id} stdin`, stdin)),
  ];
}

export function approvals(answered) {
  const row = ({ id, kind, question, step, approved, by, reason, time, values, child, action, item, item_name }) =>
    h(
      "li",
      null,
      h("div.line", null, mark(approved ? "completed" : "rejected"), h("strong.wraps", null, question)),
      h(
        "p.muted",
        null,
        { retry: "Retried", skip: "Skipped" }[action] ??
          (kind === "ask" && approved ? "Replied" : approved ? "Approved" : kind === "ask" && by === "timeout" ? "Ended" : "Rejected"),
        by && ` by ${by}`,
        time && [" ", when(time)],
        step && ` · step ${step}`,
        item && ` · item ${item_name ?? item}`,
        child && [" · child run ", runLink(child)],
      ),
      reason && h("blockquote", null, reason),
      !isEmpty(values) && block(`${id} values`, values),
    );
  return answered?.length > 0 && card("Approvals", null, h("div.parts", null, list("approvals", answered, row)));
}
