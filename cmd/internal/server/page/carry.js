// Carries values into fields that they were not given for: over a save of the script, and from an earlier run.
// Both change the `touched` entries, and return sentences that say whatever a person would not expect.

import * as entries from "./entries.js";
import { entryOf, fits, hasDefault, maskIn, same } from "./entries.js";
import { spell } from "./format.js";

const LONGEST = 60;

/** Gives a value, or its start, for use within a sentence. */
export function quoted(value) {
  const text = [...JSON.stringify(value).slice(0, 2 * LONGEST + 1)];
  return spell(text.length > LONGEST ? `${text.slice(0, LONGEST).join("")}…` : text.join(""));
}

const shapeOf = (spec) => [spec.type, spec.format, spec.enum, spec.items && shapeOf(spec.items)];
const limitsOf = (spec) => [entries.boundsOf(spec), spec.pattern, spec.items?.pattern];
const byName = (inputs) => new Map(inputs.map((input) => [input.name, input]));

/** Puts as much of a value in a field as fits, and says so if that is not all. */
function place(touched, { name, spec }, value) {
  if (fits(spec, value)) {
    touched.set(name, entryOf(spec, value));
    return entries.exceeds(spec, value) && `${name} is ${quoted(value)}, which is outside its limits now.`;
  }
  const stays = (item) => fits(entries.itemsOf(spec), item);
  if (entries.isList(spec) && Array.isArray(value) && value.some(stays)) {
    touched.set(name, entryOf(spec, value.filter(stays)));
    return `${name} no longer takes ${quoted(value.filter((item) => !stays(item)))}, so that has been taken out.`;
  }
  touched.set(name, { ...entries.blank(spec), cleared: true });
  return `${name} no longer takes ${quoted(value)}, so it has been cleared.`;
}

export function carry(touched, before, after) {
  const [old, now] = [byName(before), byName(after)];
  const gone = before.filter(({ name }) => !now.has(name)).map(({ name }) => {
    const lost = touched.delete(name);
    return `${name} is no longer an input${lost ? ", so what it held is dropped" : ""}.`;
  });
  const others = after.flatMap((input) => (old.has(input.name) ? carryOne(touched, old.get(input.name), input) : added(input)));
  return [...others, ...gone].filter(Boolean);
}

function added({ name, spec, required }) {
  const terms = required ? ", and is required" : hasDefault(spec) ? `, with the default ${quoted(spec.default)}` : "";
  return `${name} is a new input${terms}.`;
}

function carryOne(touched, old, input) {
  const { name, spec } = input;
  const newDefault = !same(old.spec.default, spec.default);
  const newShape = !same(shapeOf(old.spec), shapeOf(spec));
  const newLimits = !same(limitsOf(old.spec), limitsOf(spec));
  // To leave a menu or a checkbox as it is, is to choose what it shows.
  if (newDefault && !touched.has(name) && entries.optionsOf(old.spec) && !maskIn(old.spec.default)) {
    const shown = old.spec.default ?? (old.required && old.spec.type === "boolean" ? false : undefined);
    if (shown !== undefined) touched.set(name, entryOf(old.spec, shown));
  }
  const misfit = (newShape || newLimits || newDefault) && touched.has(name) && move(touched, old, input, newShape);
  const kept = touched.has(name) && !misfit ? " The field keeps what it had." : "";
  return [
    misfit,
    newDefault && defaultChange(name, old.spec.default, spec.default) + kept,
    newShape && !misfit && shapeChange(name, old.spec, spec),
    newLimits && !misfit && `${name} has other limits.`,
    input.required && !old.required && `${name} is required now.`,
  ];
}

function move(touched, old, input, newShape) {
  const entry = touched.get(input.name);
  if (entries.isBlank(entry)) {
    // A menu that has gained a default has no "Not set" to show any more.
    const cleared = entry.cleared || Boolean(entries.optionsOf(input.spec));
    touched.set(input.name, { ...entries.blank(input.spec), cleared });
    return null;
  }
  try {
    return place(touched, input, entries.valueOf(old.spec, entry));
  } catch {
    if (!newShape) return null; // It is half typed, and can be finished.
    touched.set(input.name, { ...entries.blank(input.spec), cleared: true });
    return `${input.name} is of another type now, so it has been cleared.`;
  }
}

function defaultChange(name, old, now) {
  if (now === undefined) return `${name} no longer has a default.`;
  return `The default of ${name} is ${quoted(now)} now${old === undefined ? "" : `, and was ${quoted(old)}`}.`;
}

function shapeChange(name, old, now) {
  const typeOf = (spec) => [spec.type, spec.format, spec.items?.type, spec.items?.format];
  if (!same(typeOf(old), typeOf(now))) return `${name} is of another type now.`;
  const choices = (spec) => (spec.enum ?? spec.items?.enum)?.map((option) => JSON.stringify(option)).sort();
  return !same(choices(old), choices(now)) && `${name} has other choices.`;
}

export function refill(touched, inputs, values, defaulted = []) {
  const known = byName(inputs);
  const gone = Object.keys(values).filter((name) => !known.has(name));
  const notes = inputs.map((input) => {
    if (Object.hasOwn(values, input.name)) return refillOne(touched, input, values[input.name], defaulted.includes(input.name));
    if (hasDefault(input.spec)) return `That run had no ${input.name}, which has the default ${quoted(input.spec.default)} now.`;
    return input.required && `That run had no ${input.name}, which is required now.`;
  });
  return [...notes, ...gone.map((name) => `${name} is no longer an input, so ${quoted(values[name])} is left out.`)].filter(Boolean);
}

function refillOne(touched, input, value, defaulted) {
  const { name, spec } = input;
  // Equal masks may stand for a secret in two forms, so only a default is known to be the same.
  if (same(value, spec.default) && (defaulted || !maskIn(value))) return null;
  const misfit = place(touched, input, value);
  if (misfit || maskIn(value)) return misfit || `${name} held a secret, which this page never gets. Type it again.`;
  return defaulted && hasDefault(spec) && `${name} is ${quoted(value)} as in that run, although its default is ${quoted(spec.default)} now.`;
}
