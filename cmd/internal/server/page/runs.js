// The list of runs: those that wait, then the rest, newest first.

import { get } from "./api.js";
import { arrows, h, redraw } from "./dom.js";
import { capital } from "./format.js";
import { mark, shownStatus } from "./icons.js";
import { problem, when } from "./widgets.js";

const STATUSES = ["waiting", "running", "interrupted", "completed", "failed", "rejected", "cancelled"];

/** The runs of one status, or of all, as many pages deep as the reader has asked for. */
class Feed {
  runs = null;
  more = false;
  error = null;
  #pages = 1;
  #loading = null;

  constructor(status, script, limit) {
    this.query = { ...(status && { status }), ...(script && { script }), limit };
  }

  poll() {
    return (this.#loading ??= this.#load().finally(() => (this.#loading = null)));
  }

  async older() {
    await this.#loading;
    this.#pages++;
    this.poll();
  }

  // Every page is read again, so that an old run's status is as fresh as a new one's.
  async #load() {
    try {
      const runs = [];
      let after;
      for (let page = 0; page < this.#pages && (page === 0 || after); page++) {
        const reply = await get(`/runs?${new URLSearchParams({ ...this.query, ...(after && { after }) })}`);
        runs.push(...(reply.runs ?? []));
        after = reply.next;
      }
      Object.assign(this, { runs, more: Boolean(after), error: null });
    } catch (error) {
      this.error = error.status && error.message;
    }
    redraw();
  }
}

export class RunList {
  #filter = "";
  #script = "";
  #waiting = new Feed("waiting", "", 20);
  #latest = new Feed("", "", 50);

  /** How many runs wait, as a label, or "" for none. */
  get waiting() {
    const { runs, more } = this.#waiting;
    return runs?.length ? `${runs.length}${more ? "+" : ""}` : "";
  }

  poll() {
    this.#waiting.poll();
    this.#latest.poll();
  }

  /** Shows only the runs of a script or, with "", all. */
  narrow(script) {
    this.#script = script;
    this.#waiting = new Feed("waiting", script, 20);
    this.#waiting.poll();
    this.#choose(this.#filter);
  }

  /** `open` is the result of the run on show, which is fresher than the list. */
  view(open, scripts) {
    const filter = this.#filter;
    const waiting = filter ? [] : (this.#waiting.runs ?? []);
    const above = new Set(waiting.map(({ run }) => run));
    const latest = this.#latest.runs?.filter(({ run }) => !above.has(run)) ?? [];
    const stop = [...waiting, ...latest].find(({ run }) => run === open?.run) ?? waiting[0] ?? latest[0];
    const rows = (runs) => runs.map((run) => row(run.run === open?.run ? open : run, open, run === stop, !scripts.chosen && run.script_name));
    const older = (feed, label) =>
      feed.more && h("button.more", { key: label, type: "button", onclick: () => feed.older() }, label);
    const title = (text, note) => h("h3", { key: text }, text, note && h("span.count", null, note));

    // One flat list, so that a run keeps its element, and the focus, as it moves between the groups.
    const items = [
      waiting.length > 0 && title("Waiting", this.waiting),
      ...rows(waiting),
      !filter && older(this.#waiting, "More waiting runs"),
      waiting.length > 0 && latest.length > 0 && title("Latest"),
      ...rows(latest),
      older(this.#latest, "Older runs"),
    ];
    const empty = this.#latest.runs && !waiting.length && !latest.length;
    return h(
      "nav.runs",
      { "aria-label": "Runs" },
      scripts.chooser(),
      h(
        "header",
        null,
        h("h2", null, "Runs"),
        h(
          "select",
          { "aria-label": "Status", onchange: (event) => this.#choose(event.target.value) },
          ["", ...STATUSES].map((value) => h("option", { value, selected: value === filter }, capital(value || "all"))),
        ),
      ),
      h(
        "div.items",
        { onkeydown: arrows("a") },
        problem(this.#latest.error),
        items,
        empty && h("p.note", null, filter ? `No ${filter} runs.` : "No runs yet."),
      ),
    );
  }

  #choose(status) {
    this.#filter = status;
    this.#latest = new Feed(status, this.#script, 50);
    this.#latest.poll();
  }
}

function row(run, open, stop, script) {
  const status = shownStatus(run);
  return h(
    "a.run",
    {
      key: run.run,
      href: `#/runs/${encodeURIComponent(run.run)}`,
      tabindex: stop ? 0 : -1,
      "aria-current": run === open ? "page" : null,
    },
    mark(status),
    h("span.name", null, run.goal?.slice(0, 200) || "No goal"),
    run.started && when(run.started),
    h("span.caption", null, [capital(status), script, run.trigger, run.parent && `child of ${run.parent}`, run.error?.slice(0, 200)].filter(Boolean).join(" · ")),
  );
}
