// The page that starts a run: a form, then a preview of its plan.

import { post, Task } from "./api.js";
import { h } from "./dom.js";
import { field, Fields, inputsOf } from "./fields.js";
import { Graph } from "./graph.js";
import { icon } from "./icons.js";
import { planFacts, planSteps } from "./plans.js";
import { card, focus, problem, submits } from "./widgets.js";

export class ComposePage {
  title = "New run";

  #planning = new Task();
  #starting = new Task();
  #fields = new Fields();
  #graph = new Graph();
  #selected = null;
  #edits = 0;
  /** The request, its plan and its idempotency key. An edit drops it, so what starts is what was seen. */
  #preview = null;

  view(scripts) {
    const script = scripts.chosen;
    if (!script) return scripts.overview("New run");
    return [
      h("header.heading", null, h("h1", null, "New run", scripts.several && ` of ${script.name}`)),
      h("div.compose", null, this.#form(script), this.#preview ? this.#plan(this.#preview) : placeholder()),
    ];
  }

  #form({ name, inputs, keywords = [] }) {
    const hint = keywords.length > 0 && `The script's keywords: ${keywords.join(", ")}`;
    const oninput = () => {
      this.#edits++;
      this.#preview = null;
    };
    return h(
      "form.card.parts",
      { "aria-label": "New run", oninput, onsubmit: submits((data, form) => this.#ask(data, form, name, inputs)) },
      field({ id: "goal", label: "Goal", hint }, (props) =>
        h("input", { ...props, placeholder: "What should be done?", autocomplete: "off", mounted: focus }),
      ),
      this.#fields.view(inputsOf(inputs)),
      problem(this.#planning.error),
      h(
        "button.button",
        { class: !this.#preview && "primary", "aria-busy": this.#planning.busy },
        this.#planning.busy ? "Planning…" : "Preview plan",
      ),
    );
  }

  #ask(data, form, script, inputs) {
    this.#planning.run(async () => {
      const edits = this.#edits;
      this.#preview = null;
      const values = this.#fields.values(form);
      const request = { script, goal: data.get("goal").trim(), context: inputs ? values : (values.Context ?? {}) };
      const plan = { steps: [], ...(await post("/plan", request)) };
      if (edits === this.#edits) this.#preview = { request, plan, key: randomKey() };
      this.#starting = new Task();
    });
  }

  #plan({ request, plan, key }) {
    const refused = plan.approved === false;
    const start = () =>
      this.#starting.run(async () => {
        const { run } = await post("/runs", request, { "Idempotency-Key": key });
        location.hash = `#/runs/${encodeURIComponent(run)}`;
      });
    const steps = plan.steps.map((spec) => ({ id: spec.id, status: "pending", spec }));
    const select = (id) => (this.#selected = id);
    return card(
      "Plan",
      planFacts(plan),
      // The focus goes beside the button rather than on it, so that a second Enter starts nothing.
      h(
        "div.launch",
        { key, tabindex: -1, mounted: focus },
        h("p.muted", null, plan.summary ?? "Nothing has run yet. The goal is planned again when it starts."),
        h(
          "button.button.primary",
          { type: "button", disabled: refused, "aria-busy": this.#starting.busy, onclick: start },
          icon("play"),
          "Start run",
        ),
        problem(refused ? `This plan is refused: ${plan.reason ?? "no reason was given"}` : this.#starting.error),
      ),
      this.#graph.view({ steps, plans: [plan], selected: this.#selected, select }),
      h("div.parts", null, planSteps("preview", plan)),
    );
  }
}

const placeholder = () => h("p.placeholder", null, "The plan appears here. Nothing runs until you start it.");

// crypto.randomUUID is missing where the page is served by plain HTTP from another machine.
function randomKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (b) => b.toString(16).padStart(2, "0")).join("");
}
