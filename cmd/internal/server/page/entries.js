// What a field holds, and the value that this stands for. An entry's `raw` is its text, or for a list an entry for
// each row. Until it is edited it also has its `value`, since a text cannot tell "" from nothing, nor keep a CR.

import { compact, isEmpty, parse, pretty } from "./json.js";
import * as moments from "./moments.js";

/** A longer list is shown as JSON. */
export const MOST_ROWS = 200;

export const optionsOf = (spec) => spec.enum ?? (spec.type === "boolean" ? [true, false] : null);
export const isNumber = ({ type }) => type === "integer" || type === "number";
export const isText = (spec) => spec.type === "string" && !spec.enum && !moments.kindOf(spec);
export const isList = (spec) => spec.type === "array" && !spec.enum;
export const isJSON = (spec) => !optionsOf(spec) && !isNumber(spec) && spec.type !== "string";
export const itemsOf = (spec) => spec.items ?? {};
export const hasDefault = (spec) => spec.default !== undefined;
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** Finds what the server has put in the place of a secret, at any depth. */
export const maskIn = (value) => JSON.stringify(value ?? null).match(/\[secret [^\s"\]]+\]/)?.[0];

export const isNumeral = (text) => /^-?(\d+(\.\d+)?|\.\d+)(e[-+]?\d+)?$/i.test(text);
export const blank = (spec) => ({ raw: isList(spec) ? [] : "" });
export const isBlank = (entry) =>
  !("value" in entry) && (Array.isArray(entry.raw) ? entry.raw.every(isBlank) : entry.raw === "");

export function entryOf(spec, value) {
  if (isList(spec) && typeof value === "object" && isEmpty(value)) value = []; // Lua writes both as {}.
  if (isList(spec) && Array.isArray(value) && value.length <= MOST_ROWS) {
    return { raw: value.map((item) => textEntry(itemsOf(spec), item)), value };
  }
  return textEntry(spec, value);
}

/** A row is never a list of rows: a list within a list is JSON. */
function textEntry(spec, value) {
  if (optionsOf(spec) || (isJSON(spec) && typeof value === "string")) return { raw: JSON.stringify(value), value };
  if (moments.kindOf(spec)) return { raw: moments.shown(spec, compact(value)), value };
  return { raw: (isJSON(spec) ? pretty(value) : compact(value)).replace(/\r\n?/g, "\n"), value };
}

/** Gives an entry's value, or throws an error that goes on from the field's name and has the `row` at fault. */
export function valueOf(spec, entry) {
  if ("value" in entry) return entry.value;
  const { raw } = entry;
  if (Array.isArray(raw)) return raw.flatMap((item, row) => (isBlank(item) ? [] : [itemValue(spec, item, row)]));
  if (spec.type === "string" && !spec.enum) return moments.kindOf(spec) ? moments.sent(spec, raw) : raw;
  if (isNumber(spec) && !spec.enum) {
    if (!isNumeral(raw.trim()) || !Number.isFinite(Number(raw))) throw new Error("is not a number.");
    return /^-?[1-9]\d*$/.test(raw) ? parse(raw) : Number(raw); // People write more than JSON allows: ".5", "007".
  }
  try {
    return parse(raw);
  } catch (error) {
    throw new Error(`is not valid JSON: ${error.message}`, { cause: error });
  }
}

function itemValue(spec, entry, row) {
  try {
    return valueOf(itemsOf(spec), entry);
  } catch (error) {
    throw Object.assign(new Error(`has an item, number ${row + 1}, that ${error.message}`, { cause: error }), { row });
  }
}

/** Says whether a value is of the field's type, and among its options. */
export function fits(spec, value) {
  if (optionsOf(spec)) return optionsOf(spec).some((option) => same(option, value));
  if (isList(spec)) return Array.isArray(value) && value.every((item) => fits(itemsOf(spec), item));
  if (JSON.isRawJSON?.(value)) return isNumber(spec) || !spec.type;
  if (isNumber(spec) && typeof value === "string") return Boolean(maskIn(value));
  if (moments.kindOf(spec)) return typeof value === "string" && (moments.fits(spec, value) || Boolean(maskIn(value)));
  if (spec.type === "integer") return Number.isInteger(value);
  if (spec.type === "object") return typeof value === "object" && value !== null && !Array.isArray(value);
  return typeof spec.type !== "string" || typeof value === spec.type;
}

export const boundsOf = (spec) => [
  spec.minimum ?? spec.minLength ?? spec.minItems,
  spec.maximum ?? spec.maxLength ?? spec.maxItems,
];

/** Says whether a value that fits is plainly past the field's limits. The server has the last word. */
export function exceeds(spec, value) {
  if (maskIn(value)) return false;
  const [least, most] = boundsOf(spec);
  const size = typeof value === "string" ? [...value].length : Array.isArray(value) ? value.length : value;
  if (typeof size === "number" && (size < Number(compact(least)) || size > Number(compact(most)))) return true;
  if (Array.isArray(value)) return value.some((item) => exceeds(itemsOf(spec), item));
  try {
    return typeof value === "string" && Boolean(spec.pattern) && !new RegExp(spec.pattern, "u").test(value);
  } catch {
    return false; // Go's patterns have forms that a browser's lack.
  }
}

/** Gives the rows that a pasted text stands for: the items of a JSON list, or else its lines. */
export function rowsIn(text, spec) {
  try {
    const list = parse(text);
    if (Array.isArray(list) && list.every((item) => fits(spec, item))) return list.map((item) => textEntry(spec, item));
  } catch {
    // It is plain text.
  }
  return text.split(/[\r\n]+/).map((line) => ({ raw: line.trim() })).filter(({ raw }) => raw);
}
