// What has been put in the form for a new run. It outlasts Back, but is never stored, as it may hold a secret.

import { maskIn } from "./entries.js";
import { Fields, inputsOf } from "./fields.js";
import { isEmpty } from "./json.js";

const drafts = new Map();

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
  /** Whether there is anything to reset, and whether a run has been started from it since the last edit. */
  begun = false;
  started = false;

  #earlier;

  /**
   * With `earlier`, the goal and the inputs of a run, it starts from those. What was made of them, like
   * any draft that has been started, comes back only for a reader who is `returning` by Back or Forward.
   */
  static open(script, earlier, returning) {
    const key = earlier ? `of ${earlier.run}` : `for ${script.name}`;
    const kept = drafts.get(key);
    if (!kept?.begun || ((earlier || kept.started) && !returning)) drafts.set(key, new Draft(script, earlier));
    return drafts.get(key);
  }

  constructor(script, earlier) {
    this.#earlier = earlier;
    this.reset(script);
  }

  #inputs(script) {
    return inputsOf(script.inputs, this.#earlier?.context?.trigger !== undefined);
  }

  reset(script) {
    const { goal = "", context = {}, defaulted } = this.#earlier ?? {};
    Object.assign(this, { goal: goal.replace(/\r\n?/g, "\n"), version: script.version, changes: null, revision: this.revision + 1 });
    this.fields.reset(this.#inputs(script));
    const values = script.inputs || isEmpty(context) ? context : { Context: context };
    this.misfits = this.#earlier ? this.fields.fill(values, defaulted) : [];
    if (maskIn(goal)) this.misfits.unshift("The goal held a secret, which this page never gets. Type it again.");
    this.begun = false;
  }

  /** Moves on to the script's version, if that is another. */
  follow(script) {
    if (script.version === this.version) return;
    this.version = script.version;
    this.changes = [...new Set([...(this.changes ?? []), ...this.fields.follow(this.#inputs(script))])];
    this.revision++;
  }

  edited() {
    this.revision++;
    this.begun = true;
    this.started = false;
  }
}
