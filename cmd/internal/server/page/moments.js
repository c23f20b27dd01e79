// Fields for dates and times. A browser's picker knows no zones, so it shows a time as the reader's clock has it,
// and the offset is added to what is sent.

import { zoneName } from "./format.js";

const DATE = /^\d{4}-\d\d-\d\d$/;
const CLOCK = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d)?$/;
const MINUTE = 60_000;

// Without a `max`, a picker takes six digits for the year.
const KINDS = {
  date: { name: "date", picks: DATE, picker: { type: "date", max: "9999-12-31" } },
  "date-time": { name: "time", picks: CLOCK, picker: { type: "datetime-local", max: "9999-12-31T23:59:59", step: "any" } },
};

/** It is undefined unless the field is for a date or a time. */
export const kindOf = (spec) => KINDS[spec.format];

const isTime = (spec) => spec.format === "date-time";

/** Gives the JSON Schema of the type with this name, if it is a date or a time. */
export function specOf(name) {
  const format = Object.keys(KINDS).find((key) => KINDS[key].name === name);
  return format && { type: "string", format };
}

export const zoneNote = (spec) => (isTime(spec) ? ` in ${zoneName()}` : "");

/** Says whether a picker can show the text, which it cannot if there is no such day. */
export function isPickable(spec, text) {
  return kindOf(spec).picks.test(text) && Boolean(new Date(isTime(spec) ? `${text}Z` : text).toJSON()?.startsWith(text));
}

/** Says whether a value is written as the server writes a date or a time. */
export function fits(spec, value) {
  if (!isTime(spec)) return isPickable(spec, value);
  return isPickable(spec, value.slice(0, 19)) && /^(\.\d+)?(Z|[+-]\d\d:\d\d)$/.test(value.slice(19));
}

/** Gives the reader's clock at a moment, to the second, and its offset from UTC in minutes. */
function clockAt(moment) {
  const offset = -Math.round(moment.getTimezoneOffset());
  return [new Date(moment.getTime() + offset * MINUTE).toJSON()?.slice(0, 19), offset];
}

/** Gives the text that a field holds for a value. */
export function shown(spec, value) {
  const clock = isTime(spec) && fits(spec, value) && clockAt(new Date(value))[0];
  return clock && isPickable(spec, clock) ? clock.replace(/:00$/, "") : value;
}

/** Gives the value for the text that a field holds. What no picker has made is left to the server. */
export function sent(spec, text) {
  if (!isTime(spec) || !isPickable(spec, text)) return text;
  const [clock, offset] = clockAt(new Date(text));
  return `${clock}${offset < 0 ? "-" : "+"}${new Date(Math.abs(offset) * MINUTE).toJSON().slice(11, 16)}`;
}
