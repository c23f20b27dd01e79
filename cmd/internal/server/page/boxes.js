// The controls of a form. Each shows an entry, and calls `set` with the one that an edit makes.

import { h, redraw } from "./dom.js";
import * as entries from "./entries.js";
import { spell } from "./format.js";
import { icon } from "./icons.js";
import { compact } from "./json.js";
import * as moments from "./moments.js";

const MOST_LINES = 12;

const pasted = (event) => event.clipboardData.getData("text/plain");
// It is asked of a keypress, which is when an input submits, and which the Enter that ends a composed word does not make.
const isPlainEnter = (event) => event.key === "Enter" && !event.shiftKey;

// A number field does not tell of its selection, and a picker has none.
const isAllSelected = ({ type, value, selectionStart, selectionEnd }) =>
  type.startsWith("date") || value.length === (selectionStart === null ? String(getSelection()).length : selectionEnd - selectionStart);

/** Moves the focus once the next repaint has made the element. */
export function focusSoon(id) {
  redraw();
  requestAnimationFrame(() => document.getElementById(id)?.focus());
}

/** A box that grows with its text. On one line it acts as an input does, unless the keyboard has no Shift to hold. */
export function textBox(props, text, set) {
  const onkeypress = (event) => {
    const addsLine = event.target.value.includes("\n") || matchMedia("(pointer: coarse)").matches;
    if (!isPlainEnter(event) || addsLine) return;
    event.preventDefault();
    event.target.form.requestSubmit();
  };
  // A word that is copied from a terminal often brings a line break along.
  const onpaste = (event) => {
    const { target } = event;
    const line = pasted(event).match(/^([^\r\n]+)\r?\n$/)?.[1];
    if (!line || target.value.includes("\n")) return;
    event.preventDefault();
    target.setRangeText(line, target.selectionStart, target.selectionEnd, "end");
    set(target.value);
  };
  return h("textarea.text", {
    rows: Math.min(text.split("\n").length, MOST_LINES),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    onkeypress,
    onpaste,
    ...props,
    live: { value: text },
    oninput: ({ target }) => set(target.value),
  });
}

export function checkbox(props, { raw }, set) {
  const oninput = ({ target }) => set({ raw: String(target.checked) });
  return h("input", { ...props, type: "checkbox", required: false, live: { checked: raw === "true" }, oninput });
}

/** A picker would hide a mask or a pasted text, so a plain input stands in for it until that has been emptied. */
function picker(spec, props, { raw, plain }, set) {
  // The two are separate elements, as an input that becomes a picker while it has the focus takes no keys.
  const swap = (text) => (set({ raw: text }), focusSoon(props.id));
  if (plain || (raw && !moments.isPickable(spec, raw))) {
    const oninput = ({ target }) => (target.value ? set({ raw: target.value, plain: true }) : swap(""));
    return h("input", { ...props, key: "plain", oninput, autocomplete: "off" });
  }
  const onpaste = (event) => (event.preventDefault(), swap(pasted(event).trim()));
  return h("input", { onpaste, ...props, ...moments.kindOf(spec).picker });
}

/** The control for one value. `none` is what a menu calls the lack of a choice, if it offers that. */
export function box(spec, props, entry, set, none) {
  const { raw } = entry;
  const edited = { live: { value: raw }, oninput: ({ target }) => set({ raw: target.value }) };
  const options = entries.optionsOf(spec);
  if (options) {
    const option = (value) => h("option", { value: JSON.stringify(value) }, spell(compact(value)) || '""');
    const menu = { ...props, ...edited, onchange: edited.oninput };
    return h("select", menu, none && h("option", { value: "" }, none), options.map(option));
  }
  if (entries.isNumber(spec)) {
    // A number field would hide a mask, or a pasted word.
    if (raw && !entries.isNumeral(raw)) return h("input", { ...props, ...edited, autocomplete: "off" });
    // A browser would round a bound past 2^53, so that one is left to the server.
    const [min, max] = [spec.minimum, spec.maximum].map((n) => (typeof n === "number" && Math.abs(n) < 2 ** 53 ? n : null));
    return h("input", { ...props, ...edited, min, max, type: "number", step: spec.type === "integer" ? 1 : "any" });
  }
  if (moments.kindOf(spec)) return picker(spec, { ...props, ...edited }, entry, set);
  if (spec.type === "string") return textBox(props, raw, (text) => set({ raw: text }));
  const placeholder = { array: "[ … ]", object: "{ … }" }[spec.type];
  const rows = Math.min(raw.split("\n").length + 1, MOST_LINES);
  return h("textarea.json", { ...props, ...edited, placeholder, rows, spellcheck: "false" });
}

export const rowId = (id, row) => (row ? `${id}:${row + 1}` : id);

/** A row for each item of a list, and at least one. `get` gives the entry as it is now, which may be newer than the view. */
export function rows(spec, { id, ...props }, label, get, set) {
  const item = entries.itemsOf(spec);
  const current = () => (get().raw.length ? get().raw : [{ raw: "" }]);
  const splice = (at, gone, added) => set({ raw: current().toSpliced(at, gone, ...added) });
  const add = (at) => (splice(at, 0, [{ raw: "" }]), focusSoon(rowId(id, at)));
  const remove = (at) => (splice(at, 1, []), focusSoon(rowId(id, Math.min(at, current().length - 1))));

  const onkeypress = (at) => (event) => {
    if (!isPlainEnter(event)) return;
    event.preventDefault();
    if (event.target.value === "") event.target.form.requestSubmit();
    else add(at + 1);
  };
  const onpaste = (at) => (event) => {
    const text = pasted(event);
    const added = entries.rowsIn(text, item);
    if (!added.length || (added[0].raw === text.trim() && !/[\r\n]/.test(text) && !moments.kindOf(item))) return;
    event.preventDefault();
    const kept = isAllSelected(event.target) ? 0 : 1;
    const raw = [...current().slice(0, at + kept), ...added, ...current().slice(at + 1)];
    set(raw.length > entries.MOST_ROWS ? asJSON(item, raw) : { raw });
    focusSoon(raw.length > entries.MOST_ROWS ? id : rowId(id, at + kept + added.length - 1));
  };
  const row = (entry, at) => {
    const name = `${label}, item ${at + 1}`;
    const typed = !entries.isJSON(item) && !entries.optionsOf(item) && { onkeypress: onkeypress(at), onpaste: onpaste(at) };
    const own = { ...props, ...typed, id: rowId(id, at), name: id, required: false, "aria-label": name };
    return h(
      "div.item",
      null,
      box(item, own, entry, (edited) => splice(at, 1, [edited]), "Choose…"),
      h("button.remove", { type: "button", "aria-label": `Remove ${name}`, onclick: () => remove(at) }, icon("close")),
    );
  };
  return h(
    "div.items",
    { role: "group", "aria-label": label },
    current().map(row),
    h("button.link.add", { type: "button", "aria-label": `Add an item to ${label}`, onclick: () => add(current().length) }, icon("plus"), "Add an item"),
  );
}

function asJSON(item, rows) {
  const value = (row) => {
    try {
      return entries.valueOf(item, row);
    } catch {
      return row.raw; // The server names the item that is wrong.
    }
  };
  return entries.entryOf({ type: "array" }, rows.filter((row) => !entries.isBlank(row)).map(value));
}
