// The scrolling part of a log. It draws only the rows around the reader's place, and moves that window as they scroll.

import { h, lazy } from "./dom.js";
import { clock, stamp } from "./format.js";
import { lookOf, PLAIN } from "./pens.js";
import { sliceRuns } from "./terminal.js";

const REACH = 40_000; // The weight of the rows that are drawn on each side.
const NEAR_EDGE = 600;
const MOST_MARKS = 300; // In one row.

export class Pane {
  static #made = 0;
  #key = Pane.#made++;
  /** The id of the row that the window is around, or null while it stays at the end. */
  #anchor = null;
  #width = 0;
  #drawn = [];
  #hasEarlier = false;
  #hasLater = false;
  /** A row in view, and how far it is from the top of the window. Rows that come or go above it must not move it. */
  #held = null;
  #aim = null;
  #scrolledTo = 0;
  #paints = 0;

  get isAtEnd() {
    return this.#anchor === null;
  }

  toEnd() {
    this.#anchor = this.#aim = null;
  }

  /** Brings a row into view, or the current match in it. */
  show({ id }) {
    this.#anchor = this.#aim = id;
  }

  view(rows, search) {
    let at = this.isAtEnd ? -1 : rows.findIndex(({ id }) => id === this.#anchor);
    if (at < 0) [at, this.#anchor] = [rows.length - 1, null];
    let [from, to] = [at, at + 1];
    for (let weight = 0; from > 0 && weight < REACH; ) weight += rows[--from].weight;
    for (let weight = 0; to < rows.length && weight < REACH; ) weight += rows[to++].weight;
    this.#drawn = rows.slice(from, to);
    [this.#hasEarlier, this.#hasLater] = [from > 0, to < rows.length];
    return h(
      "div.pane",
      {
        key: this.#key,
        tabindex: 0,
        role: "group",
        "aria-label": "Lines",
        vars: lookOf(PLAIN).vars,
        mounted: (element) => this.#mounted(element),
        onscroll: ({ target }) => this.#scrolled(target),
        onkeydown: (event) => this.#jump(event, rows),
      },
      this.#drawn.map((row) => (row.title ? heading(row) : lines(row, search))),
      h("span", { key: this.#paints++, mounted: (marker) => this.#settle(marker.parentElement) }),
    );
  }

  #mounted(element) {
    const resizes = new ResizeObserver(() => this.#settle(element));
    resizes.observe(element);
    return () => (resizes.disconnect(), (this.#width = 0));
  }

  // The browser would go only to the ends of the window.
  #jump(event, rows) {
    if (event.key === "Home") this.show(rows[0]);
    else if (event.key === "End") this.toEnd();
    else return;
    event.preventDefault();
  }

  #scrolled({ scrollTop, scrollHeight, clientHeight, offsetWidth, children }) {
    if (scrollTop === this.#scrolledTo || offsetWidth !== this.#width || this.#aim !== null) return; // It was not the reader.
    const below = scrollHeight - scrollTop - clientHeight;
    this.#hold(scrollTop, children);
    const nearEdge = (this.#hasEarlier && scrollTop < NEAR_EDGE) || (this.#hasLater && below < NEAR_EDGE);
    if (below < 4 && !this.#hasLater) this.toEnd();
    else if (this.isAtEnd || nearEdge) this.#anchor = this.#held.id;
  }

  #hold(scrollTop, children) {
    const at = Math.max(0, this.#drawn.findLastIndex((_, i) => children[i].offsetTop <= scrollTop));
    const { offsetTop, offsetHeight } = children[at];
    this.#held = { id: this.#drawn[at].id, top: offsetTop, share: (scrollTop - offsetTop) / (offsetHeight || 1) };
    this.#scrolledTo = scrollTop;
  }

  // This follows each paint, and each change of size.
  #settle(element) {
    if (!element.offsetWidth) return; // Its dialog has yet to open.
    const find = (id) => element.children[this.#drawn.findIndex((row) => row.id === id)];
    const [aim, held] = [find(this.#aim), find(this.#held?.id)];
    if (this.isAtEnd) {
      element.scrollTop = element.scrollHeight;
    } else if (aim) {
      element.scrollTop = (aim.querySelector(".current") ?? aim).offsetTop - element.clientHeight / 2;
    } else if (held && element.offsetWidth !== this.#width) {
      element.scrollTop = held.offsetTop + this.#held.share * held.offsetHeight; // Its lines have been wrapped anew.
    } else if (held && held.offsetTop !== this.#held.top) {
      element.scrollTop += held.offsetTop - this.#held.top;
    }
    this.#aim = null;
    this.#width = element.offsetWidth;
    this.#hold(element.scrollTop, element.children);
  }
}

const heading = ({ id, title, began }) =>
  lazy(id, [title], () => h("h4", null, h("span", null, title), h("time", { title: stamp(began) }, clock(began))));

function lines(row, search) {
  const nth = search.current?.row === row ? search.current.nth : -1;
  return lazy(row.id, [row.version, search, nth], () =>
    h("pre", { class: row.tool && "inner", "data-kind": row.kind, "data-label": row.label || null }, marked(row, search, nth)),
  );
}

const drawRuns = (runs) => runs.map(({ text, pen }) => (pen === PLAIN ? text : h("span", lookOf(pen), text)));

function marked(row, search, nth) {
  const { runs, text } = row;
  const parts = [];
  let at = 0;
  search.startsIn(row).forEach((start, i) => {
    if (Math.abs(i - nth) > MOST_MARKS) return;
    parts.push(drawRuns(sliceRuns(runs, at, start)));
    at = start + search.text.length;
    parts.push(h("mark", { class: i === nth && "current" }, text.slice(start, at)));
  });
  return [parts, drawRuns(sliceRuns(runs, at))];
}
