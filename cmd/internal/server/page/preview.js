// The plan of a run that has not started, and the button that starts it.

import { post, Task } from "./api.js";
import { h } from "./dom.js";
import { same } from "./entries.js";
import { spell } from "./format.js";
import { Graph } from "./graph.js";
import { icon } from "./icons.js";
import { myName } from "./identity.js";
import { planFacts, planSteps } from "./plans.js";
import { card, caution, focus, problem, progress } from "./widgets.js";

export class Preview {
  starting = new Task();

  #request;
  #difference;
  #key = randomKey();
  #graph = new Graph();
  #selected = null;

  /** `earlier` is the plan of another version of the script that has been previewed, if any. */
  constructor(request, plan, earlier) {
    this.#request = request;
    this.plan = { steps: [], ...plan };
    this.#difference = earlier && difference(earlier, this.plan);
  }

  /** Starts one run however often it is called, and only of the version that has been planned. */
  send() {
    return post("/runs", { ...this.#request, by: myName() }, { "Idempotency-Key": this.#key });
  }

  view(start) {
    const { plan } = this;
    const refused = plan.approved === false;
    const steps = plan.steps.map((spec) => ({ id: spec.id, status: "pending", spec }));
    const select = (id) => (this.#selected = id);
    // The second click of a pair on Preview may land here, since the plan scrolls into view.
    const onclick = (event) => event.detail < 2 && this.starting.run(start);
    return card(
      "Plan",
      planFacts(plan),
      // The focus goes beside the button rather than on it, so that a second Enter starts nothing.
      h(
        "div.launch",
        { key: this.#key, tabindex: -1, mounted: focus },
        h("p.muted", null, plan.summary ?? "Nothing has run yet. The goal is planned again when it starts."),
        h(
          "button.button.primary",
          { type: "button", disabled: refused, "aria-busy": this.starting.busy, onclick },
          icon("play"),
          "Start run",
        ),
        this.#difference && caution(this.#difference),
        refused ? problem(`This plan is refused: ${plan.reason ?? "no reason was given"}`) : progress(this.starting),
      ),
      this.#graph.view({ steps, plans: [plan], selected: this.#selected, select }),
      h("div.parts", null, planSteps("preview", plan, plan.context)),
    );
  }
}

function difference(old, now) {
  const [before, after] = [old, now].map(({ steps }) => new Map(steps.map((step) => [step.id, { ...step, source: null }])));
  const parts = [
    ["adds", [...after.keys()].filter((id) => !before.has(id))],
    ["drops", [...before.keys()].filter((id) => !after.has(id))],
    ["changes", [...after.keys()].filter((id) => before.has(id) && !same(before.get(id), after.get(id)))],
  ];
  const told = parts.filter(([, ids]) => ids.length).map(([verb, ids]) => `${verb} ${spell(ids.join(", "))}`);
  return told.length > 0 && `Compared with your last preview, this plan ${told.join("; ")}.`;
}

// crypto.randomUUID is missing where the page is served by plain HTTP from another machine.
function randomKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (b) => b.toString(16).padStart(2, "0")).join("");
}
