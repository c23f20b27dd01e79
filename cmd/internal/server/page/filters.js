// The controls that narrow the list of runs.

import { filters, setFilters } from "./address.js";
import { h } from "./dom.js";
import { capital, zoneName } from "./format.js";

const STATUSES = ["waiting", "running", "interrupted", "completed", "failed", "rejected", "cancelled"];
const SPANS = { "1h": "Last hour", "24h": "Last 24 hours", "7d": "Last 7 days", "30d": "Last 30 days" };
const TYPING_PAUSE = 250;

export class Filters {
  /** What has been typed in the search field, until the address has it. */
  #typed = null;
  #pause;
  #wantsDates = false;

  /** Says whether the list is narrowed by anything but its script. */
  get active() {
    return Object.keys(filters()).some((name) => name !== "script");
  }

  clear() {
    this.#wantsDates = false;
    setFilters({ status: "", trigger: "", search: "", since: "", until: "" });
  }

  view(scripts) {
    const { status = "", trigger = "", search = "", since = "", until = "" } = filters();
    const triggers = (scripts.chosen ? [scripts.chosen] : (scripts.all ?? [])).flatMap((script) => script.triggers ?? []);
    const names = [...new Set([trigger, ...triggers.map(({ name }) => name)])].filter(Boolean).sort();
    const dates = this.#wantsDates || until || (since && !Object.hasOwn(SPANS, since));
    return h(
      "div.filters",
      { role: "search" },
      h("input", {
        type: "search",
        "aria-label": "Search",
        placeholder: "Search goals, inputs, steps, errors",
        maxlength: 250,
        live: { value: this.#typed ?? search },
        oninput: (event) => this.#type(event.target.value),
      }),
      menu("Status", status, [["", "Any status"], ...STATUSES.map((s) => [s, capital(s)])], (status) => setFilters({ status })),
      menu("Time", dates ? "dates" : since, [["", "Any time"], ...Object.entries(SPANS), ["dates", "Between…"]], (span) => {
        this.#wantsDates = span === "dates";
        setFilters({ since: this.#wantsDates ? "" : span, until: "" });
      }),
      names.length > 0 && menu("Trigger", trigger, [["", "Any trigger"], ...names.map((n) => [n, n])], (trigger) => setFilters({ trigger })),
      dates && [moment("From", "since", since), moment("Before", "until", until)],
    );
  }

  #type(text) {
    this.#typed = text;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      this.#typed = null;
      setFilters({ search: text });
    }, TYPING_PAUSE);
  }
}

export function menu(label, value, options, choose) {
  return h(
    "select",
    { "aria-label": label, live: { value }, onchange: (event) => choose(event.target.value) },
    options.map(([value, text]) => h("option", { key: value, value }, text)),
  );
}

// The address has the time in UTC, so that it means the same to a colleague in another zone.
function moment(label, name, time) {
  const at = new Date(time);
  const local = Number.isNaN(at.getTime()) ? null : new Date(at - at.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  const onchange = ({ target }) => setFilters({ [name]: target.value && new Date(target.value).toISOString() });
  return h(
    "label",
    { key: name },
    h("span.muted", null, `${label}, ${zoneName()}`),
    h("input", { type: "datetime-local", name, value: local, max: "9999-12-30T00:00", onchange }),
  );
}
