// Links to runs, and a step's child runs.

import { h } from "./dom.js";

export const runLink = (run) => h("a.link", { href: `#/runs/${encodeURIComponent(run)}` }, h("code", null, run));

/** The runs that a step has started. One of a function, or of an earlier attempt, has no status here. */
export const childrenOf = ({ id, status, child, runs = [], items = [] }) =>
  [
    ...runs.map((run) => ({ step: id, run })),
    { step: id, run: child, status },
    ...items.map(({ child, status }, i) => ({ step: id, item: i + 1, run: child, status })),
  ].filter(({ run }) => run);
