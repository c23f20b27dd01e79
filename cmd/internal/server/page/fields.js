// Form fields for a script's inputs, from their JSON Schema, or for an ask; and the values that they make.

import { h } from "./dom.js";
import { compact, parse } from "./json.js";

// What the form shows for a script that declares no inputs.
const FREE = { description: "A JSON object of named values for the run.", type: "object" };

/** Lists the fields for a script's inputs. */
export function inputsOf(schema) {
  if (!schema) return [{ name: "Context", spec: FREE, required: false }];
  return Object.entries(schema.properties ?? {})
    .filter(([name]) => name !== "trigger") // The server fills that one in.
    .map(([name, spec]) => ({ name, spec, required: schema.required?.includes(name) ?? false }))
    .sort((a, b) => b.required - a.required);
}

/** Lists the fields for an ask, whose `returns` is written as a script writes params. */
export function askedFor(returns) {
  const input = ([name, written]) => {
    const { type = "any", min, max, enum: options, ...rest } = typeof written === "string" ? { type: written } : written;
    const kind = type.replace(/\?$/, "");
    const base = kind.replace(/\[\]$/, "");
    const one = { type: base === "any" ? undefined : base.replace(/.*\]$/, "list"), enum: options };
    const spec = { ...rest, minimum: min, maximum: max, ...(base === kind ? one : { type: "array", items: one }) };
    return { name, spec, required: kind === type && rest.default === undefined };
  };
  return Object.entries(returns).map(input).sort((a, b) => b.required - a.required);
}

const optionsOf = (spec) => spec.enum ?? (spec.type === "boolean" ? [true, false] : null);
const isNumber = ({ type }) => type === "integer" || type === "number";

/** Says a field's limits in words. Browsers count characters and read patterns in their own way, so the server checks those. */
function limitsOf(spec) {
  const least = spec.minimum ?? spec.minLength ?? spec.minItems;
  const most = spec.maximum ?? spec.maxLength ?? spec.maxItems;
  const pattern = spec.pattern ?? spec.items?.pattern;
  const words = isNumber(spec) ? [] : ["length"];
  if (least !== undefined && most !== undefined) words.push(compact(least), "to", compact(most));
  else if (least !== undefined) words.push("at least", compact(least));
  else if (most !== undefined) words.push("at most", compact(most));
  return [words.length > 1 && words.join(" "), pattern && `matches /${pattern}/`];
}

export function field({ id, label, type, limits = [], hint, required }, control) {
  const notes = [type, ...limits, required && "required"].filter(Boolean).join(" · ");
  return h(
    "div.input",
    { key: id },
    h("label", { for: id }, label, h("span.muted", null, notes)),
    control({ id, name: id, required, "aria-describedby": hint && `${id}-hint` }),
    hint && h("p.muted", { id: `${id}-hint` }, hint),
  );
}

const idOf = (prefix, name) => `${prefix}-${encodeURIComponent(name)}`;

/** The fields of one form. Keep it for as long as the form is shown. */
export class Fields {
  #prefix;
  #inputs = [];

  /** The prefix tells apart the fields of several forms on one page. */
  constructor(prefix = "input") {
    this.#prefix = prefix;
  }

  view(inputs) {
    this.#inputs = inputs;
    return fields(inputs, this.#prefix);
  }

  /** Gives the values to send, or throws an error that names the field at fault. */
  values(form) {
    return valuesOf(this.#inputs, form, this.#prefix);
  }
}

function fields(inputs, prefix) {
  return inputs.map(({ name, spec, required }) => {
    const type = spec.type === "array" ? `list${spec.items?.type ? ` of ${spec.items.type}s` : ""}` : spec.type;
    const about = {
      id: idOf(prefix, name),
      label: name,
      type: !spec.enum && (type ?? "JSON"),
      limits: limitsOf(spec),
      hint: spec.description,
      required,
    };
    return field(about, (props) => control(spec, props));
  });
}

function control(spec, props) {
  const given = spec.default !== undefined;
  const options = optionsOf(spec);
  if (spec.type === "boolean" && (given || props.required)) {
    return h("input", { ...props, type: "checkbox", required: false, checked: spec.default === true });
  }
  if (options) {
    const option = (value) =>
      h("option", { value: JSON.stringify(value), selected: value === spec.default }, compact(value));
    const none = !given && h("option", { value: "" }, props.required ? "Choose…" : "Not set");
    return h("select", props, none, options.map(option));
  }
  const value = given ? compact(spec.default) : null;
  if (spec.type === "string") return h("input", { ...props, value, autocomplete: "off", spellcheck: "false" });
  if (isNumber(spec)) {
    // A browser would round a bound past 2^53, so that one is left to the server.
    const [min, max] = [spec.minimum, spec.maximum].map((n) => (typeof n === "number" && Math.abs(n) < 2 ** 53 ? String(n) : null));
    return h("input", { ...props, value, min, max, type: "number", step: spec.type === "integer" ? 1 : "any" });
  }
  const placeholder = { array: "[ … ]", object: "{ … }" }[spec.type];
  return h("textarea", { ...props, placeholder, rows: 2, spellcheck: "false" }, given && JSON.stringify(spec.default));
}

function valuesOf(inputs, form, prefix) {
  const entries = inputs.flatMap(({ name, spec }) => {
    const element = form.elements.namedItem(idOf(prefix, name));
    if (element.type === "checkbox") return [[name, element.checked]];
    if (element.value === "") return [];
    if (spec.type === "string" && !spec.enum) return [[name, element.value]];
    try {
      // A number field allows more than JSON does, such as ".5" and "007".
      const loose = element.type === "number" && !/^-?[1-9]\d*$/.test(element.value);
      return [[name, loose ? element.valueAsNumber : parse(element.value)]];
    } catch (error) {
      element.focus();
      throw new Error(`${name} is not valid JSON: ${error.message}`, { cause: error });
    }
  });
  return Object.fromEntries(entries);
}
