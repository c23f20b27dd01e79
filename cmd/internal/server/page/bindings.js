// What a plan's bindings stand for: their values or, where those are not known yet, words.

import { h } from "./dom.js";
import { spell } from "./format.js";
import { compact } from "./json.js";

const ONE_LINE = 60;

/** A value that is not known yet. It is drawn unlike any text, so none can pass for it. */
class Later {
  constructor(words) {
    this.words = words;
  }
}

/** A template's texts, with what is not known yet between them. */
class Unfinished {
  constructor(parts) {
    this.parts = parts;
  }
}

const isPlain = (value) => Array.isArray(value) || (value != null && Object.getPrototypeOf(value) === Object.prototype);

function splitPath(path) {
  const [, key, rest] = path.match(/^\["(.*?\..*?)"\](\..*)?$/s) ?? path.match(/^([^.]*)(.*)$/s);
  return { key, fields: rest ? rest.slice(1).split(".") : [] };
}

/** Gives a template's texts, and a binding for each ${path}. */
const splitTemplate = (template) =>
  template.split(/(\$\$\{|\$\{[^}]*\})/).map((part, i) => {
    if (i % 2 === 0) return part;
    return part === "$${" ? "${" : { $from: part.slice(2, -1).trim() };
  });

function child(parent, name) {
  if (Array.isArray(parent)) return /^\d+$/.test(name) ? parent[name - 1] : undefined;
  return isPlain(parent) && Object.hasOwn(parent, name) ? parent[name] : undefined;
}

/** Says whether a value has a binding to a key, with no default to fall back on. */
export function needs(value, key) {
  if (!isPlain(value)) return false;
  if (typeof value.$text === "string") return needs(splitTemplate(value.$text), key);
  if (typeof value.$from !== "string") return Object.values(value).some((part) => needs(part, key));
  return !("default" in value) && splitPath(value.$from).key === key;
}

export const keyOf = (step) => step.output ?? step.id;

/** Says by key, in words, what these steps will add to the context. */
export function promisedBy(steps) {
  const words = new Map(steps.map((step) => [keyOf(step), `the output of ${step.id}`]));
  for (const { id, failures } of steps) if (failures) words.set(failures, `the failed items of ${id}`);
  return words;
}

/** Replaces the bindings in a value. `promised` gives the words for a key whose value is still to come. */
export function bind(value, values, promised) {
  const again = (part) => bind(part, values, promised);
  if (!isPlain(value)) return value;
  if (Array.isArray(value)) return value.map(again);
  if (typeof value.$function === "string") return new Later("what its Lua function says");
  if (typeof value.$text === "string") {
    const parts = splitTemplate(value.$text).map(again);
    return parts.some((part) => part instanceof Later) ? new Unfinished(parts) : parts.map(compact).join("");
  }
  if (typeof value.$from !== "string") return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, again(v)]));

  const { key, fields } = splitPath(value.$from);
  const source = promised(key);
  if (source) {
    const place = fields.length > 0 ? `, field ${fields.join(".")}` : "";
    const fallback = "default" in value ? `, or else ${pieces(again(value.default)).map(wordsOf).join("")}` : "";
    return new Later(source + place + fallback);
  }
  const found = [key, ...fields].reduce(child, values);
  if (found !== undefined) return found;
  return "default" in value ? again(value.default) : new Later(`${value.$from}, which has no value`);
}

/** Makes plain data of a bound value, with what is not known as words in brackets. */
export function worded(value) {
  if (value instanceof Later) return `‹${value.words}›`;
  if (value instanceof Unfinished) return value.parts.map((part) => compact(worded(part))).join("");
  if (!isPlain(value)) return value;
  return Array.isArray(value) ? value.map(worded) : Object.fromEntries(Object.entries(value).map(([k, v]) => [k, worded(v)]));
}

const wordsOf = (piece) => piece.words ?? piece;

/** Prints JSON as a list of texts and Laters. */
function pieces(value, indent = "\n") {
  if (value instanceof Later) return [value];
  if (value instanceof Unfinished) {
    const inner = (part) => (part instanceof Later ? part : JSON.stringify(compact(part)).slice(1, -1));
    return ['"', ...value.parts.map(inner), '"'];
  }
  if (!isPlain(value)) return [JSON.stringify(value)];
  const isList = Array.isArray(value);
  const [open, close] = isList ? "[]" : "{}";
  const deeper = `${indent}  `;
  const parts = Object.entries(value).map(([key, item]) => [isList ? "" : `${JSON.stringify(key)}: `, pieces(item, deeper)].flat());
  const fits = parts.flat().reduce((length, piece) => length + wordsOf(piece).length, 0) <= ONE_LINE;
  const [first, between, last] = fits ? ["", ", ", ""] : [deeper, `,${deeper}`, indent];
  return [open + first, ...parts.flatMap((part, i) => (i > 0 ? [between, ...part] : part)), last + close];
}

/** Shows a bound value whole. */
export function bound(value) {
  const parts = typeof value === "string" ? [value] : value instanceof Unfinished ? value.parts : pieces(value);
  const shown = [""];
  for (const part of parts) {
    if (part instanceof Later) shown.push(h("em.later", null, spell(part.words)), "");
    else shown[shown.length - 1] += spell(compact(part));
  }
  return h("code.bound", null, value === "" ? '""' : shown);
}
