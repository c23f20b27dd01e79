// The page about the script that is being served, or has been chosen.

import { h } from "./dom.js";
import { basename, stamp } from "./format.js";
import { icon } from "./icons.js";
import { standing } from "./scripts.js";
import { card, list, when } from "./widgets.js";

export class HomePage {
  title = "";

  view(scripts) {
    const script = scripts.chosen;
    if (!script) return scripts.overview("All scripts");
    const { script: path, keywords = [], triggers = [], reload } = script;
    const none = h(
      "p.muted",
      null,
      "None. ",
      h("code", null, "nexus.trigger"),
      " starts runs by cron, webhook or file.",
    );
    return [
      h(
        "header.heading",
        null,
        h(
          "div",
          null,
          h("h1", null, basename(path)),
          h(
            "p.meta",
            null,
            h("code", null, path),
            script.loaded === false && h("span", null, standing(script)),
            reload && !reload.error && h("span", null, "Reloaded ", when(reload.time)),
          ),
        ),
      ),
      script.loaded !== false && card("Triggers", null, h("div.parts", null, triggers.length ? list("triggers", triggers, trigger) : none)),
      keywords.length > 0 &&
        card(
          "Keywords",
          "Goals with these words have a plan",
          h(
            "p.chips",
            null,
            keywords.map((word) => h("code", null, word)),
          ),
        ),
    ];
  }
}

function trigger({ name, kind, source, zone, goal, overlap, signal, next, paused }) {
  const firing = signal ? "sends a signal" : overlap && `overlap: ${overlap}`;
  return h(
    "li.trigger",
    null,
    icon(kind),
    h("div", null, h("strong", null, name), goal && h("p.muted", null, goal)),
    h(
      "div",
      null,
      h("code", null, source),
      h("p.muted", null, [kind, zone, firing].filter(Boolean).join(" · ")),
    ),
    paused && h("div.next", null, "Paused ", when(paused.since), paused.by && ` by ${paused.by}`, paused.reason && h("p.muted", null, paused.reason)),
    !paused && next && h("div.next", null, "Next ", when(next), h("p.muted", null, stamp(next))),
  );
}
