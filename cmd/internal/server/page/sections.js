// The parts of a run that the graph and the timeline draw one after another: its plans, and its finally steps.

/** Names a plan's place in the run, if there is more than one place. */
export function sectionTitle(plan, plans) {
  if (plans.length < 2) return undefined;
  const rounds = plans.at(-1).round > 1 || plans.at(-1).more;
  const place = [rounds && `Round ${plan.round ?? 1}`, plan.replan && `Replan ${plan.replan}`].filter(Boolean);
  const before = plans[plans.indexOf(plan) - 1];
  const reloaded = before && before.round === plan.round && before.replan === plan.replan;
  if (reloaded) place.push("Reloaded");
  if (plan.approved === false) place.push("Refused");
  return place.join(" · ") || "First plan";
}

/** Groups steps, which are in the order of their plans. */
export function sectionsOf(steps) {
  const sections = [];
  for (const step of steps) {
    const { plan, final, section: title } = step;
    const last = sections.at(-1);
    if (last && last.plan === plan && last.final === final) last.steps.push(step);
    else sections.push({ plan, final, title, steps: [step] });
  }
  return sections;
}
