// A run's family: the runs above it, and the tree of those below, with what has failed or needs a person first.

import { arrows, h, lazy } from "./dom.js";
import { childrenOf } from "./family.js";
import { count, placeName, spell, took, uncoloured } from "./format.js";
import { icon, mark, shownStatus, statusLabel } from "./icons.js";
import { Reading } from "./reading.js";
import { card, problem } from "./widgets.js";

const FEW = 10;
const PAGE = 100;
const SMALL_FAMILY = 30; // It is shown with every branch open.
const AGE_ONCE_ENDED = 15_000; // A failed child may yet be resumed.

const failuresIn = (run) => (run.failed_optional ?? 0) + (run.failed_items ?? 0);
const hasFailed = ({ status }) => status === "failed" || status === "rejected";

const URGENT = 2;
const rankOf = (run) => (run.attention ? 0 : hasFailed(run) ? 1 : failuresIn(run) ? URGENT : run.ended ? 4 : 3);

export class Tree {
  #reading;
  #readFor = null;
  #parents = null;
  #search = "";
  /** By run, whether the reader has opened its branch, and how many of its children they have asked for. */
  #opened = new Map();
  #asked = new Map();
  #stop = null;
  /** The first of the runs that the reader has just asked for, which takes the focus. */
  #firstNew = null;
  #changes = 0;

  constructor(id) {
    this.#reading = new Reading(`/runs/${encodeURIComponent(id)}/family`);
  }

