// A modal form, which stays open until it has been sent or the reader leaves it.

import { Task } from "./api.js";
import { h, redraw } from "./dom.js";
import { progress, submits } from "./widgets.js";

export class Dialog {
  task = new Task();
  #closed = null;

  get isOpen() {
    return this.#closed !== null;
  }

  /** The promise is kept when it closes. */
  open() {
    this.task = new Task();
    redraw();
    return new Promise((resolve) => (this.#closed = resolve));
  }

  close() {
    this.#closed?.();
    this.#closed = null;
    redraw();
  }

  /** `send` is given the form's data, and the form. The dialog closes unless it throws. Without `confirm`, it only tells. */
  view({ title, fields, confirm, send }) {
    // Closing the element, rather than removing it, gives the focus back to what had it.
    const leave = (element) => element.closest("dialog")?.close();
    const submit = (data, form) => confirm && this.task.run(async () => (await send(data, form), leave(form)));
    const back = h("button.button", { type: "button", onclick: (event) => leave(event.target) }, confirm ? "Back" : "Close");
    return (
      this.isOpen &&
      h(
        "dialog",
        { "aria-label": title, mounted: (dialog) => dialog.showModal(), onclose: () => this.close() },
        h(
          "form",
          { onsubmit: submits(submit), "aria-busy": this.task.busy },
          h("h2", null, title),
          fields,
          progress(this.task),
          h("footer", null, back, confirm),
        ),
      )
    );
  }
}

export const reasonInput = () =>
  h("input", { name: "reason", placeholder: "Reason (optional)", "aria-label": "Reason", autocomplete: "off" });

export const reasonOf = (form) => form.get("reason").trim() || undefined;
