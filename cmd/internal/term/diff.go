package term

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nexus/nexus/cmd/internal/plandiff"
	"github.com/nexus/nexus/runtime/plan"
)

var (
	markAdded   = mark{"+", green}
	markRemoved = mark{"-", red}
	markChanged = mark{"~", yellow}
)

// PlanDiff draws a plan by how it differs from the one before.
func (pr *Printer) PlanDiff(pl *plan.Plan, d plandiff.Diff) {
	pr.print(func(p *page) {
		p.heading(p.paint(bold, "Plan"), count(len(pl.Steps), "step"), "planner "+visible(pl.Planner), changes(d))
		p.diff(pl, d)
	})
}

// RunDiff draws how one of a run's requests is answered today, or why it cannot be.
func (pr *Printer) RunDiff(run *plan.Result, request string, pl *plan.Plan, d plandiff.Diff, failure error) {
	pr.print(func(p *page) {
		title, goal := p.paint(bold, "Run "+visible(run.Run)), only(run.Goal != "", literal(run.Goal))
		if failure != nil {
			p.heading(title, goal, request, "no plan")
			p.hang("  "+p.mark(markFailed)+" ", "    ", normal, clean(failure.Error()))
			return
		}
		p.heading(title, goal, request, "planner "+visible(pl.Planner), changes(d))
		p.diff(pl, d)
	})
}

// DiffCount says how many of the recorded goals would get another plan.
func (pr *Printer) DiffCount(differ, total int) {
	text := fmt.Sprintf("%d of %s would be planned differently.", differ, count(total, "recorded goal"))
	if total == 0 {
		text = "No run of this script has been recorded."
	}
	pr.print(func(p *page) { p.hang("", "", bold, text) })
}

func changes(d plandiff.Diff) string {
	return series(only(d.Empty(), "no change"), tally(len(d.Added), "added"), tally(len(d.Removed), "removed"), tally(len(d.Changed), "changed"))
}

func (p *page) diff(pl *plan.Plan, diff plandiff.Diff) {
	p.changedFields("  ", "  ", diff.Fields)
	d := drawing{page: p, noUndo: pl.NoUndo, column: max(
		columnFor(slices.Concat(diff.Added, diff.Removed), func(s *plan.Step) string { return s.ID }),
		columnFor(diff.Changed, func(s plandiff.Step) string { return s.ID }))}
	head := func(m mark, id string) string {
		return "  " + p.mark(m) + " " + pad(p.paint(bold, visible(id)), d.column) + "  "
	}
	margin := spaces(d.column + 6)
	for _, s := range diff.Removed {
		p.hang(head(markRemoved, s.ID), margin, dim, stepAction(s))
	}
	for _, s := range diff.Added {
		d.step(s, head(markAdded, s.ID), margin)
	}
	for _, s := range diff.Changed {
		p.changedFields(head(markChanged, s.ID), margin, s.Fields)
		d.markNoUndo(s.ID, margin)
	}
}

func (p *page) changedFields(head, margin string, fields []plandiff.Field) {
	column := columnFor(fields, func(f plandiff.Field) string { return f.Name })
	for _, f := range fields {
		label := pad(p.paint(dim, visible(f.Name)), column) + "  "
		p.code(head+label, margin+spaces(column+2), fieldValue(f.Name, f.Old)+" → "+fieldValue(f.Name, f.New))
		head = margin
	}
}

func fieldValue(name string, v any) string {
	if v == nil {
		return "none"
	}
	if tool, ok := v.(string); ok && strings.TrimPrefix(name, "compensate.") == "tool" {
		return toolName(tool)
	}
	return literal(v)
}