  /** Gives the child of this run that a descendant is under, or is. Until the family has been read, it takes it for a child. */
  branchOf = (run) => {
    const descendants = this.#reading.value?.descendants ?? [];
    if (this.#parents?.of !== descendants) this.#parents = { of: descendants, byRun: new Map(descendants.map((d) => [d.run, d.parent])) };
    const { byRun } = this.#parents;
    return byRun.has(byRun.get(run)) ? this.branchOf(byRun.get(run)) : run;
  };

  view(result) {
    const { run, parent, status, attention, steps = [] } = result;
    if (!parent && !steps.some((step) => step.child || step.runs || step.items?.some(({ child }) => child))) return null;
    const standing = `${status} ${attention}`;
    if (this.#readFor !== standing) this.#reading.expire();
    this.#readFor = standing;
    const { value, error } = this.#reading;
    const settled = value && [result, ...value.ancestors, ...value.descendants].every(({ ended }) => ended);
    this.#reading.current(settled ? AGE_ONCE_ENDED : undefined);
    return lazy(`family of ${run}`, [value, error, result, this.#changes], () => this.#card(result, value, error));
  }

  #card(result, family, error) {
    const { ancestors = [], descendants = [], more } = family ?? {};
    const above = ancestors.length ? [...ancestors, result].map((run, depth) => ({ run, depth, own: run === result })) : [];
    const branches = grow(result, descendants, this.#search.trim().toLowerCase());
    const rows = [...above, ...this.#rows(result.run, branches, above.length, descendants.length <= SMALL_FAMILY)];
    const stops = rows.filter(({ own }) => !own).map(keyOf);
    const stop = stops.includes(this.#stop) ? this.#stop : stops[0];
    const search = { type: "search", "aria-label": "Find a child run", placeholder: "Find by goal, step, id, status or error" };
    return card(
      result.parent ? "Family" : "Child runs",
      tally(descendants),
      h(
        "div.parts",
        null,
        problem(error),
        !family && !error && h("p.muted", null, "Loading…"),
        descendants.length > FEW && h("input", { ...search, oninput: ({ target }) => this.#change(() => (this.#search = target.value)) }),
        rows.length > 0 && h("ol.tree", { onkeydown: arrows("[data-stop]") }, rows.map((row) => this.#row(row, keyOf(row) === stop))),
        family && !branches.length && this.#search.trim() && h("p.muted", null, "No child run matches."),
        family && !rows.length && !descendants.length && h("p.muted", null, "Its relatives have been removed, or are not for this token."),
        more && h("p.muted", null, "This family is too large to list whole. The page of a child has the runs below it."),
      ),
    );
  }

  #change(make) {
    make();
    this.#changes++;
  }

  #rows(parent, branches, depth, allOpen) {
    const urgent = branches.filter(({ rank }) => rank <= URGENT).length;
    const most = Math.max(this.#asked.get(parent) ?? 0, FEW, Math.min(urgent, PAGE));
    const rows = branches.slice(0, most).flatMap((branch) => {
      const { run, below } = branch;
      const open = below.length > 0 && (this.#opened.get(run.run) ?? (allOpen || this.#search.trim() !== "" || below[0].rank <= URGENT));
      return [{ ...branch, depth, open }, ...(open ? this.#rows(run.run, below, depth + 1, allOpen) : [])];
    });
    return branches.length > most ? [...rows, { parent, depth, most, rest: branches.slice(most) }] : rows;
  }

  #row(row, isStop) {
    const { run, depth, own, place, below = [], open, rest } = row;
    const key = keyOf(row);
    const item = (...parts) => h("li", { key, "aria-level": depth + 1, vars: { depth } }, parts);
    const stop = { "data-stop": true, tabindex: isStop ? 0 : -1, onfocus: () => this.#change(() => (this.#stop = key)) };
    if (rest) {
      const label = rest.length > PAGE ? `Show ${PAGE} more of ${rest.length.toLocaleString("en")}` : `Show ${rest.length} more`;
      const onclick = () => this.#change(() => ((this.#firstNew = rest[0].run.run), this.#asked.set(row.parent, row.most + PAGE)));
      return item(h("button.more", { ...stop, type: "button", onclick }, label));
    }
    const fold = (open) => this.#change(() => this.#opened.set(run.run, open));
    const onkeydown = ({ key }) => below.length && /^Arrow(Left|Right)$/.test(key) && fold(key === "ArrowRight");
    const mounted = (element) => {
      if (key !== this.#firstNew) return;
      this.#firstNew = null;
      element.focus();
    };
    const link = { ...stop, mounted, href: `#/runs/${encodeURIComponent(run.run)}`, "aria-expanded": below.length ? open : null, onkeydown };
    const notes = [own && "This run", place, below.length > 0 && count(below.length, "child run"), failuresIn(run) > 0 && count(failuresIn(run), "failure"), run.ended && took(run)];
    return item(
      below.length > 0 &&
        h("button.fold", { type: "button", tabindex: -1, "aria-label": `Child runs of ${run.run}`, "aria-expanded": open, onclick: () => fold(!open) }, icon("back")),
      h(
        own ? "div.relative" : "a.relative",
        own ? { "aria-current": "page" } : link,
        mark(run.attention === "question" ? "waiting" : shownStatus(run)),
        h("span.name", null, spell(run.goal?.slice(0, 200) || "No goal")),
        h("span.state", { "data-status": run.attention ? "waiting" : hasFailed(run) ? "failed" : "pending" }, statusLabel(run)),
        h("span.about", null, notes.filter(Boolean).map((note) => `${spell(note)} · `), h("code", null, run.run)),
        run.error && !own && h("span.caption", null, spell(uncoloured(run.error))),
      ),
    );
  }
}

const keyOf = ({ run, parent }) => run?.run ?? `more of ${parent}`;

/** Makes the branches below a run that match a search, or lead to a match. Each ranks as its most urgent run does. */
function grow(result, descendants, search) {
  const byParent = Map.groupBy(descendants, ({ parent }) => parent);
  const places = new Map(result.steps?.flatMap(childrenOf).map((child, order) => [child.run, { place: placeName(child), order }]));
  const branchesOf = (parent, search) =>
    (byParent.get(parent) ?? [])
      .flatMap((run) => {
        const { place, order = 0 } = places.get(run.run) ?? {};
        const matches = !search || [run.goal, place, run.run, run.status, statusLabel(run), run.error].join("\n").toLowerCase().includes(search);
        const below = branchesOf(run.run, search);
        return matches || below.length ? [{ run, place, order, below, rank: Math.min(rankOf(run), below[0]?.rank ?? Infinity) }] : [];
      })
      .sort((a, b) => a.rank - b.rank || a.order - b.order);
  return branchesOf(result.run, search);
}

function tally(runs) {
  const ranked = runs.toSorted((a, b) => rankOf(a) - rankOf(b));
  const groups = Map.groupBy(ranked, (run) => (run.attention ? "in need of attention" : shownStatus(run)));
  return [...groups].map(([label, { length }]) => `${length.toLocaleString("en")} ${label}`).join(" · ");
}
