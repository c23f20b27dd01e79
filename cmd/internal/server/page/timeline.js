// When each step ran, waited and was undone.

import { arrows, h, lazy } from "./dom.js";
import { capital, duration, onlyWaits, took } from "./format.js";
import { mark } from "./icons.js";
import { idCutter, stepName } from "./names.js";
import { sectionsOf } from "./sections.js";
import { hadItsId } from "./steps.js";
import { hasFailed } from "./widgets.js";

const MOST_BARS = 60;
const MOST_TIERS = 6;
const TICKS = [0, 0.25, 0.5, 0.75, 1];

export class Timeline {
  #scroller = null;
  #visit = 0;

  /** With `zoomed`, it begins at the first of the steps, and not at the run's start. `visit` counts the reader's choices. */
  view({ result, story, steps, zoomed, selected, visit, select }) {
    const now = Date.now();
    const waits = waitsOf(result, story, now);
    // A question names only its step's id.
    const waitsIn = (step) => (waits.get(step.id) ?? []).filter(({ from }) => hadItsId(step, from));
    const rowOf = (step) => ({ step, bars: [...waitsIn(step), ...workOf(step, now)] });
    const inOrder = (rows) => rows.filter(({ bars }) => bars.length).sort((a, b) => a.bars[0].from - b.bars[0].from);
    const sections = sectionsOf(steps).map(({ title, steps }) => ({ title, rows: inOrder(steps.map(rowOf)) }));
    const rows = sections.flatMap((section) => section.rows);
    if (!rows.length) return h("p.note", null, zoomed ? "None of these steps has started." : "No step has started.");
    this.#reveal(visit);

    const start = Date.parse(result.started);
    const bars = rows.flatMap((row) => row.bars);
    const scale = scaleOf(zoomed ? bars.reduce((first, { from }) => Math.min(first, from), now) : start, bars);
    const stop = rows.find(({ step }) => step.key === selected) ?? rows[0];
    const cut = idCutter(steps);
    const row = ({ step, bars }) => {
      const placed = stacked(bars.map(({ from, to, ...bar }) => ({ ...bar, x: scale.place(from), end: scale.place(to) })), scale.whole);
      const state = {
        began: duration(bars[0].from - start),
        time: took(step),
        selected: step.key === selected,
        stop: step === stop.step,
      };
      const name = cut(step.id);
      const inputs = [step.status, step.section, name[0], JSON.stringify(placed), ...Object.values(state)];
      return lazy(step.key, inputs, () => lane(step, name, placed, state, select));
    };
    const titled = ({ title, rows }) => [
      title && rows.length > 0 && h("p.section", { key: rows[0].step.key, "aria-hidden": true }, title),
      ...rows.map(row),
    ];
    const tick = (x) => h("span", { vars: { x } }, x || zoomed ? duration(scale.time(x) - start) : "0");
    return h(
      "div.timeline",
      { vars: { whole: scale.whole } },
      h("div.axis", { "aria-hidden": true }, h("span.ticks", null, TICKS.map(tick))),
      h(
        "div.lanes",
        { role: "listbox", "aria-label": "Steps by time", onkeydown: arrows(".lane"), mounted: (e) => void (this.#scroller = e) },
        sections.flatMap(titled),
      ),
      scale.shortened && h("p.note", null, "Long pauses are drawn shorter than they were."),
    );
  }

  // Scrolls the lanes, but not the page, to a step that the reader has chosen.
  #reveal(visit) {
    if (visit === this.#visit) return;
    this.#visit = visit;
    queueMicrotask(() => {
      const lane = this.#scroller.querySelector("[aria-selected=true]");
      const { scrollTop, clientHeight } = this.#scroller;
      if (!lane || (lane.offsetTop >= scrollTop && lane.offsetTop + lane.offsetHeight <= scrollTop + clientHeight)) return;
      this.#scroller.scrollTop = lane.offsetTop - clientHeight / 2;
    });
  }
}

function lane({ key, id, status, section }, name, bars, { began, time, selected, stop }, select) {
  const bar = ({ status, index, tier = 0, x, end }) =>
    h("span.bar", { "data-status": status, title: `${index ? `#${index} · ` : ""}${capital(status)}`, vars: { x, end, tier } });
  return h(
    "div.lane",
    {
      role: "option",
      title: id,
      tabindex: stop ? 0 : -1,
      "aria-label": [id, status, section, `from ${began}`].filter(Boolean).join(", "),
      "aria-selected": selected,
      vars: { tiers: bars.reduce((most, { tier = 0 }) => Math.max(most, tier), 0) },
      onfocus: () => select(key),
    },
    h("span.label", null, mark(status), stepName(name)),
    h("span.track", null, bars.map(bar)),
    h("span.took", null, time),
  );
}

// Items run side by side, so their failed attempts go below the other bars, each in the first tier that has room.
function stacked(bars, whole) {
  const apart = whole / 100; // A bar is never drawn much narrower.
  const ends = [];
  const failed = bars.filter(({ status, index }) => status === "failed" && index).sort((a, b) => a.x - b.x);
  const hidden = new Set();
  for (const bar of failed) {
    const free = ends.findIndex((end) => end <= bar.x);
    const tier = free >= 0 ? free : ends.length < MOST_TIERS ? ends.length : ends.indexOf(Math.min(...ends));
    if (bar.end <= ends[tier] && free < 0) hidden.add(bar); // Every tier shows a failure there already.
    else ends[tier] = Math.max(bar.end, bar.x + apart);
    bar.tier = tier + 1;
  }
  return bars.filter((bar) => !hidden.has(bar));
}

// A bar for each attempt and compensation; or, if there are none or very many, one for the step and one for each
// that has failed. The time of a wait or a poll is drawn as a pause.
function workOf(step, now) {
  const waits = step.spec && (onlyWaits(step.spec) || step.spec.poll || (step.wait && (step.spec.child != null || step.wait.lock)));
  const own = step.calls.filter(({ origin, started }) => started && (origin === "step" || origin === "compensation"));
  const summary = () => [...(step.attempts && step.started ? [step] : []), ...own.filter(hasFailed)];
  const pieces = own.length && own.length <= MOST_BARS ? own : summary();
  const bar = ({ started, ended, status, origin, index }) => ({
    index,
    from: Date.parse(started),
    to: Math.max(Date.parse(started), status === "running" ? now : Date.parse(ended ?? started)),
    status: origin === "compensation" && status === "completed" ? "compensated" : status,
  });
  if (!waits || !step.started) return pieces.map(bar);
  const whole = { ...bar(step.wait ? { ...step, status: "running" } : step), status: "waiting" };
  return [whole, ...pieces.filter((piece) => piece !== step).map(bar)];
}

function waitsOf(result, story, now) {
  const waits = new Map();
  for (const { id, kind, step, time, child } of [...(result.approvals ?? []), ...(result.waiting ?? [])]) {
    const from = Date.parse(story.questions.get(id)?.time);
    if (!from || !step || child || kind === "ask") continue; // An ask is a wait from its start to its end.
    if (!waits.has(step)) waits.set(step, []);
    waits.get(step).push({ from, to: Math.max(from, time ? Date.parse(time) : now), status: "waiting" });
  }
  return waits;
}

// Gives a time its place in 0…whole, and a share of the whole its time. A day's wait for approval
// would leave no room for a minute's work, so no pause is drawn longer than a third of all the work.
function scaleOf(start, bars) {
  const busy = [];
  for (const { from, to } of bars.filter((b) => b.status !== "waiting").sort((a, b) => a.from - b.from)) {
    const last = busy.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else busy.push({ from, to });
  }
  const end = bars.reduce((latest, { to }) => Math.max(latest, to), start + 1);
  const longest = Math.max(250, busy.reduce((sum, { from, to }) => sum + to - from, 0) / 3);

  const cuts = [];
  let idleSince = start;
  for (const { from, to } of [...busy, { from: end, to: end }]) {
    if (from - idleSince > longest) cuts.push({ at: idleSince, length: from - idleSince });
    idleSince = to;
  }
  const within = (value, most) => Math.max(0, Math.min(most, value));
  const drawn = (time) =>
    cuts.reduce((t, { at, length }) => t - within(time - at, length) * (1 - longest / length), time - start);
  const whole = drawn(end);
  return {
    shortened: cuts.length > 0,
    whole,
    place: (time) => Math.round(within(drawn(time), whole)),
    time: (x) =>
      cuts.reduce(
        (t, { at, length }) => t + within(x * whole - drawn(at), longest) * (length / longest - 1),
        start + x * whole,
      ),
  };
}
