// Form fields for a script's inputs, from their JSON Schema, or for an ask; and the values that they make.
// A field that has not been touched sends nothing, so its default arrives as the script has it, secrets and all.

import { box, checkbox, focusSoon, rowId, rows } from "./boxes.js";
import { carry, quoted, refill } from "./carry.js";
import { h } from "./dom.js";
import * as entries from "./entries.js";
import { hasDefault, isBlank, maskIn } from "./entries.js";
import { compact } from "./json.js";
import * as moments from "./moments.js";

// What the form shows for a script that declares no inputs.
const FREE = { description: "A JSON object of named values for the run.", type: "object" };

/** Lists the fields for a script's inputs. The one that a trigger fills in is left out, unless it is asked for. */
export function inputsOf(schema, withTrigger = false) {
  if (!schema) return [{ name: "Context", spec: FREE, required: false }];
  return Object.entries(schema.properties ?? {})
    .filter(([name]) => name !== "trigger" || withTrigger)
    .map(([name, spec]) => ({ name, spec, required: schema.required?.includes(name) ?? false }))
    .sort((a, b) => b.required - a.required);
}

/** Lists the fields for an ask, whose `returns` is written as a script writes params. */
export function askedFor(returns) {
  const input = ([name, written]) => {
    const { type = "any", min, max, enum: options, ...rest } = typeof written === "string" ? { type: written } : written;
    const kind = type.replace(/\?$/, "");
    const base = kind.replace(/\[\]$/, "");
    const one = { type: base === "any" ? undefined : base.replace(/.*\]$/, "list"), enum: options, ...moments.specOf(base) };
    const spec = { ...rest, minimum: min, maximum: max, ...(base === kind ? one : { type: "array", items: one }) };
    return { name, spec, required: kind === type && rest.default === undefined };
  };
  return Object.entries(returns).map(input).sort((a, b) => b.required - a.required);
}

/** Says a field's limits in words. Browsers count characters and read patterns in their own way, so the server checks those. */
function limitsOf(spec) {
  const [least, most] = entries.boundsOf(spec);
  const pattern = spec.pattern ?? spec.items?.pattern;
  const words = entries.isNumber(spec) ? [] : ["length"];
  if (least !== undefined && most !== undefined) words.push(compact(least), "to", compact(most));
  else if (least !== undefined) words.push("at least", compact(least));
  else if (most !== undefined) words.push("at most", compact(most));
  return [words.length > 1 && words.join(" "), pattern && `matches /${pattern}/`];
}

function typeOf(spec) {
  const { type, items, enum: options } = spec;
  const named = (one, ending = "") => `${moments.kindOf(one)?.name ?? one.type}${ending}${moments.zoneNote(one)}`;
  if (type === "array") return `list${items?.type && !items.enum ? ` of ${named(items, "s")}` : ""}`;
  return !options && (type ? named(spec) : "JSON");
}

/** Lays out a control under its label. `state` says what will become of what it holds. */
export function field({ id, label, type, limits = [], hint, state, required }, control) {
  const notes = [type, ...limits, required && "required"].filter(Boolean).join(" · ");
  const described = [hint && `${id}:hint`, state && `${id}:state`].filter(Boolean).join(" ");
  return h(
    "div.input",
    { key: id },
    h("label", { for: id }, label, h("span.muted", null, notes)),
    control({ id, name: id, required, "aria-describedby": described || null }),
    hint && h("p.muted", { id: `${id}:hint` }, hint),
    state && h("p.muted.state", { id: `${id}:state` }, state),
  );
}

export const maskWarning = (mask) => h("span.warning", null, `${mask} only stands for a secret. Type the value in its place.`);
export const maskError = (name, mask) => new Error(`${name} has ${mask}, which is not the secret itself. Type the value in its place.`);

/** The fields of one form. Keep it for as long as the form is shown. */
export class Fields {
  #prefix;
  #onedit;
  #inputs = [];
  /** The entries of the fields that have been touched, by name. */
  #touched = new Map();

  /** The prefix tells apart the fields of several forms on one page. */
  constructor(prefix = "input", onedit = () => {}) {
    this.#prefix = prefix;
    this.#onedit = onedit;
  }

  /** Starts afresh, with these inputs. */
  reset(inputs) {
    this.#inputs = inputs;
    this.#touched.clear();
  }

