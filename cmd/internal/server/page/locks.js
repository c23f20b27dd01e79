// The page of the locks and the signals, which belong to no one script.

import { h, redraw } from "./dom.js";
import { Errands } from "./errands.js";
import { count } from "./format.js";
import { mark, shownStatus } from "./icons.js";
import { may, me, postAsMe } from "./identity.js";
import { countdown, moment, named, nth, who, whose } from "./places.js";
import { Reading } from "./reading.js";
import { DropSignals, isMasked, SendSignal } from "./signals.js";
import { Typed } from "./typed.js";
import { block, card, caution, list, problem } from "./widgets.js";

const mayChangeAll = () => may("admin") && !me.scripts;

export class LocksPage {
  title = "Locks and signals";
  #locks = new Reading("/locks?outlines=true");
  #signals = new Reading("/signals?outlines=true");
  #errands = new Errands(() => (this.#locks.expire(), this.#signals.expire()));
  #clock = setInterval(redraw, 500);

  close = () => clearInterval(this.#clock);

  view() {
    const [locks, signals] = [this.#locks.current(), this.#signals.current()];
    const scope = me.scripts ? "Your token sees only its own scripts' runs, and no kept signal." : "All scripts share them.";
    const body = ({ value, error }, items, name, row, none) =>
      h(
        "div.parts",
        null,
        problem(error),
        items?.length ? list(name, items, row, 20) : (value || !error) && h("p.muted", null, value ? none : "Loading…"),
      );
    return [
      h("header.heading", null, h("div", null, h("h1", null, this.title), h("p.meta", null, scope))),
      this.#errands.receipt(),
      h(
        "div.queues",
        null,
        card("Locks", null, body(this.#locks, locks?.locks, "locks", (lock) => this.#lock(lock, locks.outlines), "No lock is in use.")),
        card(
          "Signals",
          null,
          body(this.#signals, signals && byName(signals), "signals", (signal) => this.#signal(signal, signals.outlines), "None is kept or waited for."),
        ),
      ),
      this.#errands.dialog(),
    ];
  }

  #button(label, about, errand) {
    return h("button.button", { type: "button", "aria-label": `${label}: ${about}`, onclick: () => this.#errands.open(errand()) }, label);
  }

  #lock(lock, runs) {
    const { lock: name, slots, holders, waiters } = lock;
    const holder = (place) =>
      placeRow(
        mark(runs[place.run] ? shownStatus(runs[place.run]) : "pending"),
        place,
        runs,
        [place.hold ? "Has it until the run ends" : "Has it for this step", h("br"), "Asked for it ", moment(place.since)],
        mayChangeAll() && this.#button("Release", `${name} from ${place.run}`, () => new Release(lock, place.run, runs)),
      );
    return h(
      "li.queue",
      { key: name },
      h("div.line", null, h("h3.wraps", null, named(name)), h("span.muted", null, `${count(slots, "slot")} · ${waiters.length.toLocaleString("en")} waiting`)),
      h("div.holders", null, holders.length ? list(`holders ${name}`, holders, holder, 10) : me.scripts && h("p.muted", null, "Held by a run that your token cannot see.")),
      waitersOf(`lock ${name}`, waiters, runs),
    );
  }

  #signal({ name, kept, waiters }, runs) {
    const keptRow = ({ sent, expires, value }, i) =>
      h(
        "li",
        null,
        h("p.muted", null, "Kept since ", moment(sent), " · ", countdown("expires", expires)),
        value !== undefined && block(`kept ${i} ${name}`, JSON.stringify(value)),
      );
    const known = !isMasked(name);
    return h(
      "li.queue",
      { key: name },
      h(
        "div.line",
        null,
        h("h3.wraps", null, named(name)),
        h("span.muted", null, kept.length ? `${kept.length.toLocaleString("en")} kept` : `${waiters.length.toLocaleString("en")} waiting`),
        known && waiters.length > 0 && may("run") && this.#button("Send", name, () => new SendSignal(name)),
        known && kept.length > 0 && mayChangeAll() && this.#button("Drop", name, () => new DropSignals(name, kept)),
      ),
      kept.length > 0 && h("div.kept", null, list(`kept ${name}`, kept, keptRow, 3)),
      waitersOf(`signal ${name}`, waiters, runs),
    );
  }
}

function waitersOf(name, waiters, runs) {
  const row = (place, i) =>
    placeRow(h("span.turn", null, nth(i + 1)), place, runs, ["Waits since ", moment(place.since), place.expires && [h("br"), countdown("Gives up", place.expires)]]);
  return waiters.length > 0 && h("div.waiters", null, list(`waiters ${name}`, waiters, row, 10));
}

function placeRow(sign, place, runs, note, action) {
  const shares = place.lender && [h("br"), "Shares the slot of ", whose(place.lender, runs)];
  return h(
    "li.place",
    { key: `${place.run} ${place.step} ${place.item}` },
    sign,
    h("div", null, h("p", null, who(place, runs)), h("p.muted", null, note, shares)),
    action,
  );
}

const grouped = new WeakMap();

function byName(signals) {
  if (!grouped.has(signals)) {
    const [kept, waiters] = [signals.kept, signals.waiters].map((all) => Map.groupBy(all, ({ signal }) => signal));
    const names = [...new Set([...kept.keys(), ...waiters.keys()])].sort();
    grouped.set(signals, names.map((name) => ({ name, kept: kept.get(name) ?? [], waiters: waiters.get(name) ?? [] })));
  }
  return grouped.get(signals);
}

/** The errand of taking a lock from one run. The server refuses it if that run no longer has the lock. */
class Release {
  #reason = new Typed("reason", "Reason");

  constructor(lock, run, runs) {
    Object.assign(this, { lock, run, runs });
  }

  form() {
    const { lock, holders, waiters } = this.lock;
    const places = holders.filter(({ run }) => run === this.run);
    return {
      title: "Release this lock by force?",
      fields: [
        h("p", null, "This takes ", named(lock), " from ", places.length > 1 ? [whose(this.run, this.runs), `, in ${places.length} places`] : who(places[0], this.runs), "."),
        waiters.length > 0 && h("p", null, "First in the queue is ", who(waiters[0], this.runs), "."),
        caution("The holder is not stopped: it goes on without the lock, beside the next one. To stop it, cancel its run instead."),
        this.#reason.view("input", { note: "optional" }),
      ],
      confirm: "Release by force",
      danger: true,
    };
  }

  send() {
    return postAsMe("/locks/release", { lock: this.lock.lock, run: this.run, reason: this.#reason.text });
  }

  receipt() {
    return { text: ["Released ", named(this.lock.lock), " from ", whose(this.run, this.runs), "."] };
  }
}
