// What has been put in the form for a new run. The tab keeps it, through Back and a reload, until it signs out.

import { maskIn } from "./entries.js";
import { Fields, inputsOf } from "./fields.js";
import { isEmpty, parse } from "./json.js";

export class Draft {
  goal = "";
  fields = new Fields("input", () => this.edited());
  /** That of the script which the fields are for. */
  version = null;
  /** Sentences on what the saves since the last preview have changed, or null if there have been none. */
  changes = null;
  /** Sentences on how the form differs from the run that it repeats. */
  misfits = [];
  /** It counts the edits and the saves, so that a preview can tell whether it still holds. */
  revision = 0;

  #key;
  #earlier;
  #stored = false;

  /**
   * With `earlier`, the goal and the inputs of a run, it starts from those. What was made of them, like
   * any draft that has been started, comes back only for a reader who is `returning` by Back or a reload.
   */
  constructor(script, earlier, returning) {
    this.#key = `draft ${earlier ? `of ${earlier.run}` : `for ${script.name}`}`;
    this.#earlier = earlier;
    const stored = parse(sessionStorage.getItem(this.#key) ?? "null");
    if (!stored || ((earlier || stored.started) && !returning)) return void this.reset(script);
    ({ goal: this.goal, fields: this.fields.state, version: this.version, changes: this.changes, misfits: this.misfits } = stored);
    this.#stored = true;
  }

  /** Says whether there is anything to reset. */
  get begun() {
    return this.#stored;
  }

  #inputs(script) {
    return inputsOf(script.inputs, this.#earlier?.context?.trigger !== undefined);
  }

  reset(script) {
    const { goal = "", context = {}, defaulted } = this.#earlier ?? {};
    Object.assign(this, { goal: goal.replace(/\r\n?/g, "\n"), version: script.version, changes: null, revision: this.revision + 1 });
    this.fields.state = { inputs: this.#inputs(script), touched: [] };
    const values = script.inputs || isEmpty(context) ? context : { Context: context };
    this.misfits = this.#earlier ? this.fields.fill(values, defaulted) : [];
    if (maskIn(goal)) this.misfits.unshift("The goal held a secret, which this page never gets. Type it again.");
    this.#stored = false;
    sessionStorage.removeItem(this.#key);
  }

  /** Moves on to the script's version, if that is another. */
  follow(script) {
    if (script.version === this.version) return;
    this.version = script.version;
    this.changes = [...new Set([...(this.changes ?? []), ...this.fields.follow(this.#inputs(script))])];
    this.revision++;
    if (this.#stored) this.store();
  }

  edited() {
    this.revision++;
    this.store();
  }

  store({ started = false } = {}) {
    const { goal, fields, version, changes, misfits } = this;
    this.#stored = true;
    try {
      sessionStorage.setItem(this.#key, JSON.stringify({ goal, fields: fields.state, version, changes, misfits, started }));
    } catch {
      sessionStorage.removeItem(this.#key); // It is too large, and an older one must not come back in its place.
    }
  }
}
