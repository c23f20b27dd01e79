// The sleeps, signals and polls that a run waits for. None of them wants a person.

import { h } from "./dom.js";
import { spell, stamp } from "./format.js";
import { mark } from "./icons.js";
import { card, list, when } from "./widgets.js";

const TEXTS = {
  sleep: ({ expires }) => ["Sleeps until ", stamp(expires), ", ", when(expires)],
  signal: ({ signal, expires }) => ["Waits for the signal ", h("code", null, spell(signal)), givesUp(expires)],
  poll: ({ next, expires }) => ["Not ready yet", next && [" · next try at ", stamp(next)], givesUp(expires)],
};

const givesUp = (expires) => expires && [" · gives up ", when(expires)];

export function waits({ waiting = [] }) {
  const open = waiting.filter(({ kind }) => kind in TEXTS);
  const row = (wait) =>
    h(
      "li",
      { key: `${wait.step} ${wait.item}` },
      h("div.line", null, mark("waiting"), h("strong.name", null, wait.item ? `${wait.step} #${wait.item}` : wait.step)),
      h("p.muted", null, TEXTS[wait.kind](wait)),
    );
  return open.length > 0 && card("Waiting for", null, h("div.parts", null, list("waits", open, row, 5)));
}
