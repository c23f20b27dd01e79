package term

import (
	"cmp"
	"io"
	"strconv"
	"strings"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// Printer draws what a command has looked up, with a blank line between one thing and the next.
type Printer struct {
	Command Command // As in [Options].

	// LookUp finds the children of the run that Run draws.
	LookUp func(run string) (*plan.Result, error)

	style  style
	screen screen
}

// NewPrinter returns a printer that colours and wraps its text if w is a terminal.
func NewPrinter(w io.Writer, getenv func(string) string) *Printer {
	return &Printer{style: styleOf(w, getenv), screen: screen{out: w}}
}

func (pr *Printer) print(draw func(*page)) {
	p := page{style: pr.style}
	draw(&p)
	if len(p.lines) > 0 {
		pr.screen.write("\n" + p.String())
		pr.screen.flush()
	}
}

// Plan draws a plan, whole.
func (pr *Printer) Plan(pl *plan.Plan) { pr.print(func(p *page) { p.plan(pl, 0, false) }) }

// Explain tells how a plan came about or, if that is nil, why there is none.
func (pr *Printer) Explain(e *plan.Explanation, pl *plan.Plan) {
	if e != nil {
		pr.table("Planners", rowsOf(e.Planners, consultation))
		pr.table("Matchers", rowsOf(e.Matchers, matching))
	}
	if pl == nil {
		return
	}
	var pulled, reasons []row
	for _, s := range pl.Steps {
		if s.PulledBy != "" {
			pulled = append(pulled, row{name: s.ID, text: "needed by " + visible(s.PulledBy)})
		}
		if s.Why != "" {
			reasons = append(reasons, row{name: s.ID, text: visible(s.Why)})
		}
	}
	pr.table("Why", reasons)
	pr.table("Pulled in", pulled)
}

func consultation(c plan.Consultation) row {
	sign := cmp.Or(map[string]mark{"planned": markDone, "failed": markFailed}[c.Outcome], markSkipped)
	name := c.Planner
	if c.Depth > 0 {
		name = strings.Repeat("  ", c.Depth-1) + "└ " + name
	}
	return row{mark: sign, name: name, text: series("priority "+strconv.Itoa(c.Priority), forGoal(c.Goal), visible(c.Outcome)+because(value.Shorten(c.Error)+c.Reason))}
}

func matching(m plan.Matching) row {
	if m.Matched {
		return row{mark: markDone, name: m.Step, text: series(forGoal(m.Goal), "matched"+because(m.Why))}
	}
	return row{mark: markSkipped, name: m.Step, text: series(forGoal(m.Goal), "no match"+because(m.Why))}
}

func forGoal(goal string) string { return only(goal != "", "for "+strconv.Quote(goal)) }

// row is an entry of a table. All but its name is ready to be shown.
type row struct {
	mark  mark
	name  string
	text  string
	notes []string
}

func rowsOf[T any](items []T, convert func(T) row) []row {
	rows := make([]row, len(items))
	for i, item := range items {
		rows[i] = convert(item)
	}
	return rows
}

// table draws rows under a title, or nothing if there are none.
func (pr *Printer) table(title string, rows []row) {
	if len(rows) == 0 {
		return
	}
	column := columnFor(rows, func(r row) string { return r.name })
	pr.print(func(p *page) {
		p.add(p.paint(bold, title))
		for _, r := range rows {
			sign := only(r.mark.sign != "", p.mark(r.mark)+" ")
			p.entry(sign+visible(r.name), width(sign)+column, normal, r.text)
			for _, note := range r.notes {
				if note != "" {
					p.entry("", width(sign)+column, dim, note)
				}
			}
		}
	})
}
