// Puts a log's sections in order, under headings, as the rows that are drawn, searched and saved.

import { count, stamp } from "./format.js";

/**
 * Gives each section a `name`, such as "Attempt 2", by which it can be chosen, and a `title` with its item too.
 * `plans` tell apart the attempts of steps that have had the same id. `noun` is what an attempt is called.
 */
export function nameSections(sections, plans, noun = "Attempt") {
  const times = plans.map(({ time }) => Date.parse(time));
  const planOf = ({ began }) => Math.max(1, times.findLastIndex((time) => time <= began) + 1);
  const ofSteps = sections.filter(({ step }) => step);
  const plannings = sections.filter(({ origin }) => origin === "plan");
  const several = new Set(ofSteps.filter(({ origin }) => origin !== "compensation").map(planOf)).size > 1;

  const nameOf = (section) => {
    const { origin, attempt = 1 } = section;
    if (origin === "plan") return plannings.length > 1 ? `Planning ${plannings.indexOf(section) + 1}` : "Planning";
    if (origin === "synthesis") return "Answer";
    if (origin === "compensation") return attempt > 1 ? `Undo, attempt ${attempt}` : "Undo";
    return origin ? `${several ? `Plan ${planOf(section)} · ` : ""}${noun} ${attempt}` : "";
  };
  const oneStep = ofSteps.length === sections.length && new Set(ofSteps.map(({ step }) => step)).size === 1;
  const named = sections.map((section) => {
    const name = nameOf(section);
    const title = [!oneStep && section.step, section.item && `#${section.item}`, name].filter(Boolean).join(" · ");
    return { section, name, title, plan: planOf(section) };
  });
  // Items run side by side, but each is read by itself.
  const byPlace = (a, b) => (oneStep ? a.plan - b.plan || a.section.item - b.section.item : 0);
  return named.sort((a, b) => byPlace(a, b) || a.section.began - b.section.began);
}

/** A row is a block, or a heading, which has a `title`. */
export function rowsOf(named) {
  const rows = [];
  named.forEach(({ section, title }, i) => {
    if (title && title !== named[i - 1]?.title) {
      rows.push({ id: `before ${section.blocks[0]?.id}`, title, began: section.began, weight: 200 });
    }
    for (const block of section.blocks) rows.push(block);
  });
  return rows;
}

export const lengthOf = (rows) => count(rows.reduce((sum, row) => sum + (row.title ? 0 : row.lines + row.isOpen), 0), "line");

/** Returns a row as it is in a file. */
export function textOf({ title, began, kind, label, text }) {
  if (title) return `── ${title} · ${stamp(began)}\n`;
  const lines = text === "" || text.endsWith("\n") ? text : `${text}\n`;
  if (kind.startsWith("message")) return label ? `[${label}]\n${lines}` : lines;
  const prefix = { stdout: "", log: "", error: "failed", remark: "note" }[kind] ?? kind.replace("level ", "");
  return prefix ? lines.replace(/[^\n]*\n/g, (line) => `[${prefix}] ${line}`) : lines;
}
