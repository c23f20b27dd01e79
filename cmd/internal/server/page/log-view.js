// A step's log, or the run's own, with its controls.

import { h, lazy } from "./dom.js";
import { runLink } from "./family.js";
import { capital, spell } from "./format.js";
import { icon } from "./icons.js";
import { compact } from "./json.js";
import { Log } from "./log.js";
import { Download, megabytes } from "./log-file.js";
import { Pane } from "./log-pane.js";
import { lengthOf, nameSections, rowsOf } from "./log-rows.js";
import { Search } from "./log-search.js";
import { problem } from "./widgets.js";

const tool = (name, label, onclick, more) =>
  h("button.tool", { type: "button", "aria-label": label, title: label, onclick, ...more }, icon(name));

/**
 * Its `subject` has the `run`, its `plans`, a `title`, the route's `query`, and `live` and `news` for Log.keepUp.
 * A step's may have `items`, the `noun` for an attempt, and `covers`, which picks its own sections.
 * It is `working` while an attempt is under way. If it has `failed`, its first failed item is chosen.
 */
export class LogView {
  #subject;
  #log;
  #item;
  #attempt = "";
  #pane = new Pane();
  #search = new Search();
  #download = new Download();
  #large = null; // While it is shown large: the height of the place that it has left.
  #made = {};

  constructor(subject) {
    this.#subject = subject;
    const failed = subject.failed ? (subject.items?.findIndex(({ status }) => status === "failed") ?? -1) : -1;
    this.#chooseItem(failed + 1);
  }

