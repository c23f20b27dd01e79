// The page that starts a run, afresh or as an earlier one was started: a form, then a preview of its plan.

import { get, post, Task } from "./api.js";
import { runPath } from "./asker.js";
import { focusSoon, textBox } from "./boxes.js";
import { h, redraw } from "./dom.js";
import { Draft } from "./draft.js";
import { maskIn } from "./entries.js";
import { runLink } from "./family.js";
import { field, maskError, maskWarning } from "./fields.js";
import { basename, spell } from "./format.js";
import { icon } from "./icons.js";
import { may, me } from "./identity.js";
import { Preview } from "./preview.js";
import { standing } from "./scripts.js";
import { focus, progress, submits } from "./widgets.js";

/** The link from a run that has ended to the form for another like it. A child is its parent's to start. */
export const runAgain = ({ run, ended, parent }) =>
  ended && !parent && may("run") && h("a.button", { href: `#/again/${encodeURIComponent(run)}` }, "Run again");

export class ComposePage {
  #scripts;
  #from;
  /** The goal, the inputs and the script of the run that is repeated, once they have come. */
  #earlier = null;
  #fetching = new Task();
  #refused = false;
  #closed = false;
  /** The reader has come by Back, Forward or a reload, and not by a link. */
  #returning = Boolean(history.state?.composing);

  #scriptName = null;
  #draft = null;
  #planning = new Task();
  #preview = null;
  /** The draft's revision that the preview is of. It is shown only with that one, so what starts is what was seen. */
  #previewed = null;

  /** `from` is the id of the run to repeat, if any. */
  constructor(scripts, from) {
    this.#scripts = scripts;
    this.#from = from;
    this.title = from ? "Run again" : "New run";
    history.replaceState({ ...history.state, composing: true }, "");
  }

  poll() {
    if (!this.#from || this.#earlier || this.#refused) return;
    this.#fetching.run(async () => {
      this.#earlier = await get(`${runPath(this.#from)}/inputs`).catch((error) => {
        this.#refused = error.status < 500;
        throw error;
      });
      // The page's notices are about the chosen script.
      if (this.#scripts.filter && this.#earlier.script && !this.#closed) this.#scripts.choose(this.#earlier.script);
    });
  }

  close() {
    this.#closed = true;
  }

  view() {
    const scripts = this.#scripts;
    if (!me.roles.length || !scripts.all) return blank("Loading…");
    if (!may("run")) return blank("You cannot start runs", `That takes the role run, and your token has only ${me.roles.join(", ")}.`);
    if (this.#from && !this.#earlier) return this.#fetching.error ? blank(CANNOT_REPEAT, this.#fetching.error) : blank("Loading…");
    const script = this.#from ? scripts.all.find(({ name }) => name === this.#earlier.script) : scripts.chosen;
    if (!script) return this.#from ? blank(CANNOT_REPEAT, "Its script is not among those that you can start here.") : scripts.overview(this.title);
    if (script.loaded === false) return blank(`${script.name} cannot be started`, standing(script));

    if (script.name !== this.#scriptName) this.#open(script);
    this.#draft.follow(script);
    const preview = this.#previewed === this.#draft.revision && this.#preview;
    return [
      h(
        "header.heading",
        null,
        h(
          "div",
          null,
          h("h1", null, this.title, scripts.several && (this.#from ? `: ${script.name}` : ` of ${script.name}`)),
          this.#from && h("p.meta", null, h("span", null, "With the goal and the inputs of ", runLink(this.#from))),
        ),
      ),
      h("div.compose", null, this.#form(script, preview), preview ? preview.view(() => this.#start(preview)) : placeholder()),
    ];
  }

  #open(script) {
    this.#scriptName = script.name;
    this.#draft = Draft.open(script, this.#earlier, this.#returning);
    this.#planning = new Task();
    this.#preview = this.#previewed = null;
  }

  #form(script, preview) {
    const draft = this.#draft;
    const hint = script.keywords?.length > 0 && `The script's keywords: ${script.keywords.join(", ")}`;
    const state = maskIn(draft.goal) && maskWarning(maskIn(draft.goal));
    const setGoal = (text) => ((draft.goal = text), draft.edited());
    const reset = () => (draft.reset(script), (this.#planning.error = null), focusSoon("goal"));
    return h(
      "form.card.parts",
      { "aria-label": "New run", onsubmit: submits(() => this.#planning.run(() => this.#plan(script))) },
      draft.misfits.length > 0 && notes("Differences", "Check these before you start.", draft.misfits),
      field({ id: "goal", label: "Goal", hint, state }, (props) =>
        textBox({ ...props, placeholder: "What should be done?", mounted: focus }, draft.goal, setGoal),
      ),
      draft.fields.view(),
      // The news come last, so that they move no field under the pointer, and stick to the screen's foot.
      h(
        "footer",
        { class: (draft.changes || this.#planning.error) && "stuck" },
        draft.changes && notes("Changes", this.#saved(script), draft.changes),
        progress(this.#planning),
        !preview && this.#preview && progress(this.#preview.starting),
        h(
          "div.actions",
          null,
          h("button.button", { class: !preview && "primary", "aria-busy": this.#planning.busy }, this.#planning.busy ? "Planning…" : "Preview plan"),
          h("button.button", { type: "button", disabled: !draft.begun, onclick: reset }, "Reset"),
        ),
      ),
    );
  }

  #saved({ reload }) {
    const files = reload && !reload.error ? ` (${reload.files.map(basename).join(", ")})` : "";
    const outcome = this.#preview ? ", so the preview no longer holds" : "";
    return `The script has changed${files}${outcome}.${this.#draft.changes.length ? "" : " Its inputs are the same."}`;
  }

  async #plan({ name, inputs }) {
    const draft = this.#draft;
    const { revision, version, goal } = draft;
    const last = this.#preview;
    this.#previewed = null;
    if (last) last.starting.error = null;
    if (maskIn(goal)) throw (focusSoon("goal"), maskError("The goal", maskIn(goal)));
    const values = draft.fields.values();
    const request = { script: name, version, goal: goal.trim(), context: inputs ? values : (values.Context ?? {}) };
    const plan = await post("/plan", request).catch((error) => this.#explain(error, "Look at the form, and preview again."));
    if (draft !== this.#draft || revision !== draft.revision) return;
    this.#preview = new Preview(request, plan, last?.plan.version !== version && last?.plan);
    this.#previewed = revision;
    draft.changes = null;
  }

  async #start(preview) {
    const draft = this.#draft;
    const { run } = await preview.send().catch((error) => this.#explain(error, "Nothing was started."));
    draft.started = true;
    // A reader who has moved on may be about to decide something else.
    if (!this.#closed) location.hash = `#/runs/${encodeURIComponent(run)}`;
  }

  /** The server refuses a version that it no longer has, which the page may not have heard of yet. */
  async #explain(error, advice) {
    if (error.status !== 409 || !error.message.startsWith("the script has changed")) throw error;
    this.#previewed = null;
    redraw();
    await this.#scripts.poll();
    throw new Error(`The script had just changed. ${advice}`, { cause: error });
  }
}

const CANNOT_REPEAT = "This run cannot be run again";

const blank = (title, why) => h("div.blank", null, h("h1", null, title), why && h("p.muted", null, why));
const placeholder = () => h("p.placeholder", null, "The plan appears here. Nothing runs until you start it.");

function notes(label, lead, sentences) {
  const items = sentences.length > 0 && h("ul", null, sentences.map((text) => h("li", null, spell(text))));
  return h("section.caution.notes", { role: "alert", "aria-label": label }, icon("alert"), h("div", null, h("strong", null, lead), items));
}
