// A step's place among those that have a lock, or wait for one or for a signal; and the time that it has left.

import { h } from "./dom.js";
import { runLink } from "./family.js";
import { placeName, spell, stamp } from "./format.js";

export const samePlace = (a, b) => a?.run === b?.run && a?.step === b?.step && a?.item === b?.item;

export const named = (name) => h("code", null, spell(name));

/** Names a run. `runs` has outlines by id, and null for a run that has no page here. */
export function whose(run, runs = {}) {
  const { goal, started_by } = runs[run] ?? {};
  if (runs[run] === null) return [h("code", null, run), " of another script"];
  return [goal && [h("strong", null, spell(goal)), " "], runLink(run), started_by && ` by ${spell(started_by)}`];
}

export const who = (place, runs) => [whose(place.run, runs), ", at step ", named(placeName(place))];

const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

export const nth = (n) => `${n.toLocaleString("en")}${SUFFIXES[ordinals.select(n)]}`;

export const moment = (time) => h("time", { datetime: time }, stamp(time));

/** Shows the time left to the second, after what happens then, as in "Ends". */
export function countdown(what, time) {
  const left = Math.ceil((Date.parse(time) - Date.now()) / 1000);
  const parts = [[left / 86400, "d"], [(left / 3600) % 24, "h"], [(left / 60) % 60, "m"], [left % 60, "s"]];
  const text = parts.slice(parts.findIndex(([n]) => n >= 1)).map(([n, unit]) => Math.floor(n) + unit).join(" ");
  return h("span.countdown", { role: "timer", title: stamp(time) }, left > 0 ? `${what} in ${text}` : `${what} now`);
}
