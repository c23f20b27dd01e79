// Links to runs, a step's child runs, and the preview of a rollback, which reaches down through them.

import { h } from "./dom.js";
import { placeName } from "./format.js";
import { mark } from "./icons.js";
import { list } from "./widgets.js";

export const runLink = (run) => h("a.link", { href: `#/runs/${encodeURIComponent(run)}` }, h("code", null, run));

/** The runs that a step has started. One of a function, or of an earlier attempt, has no status here. */
export const childrenOf = ({ id, status, child, runs = [], items = [] }) =>
  [
    ...runs.map((run) => ({ step: id, run })),
    { step: id, run: child, status },
    ...items.map(({ child, status }, i) => ({ step: id, item: i + 1, run: child, status })),
  ].filter(({ run }) => run);

export function rollbackPreview({ run, undo = [], kept = [], error }) {
  const row = (status, fate) => (work) =>
    h(
      "li",
      null,
      h("div.line", null, mark(status), h("span.name", null, placeName(work)), work.child && runLink(work.child), h("span.muted", null, fate)),
      work.preview && h("div.nested", null, rollbackPreview(work.preview)),
    );
  return [
    error && h("p.muted", null, error),
    undo.length > 0 && list(`${run} to undo`, undo, row("compensated", "Will be undone"), 10),
    kept.length > 0 && list(`${run} kept`, kept, row("interrupted", "Has no undo"), 10),
  ];
}
