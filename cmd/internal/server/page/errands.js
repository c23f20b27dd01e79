// Things that a person does through a dialog, and the lasting word of how the last one went.
//
// An errand is made when its dialog opens, and keeps what that shows, so nothing that the page learns later changes
// what it does. It has form(), which describes the dialog; send(); and receipt(). It may have prepare(), and an `id`
// with a `request` that is a Once.

import { Dialog } from "./dialog.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { focus, problem } from "./widgets.js";

// The errands whose replies have been lost, by id. To open one again is to carry it on.
const inDoubt = new Map();

export class Errands {
  #dialog = new Dialog();
  #open = null;
  #last = null;
  #count = 0;
  #changed;

  /** `changed` is called whenever an errand may have changed something. */
  constructor(changed) {
    this.#changed = changed;
  }

  open(fresh) {
    const errand = (this.#open = inDoubt.get(fresh.id) ?? fresh);
    this.#dialog.open();
    if (errand === fresh && errand.prepare) this.#dialog.task.run(() => errand.prepare());
  }

  dialog() {
    if (!this.#dialog.isOpen) return null;
    const errand = this.#open;
    const { title, fields, confirm, danger } = errand.form();
    const doubt = errand.request?.inDoubt;
    // The second click of the pair that has opened the dialog may land here.
    const onclick = (event) => event.detail > 1 && event.preventDefault();
    return this.#dialog.view({
      title,
      fields: [
        h("fieldset.errand", { disabled: doubt }, fields),
        doubt && h("p", null, "It is safe to try again: if the first try has arrived, the second only says how it went."),
      ],
      confirm: confirm && h("button.button", { class: danger ? "danger" : "primary", onclick }, doubt ? "Try again" : confirm),
      send: (data, form) => this.#send(errand, form),
    });
  }

  receipt() {
    if (!this.#last) return null;
    const { errand, error } = this.#last;
    const { text, details, amiss } = error ? {} : errand.receipt();
    return h(
      "div.receipt",
      { key: this.#count, role: "status", tabindex: -1, mounted: focus },
      problem(error) || h("div", { class: amiss ? "caution" : "done" }, icon(amiss ? "alert" : "check"), h("div", null, h("p", null, text), details)),
    );
  }

  async #send(errand, form) {
    const tell = (last) => ((this.#last = last), this.#count++);
    try {
      await errand.send(form);
      tell({ errand });
    } catch (error) {
      if (!form.isConnected) tell({ error: error.message }); // The reader has left the dialog meanwhile.
      throw error;
    } finally {
      if (errand.request?.inDoubt) inDoubt.set(errand.id, errand);
      else inDoubt.delete(errand.id);
      this.#changed();
    }
  }
}

/** A request that the server carries out once, however often it is sent. */
export class Once {
  // crypto.randomUUID is missing where the page is served by plain HTTP from another machine.
  #headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  #unanswered = null;

  /** Says whether it has been sent, and nobody knows what has become of it. */
  get inDoubt() {
    return this.#unanswered !== null;
  }

  /** `make` gives the function that posts, which takes the headers. While it is in doubt, the first such is used again. */
  async send(make) {
    const repeats = this.inDoubt;
    const post = this.#unanswered ?? (await make());
    try {
      const reply = await post(this.#headers);
      this.#unanswered = null;
      return reply;
    } catch (error) {
      const lost = error.status >= 500 || error.cause || error instanceof TypeError;
      this.#unanswered = lost ? post : null;
      throw repeats && !lost ? new Error(`The first try may have arrived. This one is refused: ${error.message}`) : error;
    }
  }
}
