// The page about the script that is being served, or has been chosen.

import { FILTERS, setFilters } from "./address.js";
import { h } from "./dom.js";
import { Errands } from "./errands.js";
import { basename, stamp } from "./format.js";
import { icon } from "./icons.js";
import { may } from "./identity.js";
import { standing } from "./scripts.js";
import { Backfill, Fire, Pause, pausedBy, scheduled, Unpause, zoneOf } from "./triggers.js";
import { card, list, when } from "./widgets.js";

const locksLink = () => h("a.button", { href: "#/locks" }, "Locks and signals");

export class HomePage {
  title = "";
  #scripts;
  #errands = new Errands(() => this.#scripts.poll());

  view(scripts) {
    this.#scripts = scripts;
    const script = scripts.chosen;
    return [
      script ? this.#script(script) : [scripts.overview("All scripts"), this.#errands.receipt(), scripts.all && h("p", null, locksLink())],
      this.#errands.dialog(),
    ];
  }

  #script(script) {
    const { script: path, keywords = [], triggers = [], reload } = script;
    const none = h("p.muted", null, "None. ", h("code", null, "nexus.trigger"), " starts runs by cron, webhook or file.");
    const meta = [
      h("code", null, path),
      script.loaded === false && h("span", null, standing(script)),
      reload && !reload.error && h("span", null, "Reloaded ", when(reload.time)),
    ];
    const row = (trigger) => this.#trigger(script, trigger);
    return [
      h("header.heading", null, h("div", null, h("h1", null, basename(path)), h("p.meta", null, meta)), locksLink()),
      this.#errands.receipt(),
      script.loaded !== false && card("Triggers", null, h("div.parts", null, triggers.length ? list("triggers", triggers, row) : none)),
      keywords.length > 0 && card("Keywords", "Goals with these words have a plan", h("p.chips", null, keywords.map((word) => h("code", null, word)))),
    ];
  }

  #trigger(script, trigger) {
    const { name, kind, source, goal, overlap, signal, paused } = trigger;
    const firing = signal ? "sends a signal" : overlap && `overlap: ${overlap}`;
    const button = (label, onclick) => h("button.button", { type: "button", "aria-label": `${label}: ${name}`, onclick }, label);
    const opens = (label, Errand) => button(label, () => this.#errands.open(new Errand(script, trigger)));
    return h(
      "li.trigger",
      { key: name },
      icon(kind),
      h("div", null, h("strong", null, name), goal && h("p.muted", null, goal)),
      h("div", null, h("code", null, source), h("p.muted", null, [kind, kind === "cron" && zoneOf(trigger), firing].filter(Boolean).join(" · "))),
      h("div.next", null, prospect(trigger)),
      h(
        "div.actions",
        null,
        !signal && may("run") && opens("Fire", Fire),
        kind === "cron" && may("run") && opens("Backfill", Backfill),
        may("admin") && (paused ? opens("Unpause", Unpause) : opens("Pause", Pause)),
        !signal && button("Show runs", () => showRuns(this.#scripts.filter, name)),
      ),
    );
  }
}

function prospect(trigger) {
  const { next, paused, pause_error } = trigger;
  if (paused) return h("p.paused", null, pausedBy(paused));
  const [theirs, yours] = next ? [scheduled(next, trigger), stamp(next)] : [];
  return [
    next && [h("p", null, "Next ", when(next)), h("p.muted", null, `${theirs} in ${zoneOf(trigger)}`)],
    theirs !== yours && h("p.muted", null, `${yours} in your zone`),
    pause_error && h("p.paused", null, `It may be paused: ${pause_error}`),
  ];
}

function showRuns(script, trigger) {
  setFilters({ ...Object.fromEntries(FILTERS.map((name) => [name, ""])), script, trigger });
  document.querySelector("nav [aria-label=Trigger]")?.focus(); // On a narrow screen, the list is out of sight.
}
