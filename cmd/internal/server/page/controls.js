// Cancelling, resuming and rolling back a run, each behind a dialog.

import { Task } from "./api.js";
import { h } from "./dom.js";
import { rollbackPreview } from "./family.js";
import { capital } from "./format.js";
import { icon } from "./icons.js";
import { caution, problem, submits } from "./widgets.js";

export class Controls {
  #watch;
  #open = null;
  #task = new Task();
  #preview = null;

  constructor(watch) {
    this.#watch = watch;
  }

  view() {
    const { result } = this.#watch;
    const { status, resumable, ended, rollback } = result;
    const stopped = status === "waiting" ? doubted(result).length > 0 : status !== "running";
    const canResume = resumable && stopped;
    const canCancel = !ended || (resumable && rollback !== "failed");
    const canRollBack = status === "completed";
    const opens = (dialog) => ({
      type: "button",
      onclick: () => {
        this.#open = dialog;
        this.#task = new Task();
        this.#preview = null;
        if (dialog === "rollback") this.#task.run(async () => (this.#preview = await this.#watch.previewRollback()));
      },
    });
    return h(
      "div.controls",
      null,
      canCancel && h("button.button", opens("cancel"), "Cancel run"),
      canResume && h("button.button.primary", opens("resume"), icon("play"), "Resume"),
      canRollBack && h("button.button", opens("rollback"), "Roll back"),
      canRollBack && this.#open === "rollback" && this.#rollback(),
      canCancel && this.#open === "cancel" && this.#cancel(),
      canResume && this.#open === "resume" && this.#resume(result),
    );
  }

  #cancel() {
    return this.#dialog({
      verb: "cancel",
      title: "Cancel this run?",
      fields: [
        h("p.muted", null, "Running steps are stopped, and completed work is undone where it can be."),
        reasonInput(),
      ],
      confirm: h("button.button.danger", null, "Cancel and roll back"),
      body: reasonBody,
    });
  }

  #rollback() {
    const preview = this.#preview;
    return this.#dialog({
      verb: "rollback",
      title: "Roll this run back?",
      fields: preview && [h("div.undos", null, rollbackPreview(preview)), preview.warnings?.map((text) => caution(capital(text))), reasonInput()],
      confirm: preview && h("button.button.danger", null, "Undo its work"),
      body: reasonBody,
    });
  }

  #resume(result) {
    const { steps, advice, mustChoose } = choices(result);
    const option = (i, value, label) => {
      const checked = !mustChoose && value === "retry";
      return h("label", null, h("input", { type: "radio", name: `step${i}`, value, checked, required: true }), label);
    };
    const choice = (id, i) =>
      h(
        "div.choice",
        { key: id, role: "radiogroup", "aria-label": id },
        h("strong.name", null, id),
        option(i, "retry", "Retry"),
        option(i, "skip", "Skip"),
      );
    const chosen = (form, value) => steps.filter((_, i) => form.get(`step${i}`) === value);
    return this.#dialog({
      verb: "resume",
      title: "Resume this run",
      fields: [
        h("p.muted", null, advice),
        steps.length > 0 && h("div.choices", null, steps.map(choice)),
        h(
          "label",
          null,
          h("input", { type: "checkbox", name: "reload" }),
          "Use the script as it is now, and plan again",
        ),
      ],
      confirm: h("button.button.primary", null, "Resume run"),
      // What has failed is retried without being named.
      body: (form) => ({
        retry: mustChoose ? chosen(form, "retry") : [],
        skip: chosen(form, "skip"),
        reload: form.has("reload"),
      }),
    });
  }

  #dialog({ verb, title, fields, confirm, body }) {
    const close = (element) => element.closest("dialog").close();
    const send = (data, form) =>
      this.#task.run(async () => {
        await this.#watch.act(verb, body(data));
        this.#open = null;
        close(form);
      });
    const mounted = (dialog) => {
      dialog.showModal();
      return () => (this.#open = this.#open === verb ? null : this.#open);
    };
    return h(
      "dialog",
      { "aria-label": title, mounted, onclose: () => (this.#open = null) },
      h(
        "form",
        { onsubmit: submits(send), "aria-busy": this.#task.busy },
        h("h2", null, title),
        fields,
        problem(this.#task.error),
        h("footer", null, h("button.button", { type: "button", onclick: (e) => close(e.target) }, "Back"), confirm),
      ),
    );
  }
}

const reasonInput = () => h("input", { name: "reason", placeholder: "Reason (optional)", "aria-label": "Reason", autocomplete: "off" });
const reasonBody = (form) => ({ reason: form.get("reason").trim() || undefined });

const distinct = (items) => [...new Set(items.map((item) => item.step))];

/** The steps whose calls were cut short, and which only a person may repeat. */
export const doubted = (result) => distinct(result.waiting?.filter(({ kind }) => kind === "interrupted") ?? []);

function choices(result) {
  if (doubted(result).length) {
    const advice = "These calls were cut short, and may have had their effect. Retry one only if it is safe to repeat.";
    return { steps: doubted(result), advice, mustChoose: true };
  }
  if (result.rollback === "failed") {
    const advice = "What is left will be undone. Skip a step that you have undone by hand.";
    return { steps: distinct(result.undo.filter(({ status }) => status === "failed")), advice };
  }
  if (!result.ended) return { steps: [], advice: "It goes on from where it was." };
  const steps = (result.steps ?? []).filter(({ status }) => status === "failed").map(({ id }) => id);
  return { steps, advice: "Completed steps are kept. Failed ones are tried again, unless you skip them." };
}
