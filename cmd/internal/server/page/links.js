// Which step follows which, across all of a run's plans.

import { sectionsOf } from "./sections.js";

/**
 * Returns, for each step's key, a Map from the steps that it follows to the kind of link: "needs" for a
 * dependency, "order" for a mere order, and "replan" from a failed step to what replaced it.
 */
export function linksOf(steps) {
  const links = new Map(steps.map(({ key }) => [key, new Map()]));
  const link = (from, to, kind) => {
    if (from && from !== to && !links.get(to.key).has(from.key)) links.get(to.key).set(from.key, kind);
  };

  const latest = new Map(); // By id, up to the plan at hand.
  let ends = [];
  for (const { plan, final, steps: own } of sectionsOf(steps)) {
    const failed = latest.get(plan?.failed?.id);
    for (const step of own) latest.set(step.id, step);
    const inTurns = final || plan?.sequential;
    let previous;
    for (const step of plan?.sequential ? inTurn(own) : own) {
      for (const id of step.spec?.depends_on ?? []) link(latest.get(id), step, "needs");
      for (const id of step.spec?.after ?? []) link(latest.get(id), step, "order");
      if (inTurns) link(previous, step, "order");
      previous = step;
    }

    const keys = new Set(own.map(({ key }) => key));
    const parents = ({ key }) => [...links.get(key).keys()];
    for (const first of own.filter((step) => !parents(step).some((key) => keys.has(key)))) {
      if (failed) link(failed, first, "replan");
      else if (!plan?.failed) for (const last of ends) link(last, first, "order");
    }
    const ran = own.filter(({ status }) => status !== "dropped");
    const followed = new Set(ran.flatMap(parents));
    if (ran.length) ends = ran.filter(({ key }) => !followed.has(key));
  }
  return links;
}

// The order of a sequential plan: as listed, as far as dependencies allow.
function inTurn(steps) {
  const left = new Map(steps.map((step) => [step.id, step]));
  const ready = ({ spec }) => ![...(spec.depends_on ?? []), ...(spec.after ?? [])].some((id) => left.has(id));
  const ordered = [];
  for (let next; (next = [...left.values()].find(ready)); left.delete(next.id)) ordered.push(next);
  return [...ordered, ...left.values()];
}

/**
 * Gives each step a depth below all that it follows, and below the plans before its own.
 * It keeps only the links that no others imply.
 */
export function layered(steps) {
  const links = linksOf(steps);
  const byKey = new Map(steps.map((step) => [step.key, step]));
  const nodes = new Map();
  const entered = new Set();
  const layers = [];
  const visit = (key, top) => {
    if (entered.has(key)) return nodes.get(key); // Undefined in a cycle, which only a plan that fails its check has.
    entered.add(key);
    const all = [...links.get(key)].map(([from, kind]) => ({ from: visit(from, top), kind })).filter((l) => l.from);
    // Sets of steps are the bits of a BigInt.
    const real = all.filter(({ kind }) => kind !== "replan");
    const implied = real.reduce((bits, { from }) => bits | from.ancestors, 0n);
    const node = {
      key,
      length: byKey.get(key).id.length,
      bit: 1n << BigInt(nodes.size),
      ancestors: real.reduce((bits, { from }) => bits | from.bit, implied),
      depth: all.reduce((depth, { from }) => Math.max(depth, from.depth + 1), top),
      parents: all.filter(({ from, kind }) => kind === "replan" || !(implied & from.bit)),
    };
    nodes.set(key, node);
    return node;
  };
  for (const { title, steps: own } of sectionsOf(steps)) {
    const top = layers.length;
    for (const node of own.map(({ key }) => visit(key, top))) (layers[node.depth] ??= { nodes: [] }).nodes.push(node);
    layers[top].title = title;
  }
  return layers;
}
