// The graph of a run's steps, or of a plan's. It is one stop for Tab; arrow keys move within it.

import { h, lazy, redraw } from "./dom.js";
import { action, capital, count, took } from "./format.js";
import { mark } from "./icons.js";
import { layout, middle } from "./layout.js";
import { layered } from "./links.js";
import { idCutter, stepName } from "./names.js";
import { failedItems, failedUndos, hasTrouble } from "./steps.js";

/** No more steps than this are drawn at a time. */
export const MOST_STEPS = 2000;

export class Graph {
  #width = 0;
  #inputs = [];
  #drawing = null;
  #scroller = null;
  #revealed = null;
  #visit = 0;
  #scrolledTo = 0;

  /** A run's steps have their `key` and `plan`; a preview's are all of `plans[0]`. `visit` counts the reader's choices. */
  view({ steps, plans, selected, visit = 0, select }) {
    const shown = steps.slice(0, MOST_STEPS).map((step) => (step.key ? step : { ...step, key: step.id, plan: plans[0] }));
    const drawing = this.#width > 0 && this.#draw(shown, plans);
    if (drawing) this.#reveal(drawing.boxes.get(selected), visit);
    return [
      h(
        "div.graph",
        { mounted: (element) => this.#measure(element) },
        drawing && this.#canvas(drawing, new Map(shown.map((step) => [step.key, step])), selected, select),
      ),
      shown.length < steps.length && h("p.note", null, `The first ${count(MOST_STEPS, "step")} are drawn.`),
    ];
  }

  #measure(element) {
    this.#scroller = element;
    const observer = new ResizeObserver(() => {
      this.#width = element.clientWidth || this.#width;
      redraw();
    });
    observer.observe(element);
    return () => observer.disconnect();
  }

  // Statuses change all the time and the shape seldom, so the layout is kept until it must change.
  #draw(steps, plans) {
    const shape = steps.map(({ key, section, status }) => [key, section, status === "dropped"]);
    const inputs = [this.#width, plans.at(-1), JSON.stringify(shape)];
    if (inputs.some((input, i) => input !== this.#inputs[i])) {
      this.#inputs = inputs;
      this.#drawing = { ...layout(layered(steps), this.#width), cut: idCutter(steps) };
    }
    return this.#drawing;
  }

  #canvas({ height, boxes, rows, frames, titles, edges, cut }, steps, selected, select) {
    const stop = boxes.get(selected) ?? rows[0]?.[0];
    const edge = ({ d, kind, ends }) => h("path", { d, class: ends.has(selected) ? `${kind} lit` : kind });
    const frame = (f) => h("rect", { x: f.x, y: f.y, width: Math.max(f.w, 0), height: f.h, rx: 12 });
    return h(
      "div.canvas",
      { vars: { h: height }, role: "listbox", "aria-label": "Steps", onkeydown: (e) => this.#move(e) },
      lazy("links", [edges, selected], () => h("svg", { "aria-hidden": true }, frames.map(frame), edges.map(edge))),
      titles.map(({ title, y }) => h("p.section", { "aria-hidden": true, vars: { y } }, h("span", null, title))),
      rows.flat().map((box) => node(steps.get(box.key), box, { selected: box.key === selected, stop: box === stop, cut, select })),
    );
  }

  // Scrolls the graph, but not the page, to the selected step. Once the reader has scrolled, it no
  // longer follows the run, and moves only to a step that they choose.
  #reveal(box, visit) {
    const asked = visit !== this.#visit;
    if (!box || (box === this.#revealed && !asked)) return;
    this.#revealed = box;
    this.#visit = visit;
    queueMicrotask(() => {
      const { scrollTop, clientHeight } = this.#scroller;
      const inSight = box.y >= scrollTop && box.y + box.h <= scrollTop + clientHeight;
      if (inSight || (!asked && scrollTop !== this.#scrolledTo)) return;
      this.#scroller.scrollTop = box.y - clientHeight / 2;
      this.#scrolledTo = this.#scroller.scrollTop;
    });
  }

  #move(event) {
    const { rows } = this.#drawing;
    const order = rows.flat();
    const elements = [...event.currentTarget.querySelectorAll(".node")];
    const at = elements.indexOf(event.target);
    if (at < 0 || event.altKey || event.metaKey) return;
    const away = (box) => Math.abs(middle(box) - middle(order[at]));
    const down = (n) => {
      const row = rows[Math.max(0, Math.min(rows.length - 1, order[at].row + n))];
      return order.indexOf(row.reduce((a, b) => (away(b) < away(a) ? b : a)));
    };
    const to = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: down(-1),
      ArrowDown: down(1),
      PageUp: down(-8),
      PageDown: down(8),
      Home: 0,
      End: order.length - 1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    elements[to]?.focus();
  }
}

function node(step, box, { selected, stop, cut, select }) {
  const status = step.undoing ? "running" : step.status;
  const note = caption(step);
  const trouble = hasTrouble(step);
  return lazy(step.key, [box, status, note, trouble, selected, stop], () =>
    h(
      "div.node",
      {
        role: "option",
        class: trouble && "trouble",
        title: step.id,
        tabindex: stop ? 0 : -1,
        "aria-label": [step.id, step.undoing ? "undoing" : step.status, step.section].filter(Boolean).join(", "),
        "aria-selected": selected,
        "data-status": status,
        vars: { x: box.x, y: box.y, w: box.w, h: box.h },
        onfocus: () => select(step.key),
      },
      mark(status),
      stepName(cut(step.id)),
      h("span.caption", null, note),
    ),
  );
}

const WAITING = {
  plan: "Needs approval",
  tool: "Needs approval",
  ask: "Needs a reply",
  sleep: "Sleeps",
  signal: "Waits for a signal",
  poll: "Not ready yet",
  lock: "Waits for a lock",
  child: "Waits for its child",
};

function caption(step) {
  const { status, spec = {}, items, attempts } = step;
  if (step.undoing) return "Undoing";
  if (status === "pending") return (step.change === "new" ? "New · " : "") + ((spec.description ?? action(spec, step.resolve)).slice(0, 80) || "Pending");
  if (status === "waiting") return WAITING[step.wait.kind];
  const done = items?.filter((item) => item.status === "completed").length;
  const timed = ["running", "completed", "failed"].includes(status);
  const notes = [
    failedUndos(step) > 0 && "Undo failed",
    failedItems(step) > 0 && `${failedItems(step)} failed`,
    step.final && "Finally",
    status === "failed" && spec.optional && "Optional",
    step.change === "kept" && "Kept",
    timed ? took(step) : capital(status),
    timed && items && `${done}/${items.length}`,
    timed && attempts > 1 && `${attempts} tries`,
  ];
  return notes.filter(Boolean).join(" · ");
}
