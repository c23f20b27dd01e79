package term

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

const (
	usualColumns = 80 // For what needs a width, in an output that has none.
	widestScript = 16
	day          = 24 * time.Hour
)

// Runs draws a list of runs, a line for each. If it is partial, there are more.
func (pr *Printer) Runs(runs []*plan.Result, partial bool, now time.Time) {
	pr.print(func(p *page) {
		if len(runs) == 0 {
			p.add("No runs.")
			return
		}
		rows := [][]string{{"RUN", "STATUS", "STARTED", "TOOK", "SCRIPT", "GOAL OR ERROR"}}
		for _, r := range runs {
			rows = append(rows, []string{
				visible(r.Run), p.mark(markOfRun(r)) + " " + statusText(r), ago(r.Started, now), runTime(r, now),
				only(r.Script != "", cut(visible(filepath.Base(r.Script)), widestScript)), series(goalOrCause(r), waitInList(r, now)),
			})
		}
		p.grid(rows)
		if partial {
			p.hang("… ", "  ", dim, "there are older runs; --limit 0 lists them all")
		}
	})
}

func statusText(r *plan.Result) string {
	return cmp.Or(only(r.Queued, "queued"), visible(string(r.Status)))
}

// grid aligns rows, of which the first has the titles, and cuts the last column to fit.
func (p *page) grid(rows [][]string) {
	for i, title := range rows[0] {
		rows[0][i] = p.paint(dim, title)
	}
	last := len(rows[0]) - 1
	widths := make([]int, last)
	for _, row := range rows {
		for i := range widths {
			widths[i] = max(widths[i], width(row[i]))
		}
	}
	for _, row := range rows {
		var line string
		for i, w := range widths {
			line += pad(row[i], w+2)
		}
		p.add(line + cut(row[last], max(cmp.Or(p.columns, usualColumns)-width(line), leastRoom)))
	}
}

// goalOrCause is what a run was for or, if it went wrong, why, on one line.
func goalOrCause(r *plan.Result) string {
	text := cmp.Or(r.Error, r.Goal)
	var step string
	if _, err := fmt.Sscanf(r.Error, "step %q failed:", &step); err == nil { // The status has said so.
		text = step + ":" + strings.TrimPrefix(text, fmt.Sprintf("step %q failed:", step))
	}
	return strings.Join(strings.Fields(clean(text)), " ")
}

// waitInList leaves out approvals, which the mark beside the status stands for.
func waitInList(r *plan.Result, now time.Time) string {
	if len(r.Waiting) == 0 || r.Waiting[0].ForPerson() && r.Waiting[0].Kind != plan.WaitAsk {
		return ""
	}
	return visible(firstWait(r, stampFrom(now)))
}

// runTime is empty for a run that lies still, as its age is not time that it took.
func runTime(r *plan.Result, now time.Time) string {
	if r.Status == plan.Running && !r.Queued {
		return took(now.Sub(r.Started))
	}
	return only(!r.Ended.IsZero(), took(r.Ended.Sub(r.Started)))
}

// ago writes a time as its age, or as its date once it is a week old.
func ago(t, now time.Time) string {
	switch age := now.Sub(t); {
	case age < time.Minute:
		return "just now"
	case age < time.Hour:
		return fmt.Sprintf("%dm ago", age/time.Minute)
	case age < 2*day:
		return fmt.Sprintf("%dh ago", age/time.Hour)
	case age < 7*day:
		return fmt.Sprintf("%dd ago", age/day)
	}
	return t.In(now.Location()).Format(time.DateOnly)
}
