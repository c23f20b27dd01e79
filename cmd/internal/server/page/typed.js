// A field of a dialog, which keeps what has been typed in it.

import { h } from "./dom.js";
import { parse } from "./json.js";

export class Typed {
  value = "";

  constructor(name, label) {
    Object.assign(this, { name, label });
  }

  /** The tag is "input" or "textarea". */
  view(tag, { note, hint, ...props } = {}) {
    const id = `errand-${this.name}`;
    const oninput = (event) => (this.value = event.target.value);
    const describedBy = hint && `${id}-hint`;
    // A date that is half typed has the value "", so `live` would wipe it.
    const mounted = (element) => void (element.value = this.value);
    return h(
      "div.input",
      { key: id },
      h("label", { for: id }, this.label, note && h("span.muted", null, note)),
      h(tag, { id, name: this.name, autocomplete: "off", "aria-describedby": describedBy, oninput, mounted, ...props }),
      hint && h("p.muted", { id: describedBy }, hint),
    );
  }

  jsonView(hint) {
    return this.view("textarea", { note: "JSON · optional", hint, rows: 3, spellcheck: "false" });
  }

  /** It is undefined if the field is blank. */
  get text() {
    return this.value.trim() || undefined;
  }

  /** It is undefined if the field is blank. The error names the field. */
  get json() {
    try {
      const value = this.text && parse(this.text);
      JSON.stringify(value, refuseInfinity);
      return value;
    } catch (error) {
      throw new Error(`${this.label} is not valid JSON, where text goes in "double quotes": ${error.message}`, { cause: error });
    }
  }
}

function refuseInfinity(_, value) {
  if (value === Infinity || value === -Infinity) throw new Error("a number is too large");
  return value;
}
