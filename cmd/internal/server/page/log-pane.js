// The scrolling part of a log. It draws only the rows around the reader's place, and moves that window as they scroll.

import { h, lazy } from "./dom.js";
import { clock, stamp } from "./format.js";
import { lookOf, PLAIN } from "./pens.js";
import { sliceRuns } from "./terminal.js";

const REACH = 40_000; // The weight of the rows that are drawn on each side.
const NEAR_EDGE = 600;
const MOST_MARKS = 300; // In one row.

export class Pane {
  /** The id of the row that the window is around, or null while it stays at the end. */
  #anchor = null;
  #element = null;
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
        tabindex: 0,
        role: "group",
        "aria-label": "Lines",
        vars: lookOf(PLAIN).vars,
        mounted: (element) => this.#mounted(element),
        onscroll: () => this.#scrolled(),
        onkeydown: (event) => this.#jump(event, rows),
      },
      this.#drawn.map((row) => (row.title ? heading(row) : lines(row, search))),
      h("span", { key: this.#paints++, mounted: (marker) => this.#settle(marker.parentElement) }),
    );
  }

  #mounted(element) {
    const resizes = new ResizeObserver(() => this.#settle(element));
    resizes.observe(element);
    return () => resizes.disconnect();
  }

  // The browser would go only to the ends of the window.
  #jump(event, rows) {
    if (event.key === "Home") this.show(rows[0]);
    else if (event.key === "End") this.toEnd();
    else return;
    event.preventDefault();
  }

  #scrolled() {
    const { scrollTop, scrollHeight, clientHeight, children } = this.#element;
    if (scrollTop === this.#scrolledTo || this.#aim !== null) return; // It was not the reader.
    this.#scrolledTo = scrollTop;
    const below = scrollHeight - scrollTop - clientHeight;
    if (below < 4 && !this.#hasLater) return this.toEnd();
    const { id } = this.#hold(scrollTop, children);
    const nearEdge = (this.#hasEarlier && scrollTop < NEAR_EDGE) || (this.#hasLater && below < NEAR_EDGE);
    if (this.isAtEnd || nearEdge) this.#anchor = id;
  }

  #hold(scrollTop, children) {
    const at = Math.max(0, this.#drawn.findLastIndex((_, i) => children[i].offsetTop <= scrollTop));
    return (this.#held = { id: this.#drawn[at].id, top: children[at].offsetTop });
  }

  // This follows each paint.
  #settle(element) {
    const find = (id) => element.children[this.#drawn.findIndex((row) => row.id === id)];
    const isNew = element !== this.#element;
    this.#element = element;
    if (this.isAtEnd) {
      element.scrollTop = element.scrollHeight;
    } else if (this.#aim !== null) {
      const row = find(this.#aim);
      const target = row.querySelector(".current") ?? row;
      element.scrollTop = target.offsetTop - element.clientHeight / 2;
    } else if (find(this.#held?.id)) {
      const { offsetTop } = find(this.#held.id);
      if (isNew) element.scrollTop = offsetTop;
      else if (offsetTop !== this.#held.top) element.scrollTop += offsetTop - this.#held.top;
    }
    this.#aim = null;
    this.#scrolledTo = element.scrollTop;
    this.#hold(element.scrollTop, element.children);
  }
}

const heading = ({ id, title, began }) =>
  lazy(id, [title], () => h("h4", null, h("span", null, title), h("time", { title: stamp(began) }, clock(began))));

function lines(row, search) {
  const nth = search.current?.row === row ? search.current.nth : -1;
  return lazy(row.id, [row.version, search, nth], () =>
    h("pre", { "data-kind": row.kind, "data-label": row.label || null }, marked(row, search, nth)),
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
