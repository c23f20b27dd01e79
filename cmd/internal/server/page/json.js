// JSON that keeps integers past 2^53 exact, both ways, in browsers that have JSON.rawJSON.

export function parse(text) {
  // A reviver is several times slower, so only a text that may need one gets it.
  return JSON.rawJSON && /\d{16}/.test(text) ? JSON.parse(text, keepExact) : JSON.parse(text);
}

function keepExact(_, value, { source }) {
  const rounded = typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(source);
  return rounded ? JSON.rawJSON(source) : value;
}

const SHORT = 44;
const printed = new WeakMap();

/** Returns a string as it is, and anything else as indented JSON, with short parts on one line. */
export function pretty(value) {
  if (value === null || typeof value !== "object") return String(value);
  if (!printed.has(value)) printed.set(value, print(value, SHORT));
  return printed.get(value);
}

/** Returns a string as it is, and anything else as one line of JSON. */
export const compact = (value) => (typeof value === "string" ? value : print(value, Infinity));

function print(value, width, indent = "\n") {
  if (value === null || typeof value !== "object" || JSON.isRawJSON?.(value)) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const [open, close] = isList ? "[]" : "{}";
  const inner = `${indent}  `;
  const parts = Object.entries(value).map(
    ([key, item]) => (isList ? "" : `${JSON.stringify(key)}: `) + print(item, width, inner),
  );
  const length = parts.reduce((sum, part) => sum + part.length + 2, 0);
  return length <= width ? open + parts.join(", ") + close : open + inner + parts.join(`,${inner}`) + indent + close;
}

export const isEmpty = (object) => Object.keys(object ?? {}).length === 0;
