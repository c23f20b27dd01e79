// The sleeps, signals, polls, locks and child runs that a run waits for.

import { h } from "./dom.js";
import { Errands } from "./errands.js";
import { runLink } from "./family.js";
import { count, placeName } from "./format.js";
import { mark } from "./icons.js";
import { may, me } from "./identity.js";
import { countdown, moment, named, nth, samePlace, who } from "./places.js";
import { Reading } from "./reading.js";
import { isMasked, SendSignal } from "./signals.js";
import { card, list } from "./widgets.js";

// In the order of the list, which starts with what a person can do something about.
const TEXTS = {
  signal: ({ signal, delivered }) => (delivered ? ["The signal ", named(signal), " has come"] : ["Waits for the signal ", named(signal)]),
  lock: ({ lock }) => ["Waits for the lock ", named(lock)],
  sleep: ({ expires }) => ["Sleeps until ", moment(expires)],
  poll: ({ next }) => ["Not ready yet", next && [" · ", countdown("next try", next)]],
  child: ({ child }) => ["Waits for the child run ", runLink(child)],
};
const MOST_HOLDERS = 3;

export class Waits {
  #locks = new Reading("/locks?outlines=true");
  #errands;

  constructor(watch) {
    this.#errands = new Errands(() => watch.poll());
  }

  view({ run, waiting = [] }) {
    const open = Object.keys(TEXTS).flatMap((kind) => waiting.filter((wait) => wait.kind === kind));
    const row = (wait) => this.#row({ ...wait, run });
    return [
      this.#errands.receipt(),
      open.length > 0 && card("Waiting for", open.length > 5 && count(open.length, "wait"), h("div.parts", null, list("waits", open, row, 5))),
      this.#errands.dialog(),
    ];
  }

  #row(wait) {
    const { kind, expires, signal, delivered } = wait;
    const sendable = kind === "signal" && !delivered && may("run");
    const send = { type: "button", "aria-label": `Send signal for ${placeName(wait)}`, onclick: () => this.#errands.open(new SendSignal(signal, wait)) };
    return h(
      "li.wait",
      { key: `${wait.step} ${wait.item} ${wait.child}` },
      mark("waiting"),
      h(
        "div",
        null,
        h("strong", null, placeName(wait)),
        h("p.muted", null, TEXTS[kind](wait), expires && kind !== "sleep" && [" · until ", moment(expires)]),
        kind === "lock" && this.#queue(wait),
        sendable && isMasked(signal) && h("p.muted", null, "Its name holds a secret, so send it with ", h("code", null, "nexus signal"), "."),
      ),
      h(
        "div.aside",
        null,
        expires && !delivered && countdown(kind === "sleep" ? "Ends" : "Gives up", expires),
        sendable && !isMasked(signal) && h("button.button", send, "Send signal"),
      ),
    );
  }

  #queue(wait) {
    const { locks = [], outlines } = this.#locks.current() ?? {};
    const { holders, waiters } = locks.find(({ lock }) => lock === wait.lock) ?? { holders: [], waiters: [] };
    const turn = waiters.findIndex((place) => samePlace(place, wait)) + 1;
    const others = holders.length - MOST_HOLDERS;
    // A token that is for some scripts is shown only their runs.
    const hidden = turn > 0 && !holders.length && me.scripts;
    return [
      turn > 0 && holders.slice(0, MOST_HOLDERS).map((place) => h("p", null, "Held by ", who(place, outlines))),
      turn > 0 && others > 0 && h("p", null, `and by ${count(others, "other")}`),
      hidden && h("p", null, "Held by a run that your token cannot see"),
      h(
        "p",
        null,
        turn > 0 && `${nth(turn)} of ${waiters.length.toLocaleString("en")} in the queue${me.scripts ? ", among your scripts' runs" : ""} · `,
        this.#locks.error && `${this.#locks.error} · `,
        h("a.link", { href: "#/locks" }, "All locks"),
      ),
    ];
  }
}
