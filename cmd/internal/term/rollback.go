package term

import (
	"slices"
	"time"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/runtime/plan"
)

// PreviewRollback shows what the rollback of a run would undo, and what it would not.
func (c *Console) PreviewRollback(r *plan.Result, preview *listing.Rollback, warnings []string) {
	c.tell(func(p *page) {
		p.heading(p.paint(bold, "Rollback of run "+visible(r.Run)), cut(visible(r.Goal), longestCall), "completed "+ago(r.Ended, time.Now()))
		p.preview(preview, "  ", c.verbose)
		p.add("")
	})
	c.Warn(warnings...)
}

func (p *page) preview(r *listing.Rollback, margin string, whole bool) {
	if r.Refusal != "" {
		p.hang(margin, margin, dim, clean(r.Refusal))
	}
	column := columnFor(slices.Concat(r.Undo, r.Kept), func(u plan.Undo) string { return itemName(u.Step, u.Item) })
	list := func(work []plan.Undo, sign mark, fate string) {
		line := func(name, text string) {
			p.hang(margin+p.mark(sign)+" "+pad(name, column)+"  ", margin+spaces(column+4), normal, text)
		}
		total, seen := map[string]int{}, map[string]int{}
		for _, u := range work {
			total[u.Step]++
		}
		for _, u := range work {
			seen[u.Step]++
			if nth := seen[u.Step]; whole || nth <= listing.PreviewsOfStep {
				line(itemName(u.Step, u.Item), series(fate, only(u.Child != "", "child run "+visible(u.Child))))
				if child := r.Children[u.Child]; child != nil {
					p.preview(child, margin+"    ", whole)
				}
			} else if nth == listing.PreviewsOfStep+1 {
				line(visible(u.Step), p.paint(dim, tally(total[u.Step]-listing.PreviewsOfStep, "more; --verbose lists them all")))
			}
		}
	}
	list(r.Undo, markUndone, "will be undone")
	list(r.Kept, markWarning, "has no undo, and stays")
}

// RolledBack reports whether the run had completed, and all of it has since been undone on request.
func RolledBack(r *plan.Result) bool {
	return r.RollbackRequest != nil && r.Status == plan.Cancelled && r.Rollback == plan.RollbackDone
}