  /** Takes the place of the inputs with others, keeps what still fits, and says in sentences what has changed. */
  follow(inputs) {
    const notes = entries.same(inputs, this.#inputs) ? [] : carry(this.#touched, this.#inputs, inputs);
    this.#inputs = inputs;
    return notes;
  }

  /** Fills in the values of an earlier run, and says in sentences what does not fit. */
  fill(values, defaulted) {
    return refill(this.#touched, this.#inputs, values, defaulted);
  }

  view(inputs = this.#inputs) {
    if (this.#touched.size) this.follow(inputs);
    this.#inputs = inputs;
    const hasText = inputs.some(({ spec }) => entries.isText(spec));
    return [inputs.map((input) => this.#field(input)), hasText && h("p.muted.keys", null, "Shift+Enter starts a new line.")];
  }

  /** Gives the values to send, or moves to the field at fault and throws an error that names it. */
  values() {
    const values = this.#inputs.map((input) => {
      try {
        return [input.name, this.#value(input)];
      } catch (error) {
        focusSoon(rowId(this.#id(input), error.row));
        throw error;
      }
    });
    return Object.fromEntries(values.filter(([, value]) => value !== undefined));
  }

  #id({ name }) {
    return `${this.#prefix}-${encodeURIComponent(name)}`;
  }

  #entry({ name, spec }) {
    return this.#touched.get(name) ?? (hasDefault(spec) ? entries.entryOf(spec, spec.default) : entries.blank(spec));
  }

  #set({ name, spec }, entry) {
    // An edit that is taken back must not turn a default into its mask.
    const restored = entry && maskIn(spec.default) && entries.same(textOf(entry), textOf(entries.entryOf(spec, spec.default)));
    if (entry && !restored) this.#touched.set(name, entry);
    else this.#touched.delete(name);
    this.#onedit();
  }

  #value(input) {
    const { name, spec, required } = input;
    const entry = this.#entry(input);
    if (hasDefault(spec) && !this.#touched.has(name)) return undefined;
    if (entry.cleared && hasDefault(spec)) throw new Error(`${name} has been cleared. Give it a value, or use the default.`);
    if (isBlank(entry)) return required && spec.type === "boolean" ? false : emptyValue(input, entry);
    if (maskIn(entry)) throw maskError(name, maskIn(entry));
    try {
      return entries.valueOf(spec, entry);
    } catch (error) {
      throw Object.assign(new Error(`${name} ${error.message}`, { cause: error }), { row: error.row });
    }
  }

  #field(input) {
    const { name, spec, required } = input;
    const entry = this.#entry(input);
    const set = (edited) => this.#set(input, edited);
    const control = (props) => {
      if (Array.isArray(entry.raw)) return rows(spec, props, name, () => this.#entry(input), set);
      if (spec.type === "boolean" && !entry.cleared && (hasDefault(spec) || required)) return checkbox(props, entry, set);
      const none = hasDefault(spec) ? entry.cleared && "Choose…" : required ? "Choose…" : "Not set";
      return box(spec, { ...props, required: required && !("value" in entry) }, entry, set, none);
    };
    const defaulted = hasDefault(spec) && !this.#touched.has(name);
    const limits = [...limitsOf(spec), defaulted && "uses the default"];
    const state = defaulted ? maskIn(spec.default) && "The run gets the secret itself." : this.#state(input, entry);
    return field({ id: this.#id(input), label: name, type: typeOf(spec), limits, hint: spec.description, state, required }, control);
  }

  #state(input, entry) {
    const { spec } = input;
    const warning = maskIn(entry) && maskWarning(maskIn(entry));
    if (!hasDefault(spec) || entries.same(textOf(entry), textOf(entries.entryOf(spec, spec.default))) && !warning) return warning;
    const empty = isBlank(entry) || entry.raw.length === 0;
    if (isBlank(entry) && !entry.cleared && emptyValue(input, entry) === undefined) {
      return `Empty, so it uses the default, ${quoted(spec.default)}.`;
    }
    const onclick = () => (this.#set(input, null), focusSoon(this.#id(input)));
    return [
      warning || (entry.cleared ? h("span.warning", null, "Cleared.") : empty && "It is sent empty."),
      " ",
      h("button.link", { type: "button", onclick }, `Use the default, ${quoted(spec.default)}`),
    ];
  }
}

const textOf = ({ raw }) => (Array.isArray(raw) ? raw.map(textOf) : raw);

/** Only a text and a list can be empty. They are sent so where leaving them out would mean something else. */
function emptyValue({ spec, required }, { raw }) {
  if (!required && !hasDefault(spec)) return undefined;
  return Array.isArray(raw) ? [] : entries.isText(spec) ? "" : undefined;
}
