// The small parts that every view is made of.

import { h } from "./dom.js";
import { count, relative, spell, stamp, uncoloured } from "./format.js";
import { icon } from "./icons.js";
import { pretty } from "./json.js";

const MOST_CHARACTERS = 4000;

// The names of the texts and lists that the reader has asked to see whole.
const expanded = new Set();

export const collapseAll = () => expanded.clear();

const expander = (name, label) => h("button.more", { type: "button", onclick: () => expanded.add(name) }, label);

/** Shows any value as text. A long one is cut to its start, or its `tail`, until asked for by `name`. */
export function block(name, value, { tail = false, tone } = {}) {
  const text = tail || tone === "bad" ? uncoloured(pretty(value)) : pretty(value);
  if (text === "") return h("p.muted", null, "Empty");
  const cut = text.length > MOST_CHARACTERS && !expanded.has(name);
  const part = tail ? `…${text.slice(-MOST_CHARACTERS)}` : `${text.slice(0, MOST_CHARACTERS)}…`;
  return h(
    "div.block",
    { class: tone },
    h("div.scroll", { class: tail && "tail" }, h("pre", null, spell(cut ? part : text))),
    cut && expander(name, `Show all ${count(text.length, "character")}`),
  );
}

/** Shows the first `most` of `items`, and the rest when asked. Those that `lead` are never cut, and then come first. */
export function list(name, items, row, most = 30, lead = () => false) {
  let shown = [...items.keys()];
  if (items.length > most && !expanded.has(name)) {
    const leading = shown.filter((i) => lead(items[i]));
    const others = shown.filter((i) => !lead(items[i])).slice(0, Math.max(0, most - leading.length));
    shown = [...leading, ...others];
  }
  return [
    h("ol.rows", null, shown.map((i) => row(items[i], i))),
    shown.length < items.length && expander(name, `Show all ${items.length.toLocaleString("en")}`),
  ];
}

export const hasFailed = ({ status }) => status === "failed";

/** Shows [label, value] pairs, less those with no value. */
export function facts(pairs) {
  const row = ([label, value]) => value && [h("dt", null, label), h("dd", null, value)];
  return h("dl.facts", null, pairs.map(row));
}

export const part = (title, ...body) => h("section.part", { "aria-label": title }, h("h3", null, title), body);

export function card(title, note, ...body) {
  const head = h("header", null, h("h2", null, title), note && h("span.muted", null, note));
  return h("section.card", { "aria-label": title }, head, body);
}

export const when = (time) => h("time", { datetime: time, title: stamp(time) }, relative(time));

export const problem = (message) =>
  message && h("p.problem", { role: "alert" }, icon("alert"), h("span", null, message));

export const caution = (message) => h("p.caution", null, icon("alert"), h("span", null, message));

/** Shows that a task has failed, or that the server has not answered it yet. */
export const progress = (task) =>
  problem(task.error ?? (task.slow && "The server has not answered yet. It may still take the request, so wait before you repeat it."));

/** Makes a submit listener that is given the form's data, and the form. */
export const submits = (listener) => (event) => {
  event.preventDefault();
  listener(new FormData(event.target), event.target);
};

export const focus = (element) => element.focus();
