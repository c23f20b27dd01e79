// Cancelling, resuming and rolling back a run, each behind a dialog that is about the run as it was when it opened.

import { Loaded } from "./asker.js";
import { runAgain } from "./compose.js";
import { Dialog, reasonInput, reasonOf } from "./dialog.js";
import { h } from "./dom.js";
import { capital } from "./format.js";
import { icon, shownStatus } from "./icons.js";
import { may, mayDirect, me } from "./identity.js";
import { choices, chosen, cutShort, readStops } from "./resume.js";
import { rollbackPreview } from "./rollback.js";
import { Sender, warningsOf } from "./sender.js";
import { steady } from "./steady.js";
import { decidedSince } from "./verdicts.js";
import { caution, focus, problem, progress } from "./widgets.js";

const withReason = (form) => ({ reason: reasonOf(form) });

// `read` gives what a dialog needs beside the result, and `fields` and `body` are given that.
const DIALOGS = {
  cancel: {
    title: "Cancel this run?",
    read: () => true,
    fields: () => [h("p.muted", null, "Running steps are stopped, and completed work is undone where it can be."), reasonInput()],
    confirm: () => h("button.button.danger.decides", null, "Cancel and roll back"),
    body: withReason,
  },
  rollback: {
    title: "Roll this run back?",
    read: (watch) => watch.previewRollback(),
    fields: (preview) => [
      h("div.undos", null, rollbackPreview(preview)),
      preview.warnings?.map((text) => caution(capital(text))),
      reasonInput(),
    ],
    confirm: () => h("button.button.danger.decides", null, "Undo its work"),
    body: withReason,
  },
  resume: {
    title: "Resume this run",
    read: readStops,
    fields: (stops, { status }) => [
      h("p.muted", null, "It goes on from where it was, and repeats nothing that has completed."),
      choices(stops),
      status !== "running" &&
        h("label", null, h("input", { type: "checkbox", name: "reload" }), "Use the script as it is now, and plan again"),
    ],
    confirm: () => h("button.button.primary.decides", null, "Resume run"),
    body: (form, stops) => chosen(stops, form),
  },
};

export class Controls {
  #watch;
  #dialog = new Dialog();
  /** The latest dialog: its `verb`, the result that it has `shown`, what it has `loaded`, and its `sender`. */
  #opened = null;

  constructor(watch) {
    this.#watch = watch;
  }

  view() {
    const { result } = this.#watch;
    const { status, resumable, ended, rollback, attention, started_by } = result;
    const stopped = cutShort(result).length > 0 || attention === "unresumable" || !["running", "waiting"].includes(status);
    const canResume = resumable && stopped;
    const canCancel = !ended || (resumable && rollback !== "failed");
    const mine = mayDirect(result);
    const opens = (verb) => ({ type: "button", onclick: () => this.#open(verb) });
    const warnings = this.#opened ? [...warningsOf([this.#opened.sender]), this.#sequel()].filter(Boolean) : [];
    return [
      h(
        "div.controls",
        null,
        runAgain(result),
        mine && canCancel && h("button.button", opens("cancel"), "Cancel run"),
        mine && canResume && h("button.button.primary", opens("resume"), icon("play"), "Resume"),
        !mine && canResume && me.roles.length > 0 && h("p.muted", null, whoResumes(started_by)),
        may("admin") && status === "completed" && h("button.button", opens("rollback"), "Roll back"),
        this.#dialog.isOpen && this.#dialog.view(this.#form(result)),
      ),
      warnings.length > 0 && h("div.warnings", { role: "alert" }, warnings),
    ];
  }

  /** To leave a dialog does not take its request back, so this says if that hangs or fails. */
  #sequel() {
    const { task, isOpen } = this.#dialog;
    return !isOpen && (task.busy ? progress(task) : problem(this.#opened.unheard));
  }

  #open(verb) {
    const shown = this.#watch.result;
    const loaded = new Loaded(() => DIALOGS[verb].read(this.#watch, shown));
    this.#opened = { verb, shown, loaded, sender: new Sender(this.#watch), outdated: false };
    this.#dialog.open();
  }

  #form(result) {
    const opened = this.#opened;
    const { verb, shown, loaded, sender } = opened;
    const { title, fields, confirm, body } = DIALOGS[verb];
    const { task } = this.#dialog;
    const news = decidedSince(shown, result).map((text) => h("li", null, text));
    steady();
    // While the reader's own decision is on its way, a change may be that one.
    opened.outdated ||= result.revision !== shown.revision && !task.busy && !opened.taken;
    if (opened.outdated) {
      if (opened.refused) task.error = null; // This says it better.
      return { title: "This run has changed", fields: outdated(news, result, opened) };
    }
    const more = loaded.want();
    if (!more) return { title, fields: problem(loaded.error) ?? h("p.muted", null, "Loading…") };
    const send = async (form) => {
      try {
        await sender.send(verb, { ...body(form, more), if_revision: shown.revision }, form);
        opened.taken = true;
      } catch (error) {
        opened.refused = error.status === 409;
        const others = opened.refused && decidedSince(shown, this.#watch.result).join("; ");
        if (!this.#dialog.isOpen) opened.unheard = `Your request to ${verb === "rollback" ? "roll back" : verb} has failed. ${others || error.message}`;
        throw error;
      }
    };
    const meanwhile =
      news.length > 0 && !task.busy && h("div.meanwhile", null, h("h3", null, "Since you opened this"), h("ul", null, news));
    return { title, fields: [fields(more, shown), meanwhile, sender.acceptEnv()], confirm: confirm(), send };
  }
}

const whoResumes = (starter) => `Only an admin${starter ? `, or ${starter} with the role run,` : ""} may resume it.`;

// With no answer to the reader's own request, nobody can say that it was not taken.
const outdated = (news, result, { refused }) =>
  h(
    "div.meanwhile",
    { key: "outdated", role: "alert", tabindex: -1, mounted: focus },
    news.length > 0 && h("ul", null, news),
    h("p", null, `Its status is now ${shownStatus(result)}. `, refused !== false && "Nothing that you chose here was done."),
  );
