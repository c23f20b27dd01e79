// The sleeps, signals, polls, locks and child runs that a run waits for. None of them wants a person.

import { h } from "./dom.js";
import { runLink } from "./family.js";
import { placeName, spell, stamp } from "./format.js";
import { mark } from "./icons.js";
import { card, list, when } from "./widgets.js";

const TEXTS = {
  sleep: ({ expires }) => ["Sleeps until ", stamp(expires), ", ", when(expires)],
  signal: ({ signal, expires }) => ["Waits for the signal ", h("code", null, spell(signal)), givesUp(expires)],
  poll: ({ next, expires }) => ["Not ready yet", next && [" · next try at ", stamp(next)], givesUp(expires)],
  lock: ({ lock, expires }) => ["Waits for the lock ", h("code", null, spell(lock)), givesUp(expires)],
  child: ({ child }) => ["Waits for the child run ", runLink(child)],
};

const givesUp = (expires) => expires && [" · gives up ", when(expires)];

export function waits({ waiting = [] }) {
  const open = waiting.filter(({ kind }) => kind in TEXTS);
  const row = (wait) =>
    h(
      "li",
      { key: `${wait.step} ${wait.item}` },
      h("div.line", null, mark("waiting"), h("strong.name", null, placeName(wait))),
      h("p.muted", null, TEXTS[wait.kind](wait)),
    );
  return open.length > 0 && card("Waiting for", null, h("div.parts", null, list("waits", open, row, 5)));
}
