// The preview of a rollback, which reaches down through child runs.

import { h } from "./dom.js";
import { runLink } from "./family.js";
import { placeName } from "./format.js";
import { mark } from "./icons.js";
import { list } from "./widgets.js";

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
