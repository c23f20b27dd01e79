// The server's scripts, and the choice of one among several.

import { filters, setFilters } from "./address.js";
import { get } from "./api.js";
import { h, redraw } from "./dom.js";
import { menu } from "./filters.js";
import { count } from "./format.js";
import { card, caution, list } from "./widgets.js";

export class Scripts {
  /** It is null until the server has answered. */
  all = null;
  #asking = false;

  get #name() {
    return filters().script ?? "";
  }

  get several() {
    return this.all?.length > 1;
  }

  /** The script that the address names or, if it names none, the only one. No other stands in for one that has gone. */
  get chosen() {
    return this.several || this.#name ? this.all?.find(({ name }) => name === this.#name) : this.all?.[0];
  }

  get #missing() {
    return this.all && !this.chosen && this.#name;
  }

  /** The name of the one that has been chosen among several, or "". */
  get filter() {
    return this.several ? (this.chosen?.name ?? "") : "";
  }

  async poll() {
    if (this.#asking) return;
    this.#asking = true;
    const asked = this.#name;
    const query = this.all?.length === 1 ? "" : `?pauses_of=${encodeURIComponent(asked)}`; // Only one script's triggers are shown.
    // The list of runs, which is asked for at the same moments, reports a failure.
    this.all = await get(`/scripts${query}`).then(({ scripts }) => scripts, () => this.all);
    this.#asking = false;
    if (query && this.chosen && this.chosen.name !== asked) this.poll();
    redraw();
  }

  choose(name) {
    setFilters({ script: name, trigger: "" });
  }

  chooser() {
    if (!this.several && !this.#missing) return null;
    const names = [...this.all.map(({ name }) => name), this.#missing].filter(Boolean);
    const options = [["", "All scripts"], ...names.map((name) => [name, name])];
    return h("div.chooser", null, menu("Script", this.#name, options, (name) => this.choose(name)));
  }

  /** What a page that is about one script shows while there is none. */
  overview(title) {
    if (!this.all) return h("div.blank", null, h("h1", null, "Loading…"));
    if (!this.all.length) return h("div.blank", null, h("h1", null, "No scripts"), h("p.muted", null, "The server has none for this token."));
    const row = (script) =>
      h(
        "li",
        { key: script.name },
        h(
          "div.line",
          null,
          h("button.name.script", { type: "button", onclick: () => this.choose(script.name) }, script.name),
          h("span.muted", null, standing(script) ?? count(script.triggers?.length ?? 0, "trigger")),
        ),
      );
    return [
      h("header.heading", null, h("h1", null, title)),
      this.#missing && caution(`The server has no script “${this.#missing}” for this token.`),
      card("Scripts", "Choose one", h("div.parts", null, list("scripts", this.all, row, 100))),
    ];
  }
}

/** Says why a script is not as it should be, if so. */
export function standing({ removed, loaded, error }) {
  if (removed) return "Removed, with runs left to finish";
  if (error) return "Does not load";
  return loaded === false ? "Loading…" : null;
}
