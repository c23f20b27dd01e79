// The errands of sending a signal, and of dropping kept ones.

import { get, post, remove } from "./api.js";
import { h } from "./dom.js";
import { Once } from "./errands.js";
import { count, placeName } from "./format.js";
import { me } from "./identity.js";
import { named, nth, samePlace, who, whose } from "./places.js";
import { Typed } from "./typed.js";
import { caution, list } from "./widgets.js";

// A browser would take "." or ".." out of the path. The server drops the space.
const pathOf = (name) => `/signals/${/^\.\.?$/.test(name) ? "%20" : ""}${encodeURIComponent(name)}`;
const listOf = (name) => get(`/signals?${new URLSearchParams({ signal: name, outlines: true })}`);

/** The page never learns a name that has a secret in it, so it would reach another signal. */
export const isMasked = (name) => /\[secret [^\]]+\]/.test(name);

export class SendSignal {
  request = new Once();
  #name;
  #wait;
  #value = new Typed("value", "Value");
  #toAll = false;
  #shown = null;
  #sent;

  /** `wait` is the place that it is meant for, if any. */
  constructor(name, wait) {
    [this.id, this.#name, this.#wait] = [`signal ${wait?.run} ${name}`, name, wait];
  }

  async prepare() {
    this.#shown = await listOf(this.#name);
  }

  get #recipients() {
    return this.#shown.waiters.slice(0, this.#toAll ? Infinity : 1);
  }

  form() {
    const waiting = this.#shown?.waiters.length;
    const toAll = { type: "checkbox", name: "all", live: { checked: this.#toAll }, onchange: (event) => (this.#toAll = event.target.checked) };
    return {
      title: "Send a signal",
      fields: [
        h("p", null, named(this.#name)),
        this.#value.jsonView("It becomes the step's output. With no value, that is true."),
        this.#shown ? this.#forecast() : h("p.muted", null, "Finding out who would get it…"),
        (waiting > 1 || this.#toAll) && h("label", null, h("input", toAll), `Send it to all that wait (${waiting.toLocaleString("en")})`),
      ],
      confirm: this.#shown && (waiting > 0 || !me.scripts) && "Send",
    };
  }

  #forecast() {
    const { waiters, outlines } = this.#shown;
    const recipients = this.#recipients;
    if (!recipients.length) {
      const fate = this.#toAll ? "It would go nowhere." : "It would be kept for 7 days, for the next run that does.";
      return caution(`Nobody waits for it any more. ${me.scripts ? "Your token cannot send it." : fate}`);
    }
    const row = (place) => h("li", null, h("p", null, who(place, outlines), place.run === this.#wait?.run && " (this run)"));
    const turn = waiters.findIndex((place) => samePlace(place, this.#wait)) + 1;
    const missed = this.#wait && !recipients.some((place) => samePlace(place, this.#wait));
    const why = turn ? `is ${nth(turn)} in line, and a signal goes to the oldest waiter` : "no longer waits for it";
    return [
      h("section.recipients", { "aria-label": "It will go to" }, h("h3", null, "It will go to"), list("recipients", recipients, row, 5)),
      missed && caution(["It will not go to this run's step ", named(placeName(this.#wait)), `. That ${why}.`]),
    ];
  }

  async send() {
    this.#sent = await this.request.send(async () => {
      const [value, toAll, shown] = [this.#value.json, this.#toAll, this.#recipients];
      await this.prepare();
      const now = this.#recipients;
      if (now.length !== shown.length || !now.every((place, i) => samePlace(place, shown[i]))) {
        throw new Error("Nothing was sent, as those who would get it have changed. Look again before you send it.");
      }
      return (headers) => post(pathOf(this.#name) + (toAll ? "?all=true" : ""), value, headers);
    });
  }

  receipt() {
    const { runs, kept, repeat, pending } = this.#sent;
    const subject = ["The signal ", named(this.#name)];
    const note = repeat && " The first try had arrived, so it was not sent again.";
    if (!runs.length) {
      const fate = pending ? "is stored, but no worker has yet said who gets it" : kept ? "is kept for 7 days, as nobody waited for it" : "went to nobody";
      return { text: [subject, ` ${fate}.`, note], amiss: true };
    }
    const missed = this.#wait && !runs.includes(this.#wait.run);
    const unforeseen = !this.#toAll && runs[0] !== this.#recipients[0]?.run;
    const name = (run) => [run === this.#wait?.run && "this run, ", whose(run, this.#shown.outlines)];
    return {
      text: [
        subject,
        " went to ",
        runs.length > 1 ? count(runs.length, "waiter") : name(runs[0]),
        missed ? ", and not to this run." : ".",
        unforeseen && " Those who waited changed as it was sent.",
        note,
      ],
      details: runs.length > 1 && list("signalled", runs, (run) => h("li", null, h("p", null, name(run))), 5),
      amiss: missed || unforeseen,
    };
  }
}

export class DropSignals {
  #name;
  #kept;
  #dropped;

  constructor(name, kept) {
    [this.#name, this.#kept] = [name, kept];
  }

  form() {
    const { length } = this.#kept;
    return {
      title: `Drop ${count(length, "kept signal")}?`,
      fields: [h("p", null, named(this.#name)), h("p.muted", null, `No run will get ${length === 1 ? "it" : "them"}. This cannot be undone.`)],
      confirm: length > 0 && "Drop",
      danger: true,
    };
  }

  async send() {
    const shown = this.#kept;
    this.#kept = (await listOf(this.#name)).kept;
    if (String(shown.map(({ sent }) => sent)) !== String(this.#kept.map(({ sent }) => sent))) {
      throw new Error("Nothing was dropped, as the kept signals of this name have changed.");
    }
    this.#dropped = (await remove(pathOf(this.#name))).dropped;
  }

  receipt() {
    return { text: [`Dropped ${count(this.#dropped, "kept signal")} of the name `, named(this.#name), "."], amiss: this.#dropped !== this.#kept.length };
  }
}
