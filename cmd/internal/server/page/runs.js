// The list of runs: those that need a person, then the rest, newest first.

import { filters } from "./address.js";
import { arrows, h } from "./dom.js";
import { Feed } from "./feed.js";
import { Filters } from "./filters.js";
import { count, uncoloured } from "./format.js";
import { mark, shownStatus, statusLabel } from "./icons.js";
import { problem, when } from "./widgets.js";

export class RunList {
  #filters = new Filters();
  #asked = null;
  #needy;
  #latest;

  constructor() {
    this.#follow();
  }

  /** How many runs need a person, as a label, or "" for none. */
  get needy() {
    const { runs, more } = this.#needy;
    return runs?.length ? `${runs.length}${more ? "+" : ""}` : "";
  }

  /** A hidden tab still says in its title how many runs need a person. */
  poll() {
    this.#follow();
    if (!document.hidden) this.#latest.poll();
    return this.#needy.poll();
  }

  #follow() {
    const [before, now] = [this.#asked, filters()];
    this.#asked = now;
    if (!before || before.script !== now.script) this.#needy = new Feed({ attention: true, ...(now.script && { script: now.script }) }, 50);
    if (JSON.stringify(before) !== JSON.stringify(now)) this.#latest = new Feed(now, 50);
  }

  /** `open` is the result of the run on show, which is fresher than the list. */
  view(open, scripts) {
    const narrowed = this.#filters.active;
    const needy = narrowed ? [] : (this.#needy.runs ?? []);
    const above = new Set(needy.map(({ run }) => run));
    const latest = this.#latest.runs?.filter(({ run }) => !above.has(run)) ?? [];
    const stop = [...needy, ...latest].find(({ run }) => run === open?.run) ?? needy[0] ?? latest[0];
    const rows = (runs) => runs.map((run) => row(run.run === open?.run ? open : run, open, run === stop, !scripts.chosen && run.script_name));
    const button = (label, onclick) => h("button.more", { key: label, type: "button", onclick }, label);
    const older = (feed, label) => feed.more && button(label, () => feed.older());
    const title = (text, note) => h("h3", { key: text }, text, note && h("span.count", null, note));

    // One flat list, so that a run keeps its element, and the focus, as it moves between the groups.
    const items = [
      narrowed && button(this.needy ? `Clear the filters, and see the ${this.needy} in need of attention` : "Clear the filters", () => this.#filters.clear()),
      needy.length > 0 && title("Needs attention", this.needy),
      ...rows(needy),
      !narrowed && older(this.#needy, "More that need attention"),
      needy.length > 0 && latest.length > 0 && title("Latest"),
      ...rows(latest),
      older(this.#latest, "Older runs"),
    ];
    const empty = this.#latest.runs && !needy.length && !latest.length;
    return h(
      "nav.runs",
      { "aria-label": "Runs" },
      scripts.chooser(),
      this.#filters.view(scripts),
      h(
        "div.items",
        { onkeydown: arrows("a") },
        problem(this.#latest.error),
        items,
        empty && h("p.note", null, narrowed ? "No run passes these filters." : "No runs yet."),
      ),
    );
  }
}

function row(run, open, stop, script) {
  const status = shownStatus(run);
  const failures = (run.failed_optional ?? 0) + (run.failed_items ?? 0);
  const notes = [
    statusLabel(run),
    failures > 0 && count(failures, "failure"),
    script,
    run.trigger,
    run.parent && `child of ${run.parent}`,
    run.error && uncoloured(run.error).slice(0, 200),
  ];
  return h(
    "a.run",
    {
      key: run.run,
      href: `#/runs/${encodeURIComponent(run.run)}`,
      tabindex: stop ? 0 : -1,
      "aria-current": run === open ? "page" : null,
    },
    mark(run.attention === "question" ? "waiting" : status),
    h("span.name", null, run.goal?.slice(0, 200) || "No goal"),
    run.started && when(run.started),
    h("span.caption", null, notes.filter(Boolean).join(" · ")),
  );
}
