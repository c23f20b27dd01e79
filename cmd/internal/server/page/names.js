// Ids that are too long for their room. What they share is cut first, so that they can still be told apart.

import { h } from "./dom.js";

const ALWAYS_SEEN = 6; // So many characters fit anywhere.

/** Makes a function that splits an id into the start that it shares with others, if it has one, and its own end. */
export function idCutter(steps) {
  const families = Map.groupBy(new Set(steps.map(({ id }) => id)), (id) => id.slice(0, ALWAYS_SEEN));
  const shared = new Map([...families].map(([start, ids]) => [start, ids.length > 1 ? sharedLength(ids) : 0]));
  return (id) => {
    const at = shared.get(id.slice(0, ALWAYS_SEEN));
    return at ? [id.slice(0, at), id.slice(at)] : [id];
  };
}

// It ends between words if it can, and never within a character.
function sharedLength([first, ...others]) {
  let start = "";
  for (const character of first) {
    if (!others.every((id) => id.startsWith(character, start.length))) break;
    start += character;
  }
  const word = start.match(/[\p{L}\p{N}]{0,12}$/u)[0];
  return start.length - word.length;
}

export const stepName = (parts) => h("span.name.split", null, parts.map((part) => h("span", null, part)));
