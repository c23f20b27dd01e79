// Which step follows which, across all of a run's plans.

/**
 * Returns, for each id, a Map from the steps that it follows to the kind of link: "needs" for a
 * dependency, "order" for a mere order, and "replan" from a failed step to what replaced it.
 */
export function linksOf(ids, plans, finals) {
  const links = new Map(ids.map((id) => [id, new Map()]));
  const link = (from, to, kind) => {
    if (from !== to && links.has(from) && links.get(to)?.has(from) === false) links.get(to).set(from, kind);
  };

  const seen = new Set();
  for (const [i, plan] of plans.entries()) {
    const steps = plan.steps.filter((step) => links.has(step.id));
    const fresh = new Set(steps.map((step) => step.id).filter((id) => !seen.has(id)));
    let previous;
    for (const step of plan.sequential ? inTurn(steps) : steps) {
      const parents = links.get(step.id);
      for (const [id, kind] of parents) if (kind !== "replan") parents.delete(id); // The latest plan's word holds.
      for (const id of step.depends_on ?? []) link(id, step.id, "needs");
      for (const id of step.after ?? []) link(id, step.id, "order");
      if (plan.sequential) link(previous, step.id, "order");
      previous = step.id;
      seen.add(step.id);
    }
    const first = [...fresh].filter((id) => ![...links.get(id).keys()].some((parent) => fresh.has(parent)));
    if (plan.failed && !steps.some((step) => step.id === plan.failed.id)) {
      for (const id of first) link(plan.failed.id, id, "replan");
    } else if (i > 0 && plan.round !== plans[i - 1].round) {
      // A step that comes again is drawn once, in its place in the later round.
      const planned = new Set(steps.map((step) => step.id));
      const earlier = plans[i - 1].steps.filter((step) => !planned.has(step.id));
      const followed = new Set(earlier.flatMap((step) => [...(links.get(step.id)?.keys() ?? [])]));
      for (const { id: last } of earlier) if (!followed.has(last)) for (const id of first) link(last, id, "order");
    }
  }

  const followed = new Set([...links.values()].flatMap((parents) => [...parents.keys()]));
  let last = ids.filter((id) => !followed.has(id) && !finals.has(id));
  for (const id of finals) {
    for (const parent of last) link(parent, id, "order");
    last = [id];
  }
  return links;
}

// The order of a sequential plan: as listed, as far as dependencies allow.
function inTurn(steps) {
  const left = new Map(steps.map((step) => [step.id, step]));
  const ready = (step) => ![...(step.depends_on ?? []), ...(step.after ?? [])].some((id) => left.has(id));
  const ordered = [];
  for (let next; (next = [...left.values()].find(ready)); left.delete(next.id)) ordered.push(next);
  return [...ordered, ...left.values()];
}

/** Gives each step a depth below all that it follows, and keeps only the links that no others imply. */
export function layered(links) {
  const nodes = new Map();
  const entered = new Set();
  const visit = (id) => {
    if (entered.has(id)) return nodes.get(id); // Undefined in a cycle, which two plans can make together.
    entered.add(id);
    const all = [...links.get(id)].map(([from, kind]) => ({ from: visit(from), kind })).filter((l) => l.from);
    // Sets of steps are the bits of a BigInt.
    const real = all.filter(({ kind }) => kind !== "replan");
    const implied = real.reduce((bits, { from }) => bits | from.ancestors, 0n);
    const node = {
      id,
      bit: 1n << BigInt(nodes.size),
      ancestors: real.reduce((bits, { from }) => bits | from.bit, implied),
      depth: all.reduce((depth, { from }) => Math.max(depth, from.depth + 1), 0),
      parents: all.filter(({ from, kind }) => kind === "replan" || !(implied & from.bit)),
    };
    nodes.set(id, node);
    return node;
  };
  const layers = [];
  for (const node of [...links.keys()].map(visit)) (layers[node.depth] ??= []).push(node);
  return layers;
}
