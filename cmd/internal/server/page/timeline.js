// When each step ran, waited and was undone.

import { arrows, h, lazy } from "./dom.js";
import { capital, duration, onlyWaits, took } from "./format.js";
import { MOST_STEPS } from "./graph.js";
import { mark } from "./icons.js";

const MOST_BARS = 60;
const TICKS = [0, 0.25, 0.5, 0.75, 1];

export function timeline({ result, story, steps, selected, select }) {
  const now = Date.now();
  const waits = waitsOf(result, story, now);
  const rows = steps
    .slice(0, MOST_STEPS)
    .map((step) => ({ step, bars: [...(waits.get(step.id) ?? []), ...workOf(step, now)] }))
    .filter(({ bars }) => bars.length)
    .sort((a, b) => a.bars[0].from - b.bars[0].from);
  if (!rows.length) return h("p.note", null, "No step has started.");

  const start = Date.parse(result.started);
  const bars = rows.flatMap((row) => row.bars);
  const scale = scaleOf(start, bars);
  const stop = rows.find(({ step }) => step.id === selected) ?? rows[0];
  const row = ({ step, bars }) => {
    const placed = bars.map(({ from, to, status }) => ({ status, x: scale.place(from), end: scale.place(to) }));
    const state = {
      began: duration(bars[0].from - start),
      time: took(step),
      selected: step.id === selected,
      stop: step === stop.step,
    };
    const inputs = [step.status, JSON.stringify(placed), ...Object.values(state)];
    return lazy(step.id, inputs, () => lane(step, placed, state, select));
  };
  const tick = (x) => h("span", { vars: { x } }, x ? duration(scale.time(x) - start) : "0");
  return h(
    "div.timeline",
    { vars: { whole: scale.whole } },
    h("div.axis", { "aria-hidden": true }, h("span.ticks", null, TICKS.map(tick))),
    h("div.lanes", { role: "listbox", "aria-label": "Steps by time", onkeydown: arrows(".lane") }, rows.map(row)),
    scale.shortened && h("p.note", null, "Long pauses are drawn shorter than they were."),
  );
}

function lane({ id, status }, bars, { began, time, selected, stop }, select) {
  const bar = ({ status, x, end }) =>
    h("span.bar", { "data-status": status, title: capital(status), vars: { x, end } });
  return h(
    "div.lane",
    {
      role: "option",
      tabindex: stop ? 0 : -1,
      "aria-label": `${id}, ${status}, from ${began}`,
      "aria-selected": selected,
      onfocus: () => select(id),
    },
    h("span.label", null, mark(status), h("span.name", null, id)),
    h("span.track", null, bars.map(bar)),
    h("span.took", null, time),
  );
}

// A bar for each attempt and compensation; or one for the step, if it has none or very many. The time
// of a wait or a poll is drawn as a pause.
function workOf(step, now) {
  const waits = step.spec && (onlyWaits(step.spec) || step.spec.poll || (step.wait && (step.spec.child != null || step.wait.lock)));
  const own = step.calls.filter(({ origin, started }) => started && (origin === "step" || origin === "compensation"));
  const pieces = own.length && own.length <= MOST_BARS ? own : step.attempts && step.started ? [step] : [];
  const bar = ({ started, ended, status, origin }) => ({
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
