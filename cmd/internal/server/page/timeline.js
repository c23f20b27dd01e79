// When each step ran, waited and was undone.

import { arrows, h } from "./dom.js";
import { capital, duration, took } from "./format.js";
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
  const bar = ({ from, to, status }) => {
    const [x, end] = [from, to].map((time) => scale.place(time).toFixed(4));
    return h("span.bar", { "data-status": status, title: capital(status), vars: { x, end } });
  };
  const lane = (row) =>
    h(
      "div.lane",
      {
        key: row.step.id,
        role: "option",
        tabindex: row === stop ? 0 : -1,
        "aria-label": `${row.step.id}, ${row.step.status}, from ${duration(row.bars[0].from - start)}`,
        "aria-selected": row.step.id === selected,
        onfocus: () => select(row.step.id),
      },
      h("span.label", null, mark(row.step.status), h("span.name", null, row.step.id)),
      h("span.track", null, row.bars.map(bar)),
      h("span.took", null, took(row.step)),
    );
  const tick = (x) => h("span", { vars: { x } }, x ? duration(scale.time(x) - start) : "0");
  return h(
    "div.timeline",
    null,
    h("div.axis", { "aria-hidden": true }, h("span.ticks", null, TICKS.map(tick))),
    h("div.lanes", { role: "listbox", "aria-label": "Steps by time", onkeydown: arrows(".lane") }, rows.map(lane)),
    scale.shortened && h("p.note", null, "Long pauses are drawn shorter than they were."),
  );
}

// A bar for each attempt and compensation; or one for the step, if it has none or very many.
function workOf(step, now) {
  const own = step.calls.filter(({ origin, started }) => started && (origin === "step" || origin === "compensation"));
  const pieces = own.length && own.length <= MOST_BARS ? own : step.attempts && step.started ? [step] : [];
  return pieces.map(({ started, ended, status, origin }) => ({
    from: Date.parse(started),
    to: Math.max(Date.parse(started), status === "running" ? now : Date.parse(ended ?? started)),
    status: origin === "compensation" && status === "completed" ? "compensated" : status,
  }));
}

function waitsOf(result, story, now) {
  const waits = new Map();
  for (const { id, step, time } of [...(result.approvals ?? []), ...(result.waiting ?? [])]) {
    const from = Date.parse(story.questions.get(id)?.time);
    if (!from || !step) continue;
    if (!waits.has(step)) waits.set(step, []);
    waits.get(step).push({ from, to: Math.max(from, time ? Date.parse(time) : now), status: "waiting" });
  }
  return waits;
}

// Maps times to 0…1 and back. A day's wait for approval would leave no room for a minute's work,
// so no pause is drawn longer than a third of all the work.
function scaleOf(start, bars) {
  const busy = [];
  for (const { from, to } of bars.filter((b) => b.status !== "waiting").sort((a, b) => a.from - b.from)) {
    const last = busy.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else busy.push({ from, to });
  }
  const end = bars.reduce((latest, { to }) => Math.max(latest, to), start + 1);
  const longest = Math.max(20, busy.reduce((sum, { from, to }) => sum + to - from, 0) / 3);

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
    place: (time) => within(drawn(time) / whole, 1),
    time: (x) =>
      cuts.reduce(
        (t, { at, length }) => t + within(x * whole - drawn(at), longest) * (length / longest - 1),
        start + x * whole,
      ),
  };
}