  get #sections() {
    const { sections } = this.#log.transcript;
    return this.#subject.covers ? sections.filter(this.#subject.covers) : sections;
  }

  get hasEntries() {
    return !this.#log.isEmpty;
  }

  /** Says whether it is known to have none of what has been printed, so that a tail adds something. */
  get lacksOutput() {
    const printed = ({ blocks }) => blocks.some(({ kind }) => kind !== "remark" && kind !== "error");
    return Boolean(this.#log.error || this.#log.more === false) && !this.#sections.some(printed);
  }

  update(subject) {
    this.#subject = subject;
    this.#log.keepUp(subject.live, subject.news);
  }

  close() {
    this.#log.close();
  }

  #chooseItem(item) {
    const { run, query } = this.#subject;
    this.#log?.close();
    this.#log = new Log(run, item ? { ...query, item } : query);
    this.#item = item;
    this.#chooseAttempt("");
  }

  #chooseAttempt(name) {
    this.#attempt = name;
    this.#pane = new Pane();
    this.#search = new Search(this.#search.text);
  }

  #contents() {
    const { transcript } = this.#log;
    const { plans, noun, news } = this.#subject;
    const inputs = [transcript, transcript.version, plans, news, this.#attempt];
    if (inputs.some((input, i) => input !== this.#made.inputs?.[i])) {
      const named = nameSections(this.#sections, plans, noun);
      const rows = rowsOf(named.filter(({ name }) => !this.#attempt || name === this.#attempt));
      const names = [...new Set(named.map(({ name }) => name))].filter(Boolean);
      this.#made = { inputs, names, rows, length: lengthOf(rows) };
    }
    return this.#made;
  }

  /** The buttons that go beside its title. */
  tools() {
    const enlarge = ({ target }) => (this.#large = target.closest(".log").querySelector(".reader").offsetHeight);
    return this.hasEntries && [this.#saver(), tool("enlarge", "Show the log large", enlarge)];
  }

  #saver() {
    const { progress } = this.#download;
    return [
      progress && h("span.caption", null, progress),
      tool("download", "Download the whole log", () => this.#download.start(this.#subject), { "aria-busy": Boolean(progress) }),
    ];
  }

  view() {
    if (this.#large === null) return this.#reader();
    const { title } = this.#subject;
    const close = ({ target }) => target.closest("dialog").close();
    const open = (dialog) => (dialog.showModal(), dialog.querySelector(".pane")?.focus());
    return [
      h("div.vacated", { vars: { height: `${this.#large}px` } }),
      h(
        "dialog.log",
        { "aria-label": title, mounted: open, onclose: () => (this.#large = null) },
        h("header", null, h("h2.name", null, title), this.#saver(), tool("close", "Close", close)),
        this.#reader(),
      ),
    ];
  }

  #reader() {
    const { names, rows, length } = this.#contents();
    if (this.#search.advance(rows)) this.#pane.show(this.#search.current.row);
    const jump = (label, onclick) => h("button.link", { type: "button", onclick }, label);
    const following = this.#subject.live && this.#pane.isAtEnd && !this.#log.isCut;
    return h(
      "div.reader",
      null,
      this.#choices(names),
      rows.length > 0 && [
        this.#finder(),
        this.#pane.view(rows, this.#search),
        h(
          "footer",
          null,
          h("span.muted", null, length, following && " · following"),
          jump("First line", () => this.#pane.show(rows[0])),
          jump(this.#log.isCut ? "Last line read" : "Last line", () => this.#pane.toEnd()),
        ),
      ],
      this.#notices(rows),
    );
  }

  #choices(names) {
    const { items = [], query } = this.#subject;
    const option = (value, label = value) => h("option", { value }, label);
    const select = (label, value, choose, ...options) =>
      h("select", { "aria-label": label, live: { value }, onchange: ({ target }) => choose(target.value) }, options);
    const itemOption = ({ item = "", status }, i) => {
      const words = [`#${i + 1}`, spell(compact(item).slice(0, 40)), status !== "completed" && status];
      return option(i + 1, words.filter(Boolean).join(" · "));
    };
    const itemMenu = () =>
      select("Item", String(this.#item), (item) => this.#chooseItem(Number(item)), option(0, "All items"), items.map(itemOption));
    const [label, all] = query.own ? ["Part", "All parts"] : ["Attempt", "All attempts"];
    return h(
      "div.menus",
      null,
      items.length > 1 && (this.hasEntries || this.#item > 0) && lazy("items", [items, this.#item], itemMenu),
      names.length > 1 &&
        select(label, this.#attempt, (name) => this.#chooseAttempt(name), option("", all), names.map((name) => option(name))),
    );
  }

  #finder() {
    const search = this.#search;
    const move = (by) => {
      this.#search.move(by);
      if (this.#search.total > 0) this.#pane.show(this.#search.current.row);
    };
    const [position, total] = [search.position, search.total].map((n) => n.toLocaleString("en"));
    const partial = !search.done || this.#log.more;
    const none = this.#log.isCut && search.done ? "None so far" : partial ? "Searching…" : "No match";
    const found = search.total ? `${position} of ${total}${partial ? "+" : ""}` : none;
    return h(
      "div.finder",
      { role: "search" },
      h("input", {
        type: "search",
        placeholder: "Search the log",
        "aria-label": "Search the log",
        autocomplete: "off",
        maxlength: 500,
        live: { value: search.text },
        oninput: ({ target }) => (this.#search = new Search(target.value)),
        onkeydown: (event) => event.key === "Enter" && move(event.shiftKey ? -1 : 1),
      }),
      h("span.caption", { "aria-live": "polite" }, search.text && found),
      search.text && [tool("up", "Previous match", () => move(-1)), tool("down", "Next match", () => move(1))],
    );
  }

  #notices(rows) {
    const log = this.#log;
    const note = (...text) => h("p.muted", null, text);
    const remark = ({ text, run }) => {
      const at = run ? text.lastIndexOf(run) : -1;
      return at < 0 ? note(capital(text), ".") : note(capital(text.slice(0, at)), runLink(run), text.slice(at + run.length), ".");
    };
    const { covers, working } = this.#subject;
    const held = log.deferred && working;
    return [
      log.isCut &&
        h(
          "p.caution",
          null,
          icon("alert"),
          h(
            "span",
            null,
            `Only the first ${megabytes(log)} are shown and searched. A download has the rest too. `,
            log.mayReadRest && h("button.link", { type: "button", onclick: () => log.readRest() }, "Read the rest"),
          ),
        ),
      !log.error && !log.isCut && log.more !== false && note(log.more ? `Reading… ${megabytes(log)}` : "Reading…"),
      held && note("On Temporal, an attempt is in the log once it has ended."),
      log.remarks.filter(({ run }) => !covers && (run || !held)).map(remark), // They are of the last step with its id.
      covers && !held && log.more === false && rows.length === 0 && note("It has nothing in its log in this plan."),
      problem(log.error?.status && `The log cannot be read: ${log.error.message}`),
      problem(this.#download.task.error && `The log has not been saved. ${capital(this.#download.task.error)}`),
    ];
  }
}
