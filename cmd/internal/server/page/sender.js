// Sends decisions about a run, and keeps what the server has said of them.

import { get } from "./api.js";
import { runPath } from "./asker.js";
import { h } from "./dom.js";
import { capital } from "./format.js";
import { caution } from "./widgets.js";

/** One for each form. */
export class Sender {
  warnings = [];

  #watch;
  #pinned = false;

  constructor(watch) {
    this.#watch = watch;
  }

  /** After a refusal, the run is read again before this fails, so that the page can say who has come first. */
  async send(verb, body, form) {
    const watch = this.#watch;
    try {
      await watch.act(verb, { ...body, accept_env: form.has("accept_env") || undefined });
      this.warnings = watch.result.warnings ?? [];
    } catch (error) {
      if (error.status !== 409) throw error;
      watch.result = await get(runPath(watch.result.run)).catch(() => watch.result);
      const [cause, advice] = error.message.split(", or give --accept-env");
      if (advice === undefined) throw error;
      this.#pinned = true;
      throw new Error(`${capital(cause.replace(/^run \S+: /, ""))}, or choose to go on with them.`, { cause: error });
    }
  }

  /** Offers to go on, once the server has refused because a pinned variable has changed. */
  acceptEnv() {
    const box = h("input", { type: "checkbox", name: "accept_env" });
    return this.#pinned && h("label.accept", null, box, "Go on with the variables as they are now");
  }
}

export const warningsOf = (senders) =>
  [...new Set(senders.flatMap(({ warnings }) => warnings))].map((text) => caution(capital(text)));
