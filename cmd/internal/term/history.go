package term

import (
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

// Runs draws a list of runs. If it is cut, there may be more.
func (pr *Printer) Runs(runs []*plan.Result, cut bool, now time.Time) {
	pr.table("Runs", rowsOf(runs, func(r *plan.Result) row { return row{name: r.Run, text: string(r.Status)} }))
}

// Run draws all that is known of a run.
func (pr *Printer) Run(r *plan.Result, whole bool, now time.Time) {
	pr.print(func(p *page) { p.result(r) })
}
