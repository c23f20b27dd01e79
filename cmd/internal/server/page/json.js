// JSON that keeps integers past 2^53 exact, both ways, in browsers that have JSON.rawJSON.

export function parse(text) {
  // A reviver is several times slower, so only a text that may need one gets it.
  return JSON.rawJSON && /\d{16}/.test(text) ? JSON.parse(text, keepExact) : JSON.parse(text);
}

function keepExact(_, value, { source }) {
  const rounded = typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(source);
  return rounded ? JSON.rawJSON(source) : value;
}

const printed = new WeakMap();

/** Returns a string as it is, and anything else as indented JSON. */
export function pretty(value) {
  if (value === null || typeof value !== "object") return String(value);
  if (!printed.has(value)) printed.set(value, JSON.stringify(value, null, 2));
  return printed.get(value);
}

/** Returns a string as it is, and anything else as one line of JSON. */
export const compact = (value) => (typeof value === "string" ? value : JSON.stringify(value));

export const isEmpty = (object) => Object.keys(object ?? {}).length === 0;
