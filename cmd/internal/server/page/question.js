// One question's card. Once it is answered or withdrawn it keeps its size, and says so where its buttons were.

import { get, Task } from "./api.js";
import { Loaded, runPath } from "./asker.js";
import { reasonOf } from "./dialog.js";
import { h, lazy } from "./dom.js";
import { runLink } from "./family.js";
import { askedFor, Fields } from "./fields.js";
import { capital, spell, stamp } from "./format.js";
import { icon, mark } from "./icons.js";
import { myName, whyNotMine } from "./identity.js";
import { compact } from "./json.js";
import { planFacts } from "./plans.js";
import { Sender } from "./sender.js";
import { readSubject, subjectView } from "./subject.js";
import { pendingText, verdictOf, withdrawal } from "./verdicts.js";
import { problem, progress, submits } from "./widgets.js";

const NOUNS = { approve: "approval", reject: "rejection", reply: "reply" };

export class Question {
  #watch;
  #wait;
  #inputs;
  #fields;
  #subject;
  #childAtClose;
  #task = new Task();
  /** The reader's latest decision: its `verb`, and whom it was taken as `by`, or that it was `refused`. */
  #sent = null;
  #element = null;
  #height = null;

  constructor(watch, wait) {
    this.#watch = watch;
    this.#wait = wait;
    this.#inputs = wait.kind === "ask" && askedFor(wait.returns ?? {});
    this.#fields = new Fields(wait.id);
    this.#subject = new Loaded(() => readSubject(watch, wait));
    this.#childAtClose = new Loaded(() => get(runPath(wait.child)));
    this.sender = new Sender(watch);
  }

  get isOpen() {
    return this.#watch.result.waiting?.some(({ id }) => id === this.#wait.id) ?? false;
  }

  view() {
    const { id, question } = this.#wait;
    const request = this.#watch.story.questions.get(id);
    const verdict = this.#verdict();
    // The document still shows the open card, so this is the height that it has had.
    this.#height = verdict ? (this.#height ?? this.#element?.getBoundingClientRect().height) : null;
    const subject = request && !verdict ? this.#subject.want() : this.#subject.value;
    const refusal = whyNotMine(this.#wait.deciders);
    return h(
      "form.card.asked",
      {
        key: id,
        class: verdict ? "answered" : "question",
        "aria-label": verdict ? "Closed question" : this.#inputs ? "Reply needed" : "Approval needed",
        vars: { height: this.#height ? `${this.#height}px` : "auto" },
        mounted: (element) => void (this.#element = element),
        onsubmit: submits(() => {}), // Enter in the reason decides nothing: it could mean either answer.
      },
      h("header", null, mark(verdict?.status ?? "waiting"), h("h2", null, spell(question ?? "Go on?")), this.#about(request)),
      subject ? lazy("subject", [subject], () => subjectView(subject)) : !verdict && this.#loading(),
      this.#inputs && h("fieldset.parts", { disabled: Boolean(verdict || refusal) }, this.#fields.view(this.#inputs)),
      h(
        "footer",
        { "aria-live": "polite" },
        verdict ? this.#closed(verdict) : refusal ? h("p.not-mine", null, refusal) : this.#buttons(subject),
      ),
    );
  }

  #loading() {
    const { error } = this.#subject;
    return h("div.parts", null, problem(error && `What this is about cannot be shown: ${error}`) ?? h("p.muted", null, "Loading…"));
  }

  // Nothing in it changes with time, since that could change its height.
  #about(request) {
    const { step, item, child, deciders, expires, origin, agent } = this.#wait;
    return h(
      "span.muted",
      null,
      step ? `${request?.undoing ? "the undo of " : ""}step ${spell(step)}` : request?.plan && planFacts(request.plan),
      item && `, item ${item}`,
      origin === "model" && ` · asked by ${agent ? `sub-agent ${agent}` : "its model"}`,
      child && [" · asked by child run ", runLink(child)],
      deciders && ` · for ${whoDecides(deciders)}`,
      expires && [" · expires ", h("time", { datetime: expires }, stamp(expires))],
    );
  }

  #buttons(subject) {
    const button = (verb, disabled) => ({
      type: "button",
      disabled,
      "aria-busy": this.#task.busy,
      onclick: (event) => this.#decide(verb, event.currentTarget.form),
    });
    const yes = this.#inputs ? "reply" : "approve";
    const placeholder = `Reason ${this.#inputs ? "to reject " : ""}(optional)`;
    return [
      h("input", { name: "reason", placeholder, "aria-label": "Reason", autocomplete: "off" }),
      h("button.button.danger.decides", button("reject", false), "Reject"),
      h("button.button.primary.decides", button(yes, !subject), icon("check"), capital(yes)),
      progress(this.#task),
      this.sender.acceptEnv(),
    ];
  }

  #decide(verb, form) {
    if (verb === "reply" && !form.reportValidity()) return;
    const data = new FormData(form);
    this.#task.run(async () => {
      const body = verb === "reply" ? { values: this.#fields.values() } : { reason: reasonOf(data) };
      this.#sent = { verb };
      try {
        await this.sender.send(verb, { id: this.#wait.id, ...body }, data);
        this.#sent = { verb, by: myName() }; // The name may be changed later.
      } catch (error) {
        this.#sent = error.status === 409 ? { verb, refused: true } : null;
        throw error;
      }
    });
  }

  /** Says what has become of the question, or gives null while it can be decided. */
  #verdict() {
    const { result } = this.#watch;
    const itsOwn = ({ id }) => id === this.#wait.id;
    const pending = result.pending?.find(itsOwn);
    if (this.isOpen) return pending ? { status: "queued", text: pendingText(pending), by: pending.by, verb: pending.action } : null;
    // An answer that is given to the child itself is in no other record.
    const child = this.#wait.child && !result.approvals?.some(itsOwn) ? this.#childAtClose.want() : result;
    const approval = child?.approvals?.find(itsOwn);
    if (!child && !this.#childAtClose.error) return { status: "pending", text: "Closed by the child run", unknown: true };
    if (!approval) return { status: "cancelled", text: withdrawal(result.cancel ? result : (child ?? result)) };
    const verb = approval.values ? "reply" : approval.approved ? "approve" : "reject";
    return { ...verdictOf(approval), by: approval.by, verb, values: approval.values };
  }

  #closed({ status, text, by, verb, values, unknown }) {
    const sent = this.#sent;
    const lost = sent && !unknown && (sent.refused || by !== (sent.by ?? myName()) || verb !== sent.verb);
    return h(
      "p.verdict",
      { role: lost ? "alert" : null, "data-status": status },
      lost && h("strong", null, `Your ${NOUNS[sent.verb]} came too late. `),
      text,
      values && [" ", h("code", null, spell(compact(values)))],
    );
  }
}

function whoDecides({ by = [], starter }) {
  if (!by.length) return starter ? `somebody other than ${starter}` : "a named person";
  return by.join(" or ") + (starter ? ` (other than ${starter})` : "");
}
