package term

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

const (
	usualColumns = 80 // For what needs a width, in an output that has none.
	widestScript = 16
	widestName   = 12
	widestParent = 7 // The start of an id names a run as well.
	roomForCause = 30
	day          = 24 * time.Hour
)

// Runs draws a list of runs, a line for each. If it is partial, there are more.
func (pr *Printer) Runs(runs []*plan.Result, partial bool, now time.Time) {
	pr.print(func(p *page) {
		if len(runs) == 0 {
			p.add("No runs.")
			return
		}
		p.runTable(runs, now)
		if partial {
			p.hang("… ", "  ", dim, "there are older runs; --limit 0 lists them all")
		}
	})
}

func statusText(r *plan.Result) string {
	return cmp.Or(only(r.Queued, "queued"), visible(string(r.Status)))
}

// runTable has the remarks beside the statuses, or beneath them if that would leave too little of the errors.
func (p *page) runTable(runs []*plan.Result, now time.Time) {
	plain, remarked := p.runRows(runs, now), p.runRows(runs, now)
	status := slices.Index(plain[0], "STATUS")
	for i, r := range runs {
		if remarks := remarksInList(r); remarks != "" {
			remarked[i+1][status] += ", " + remarks
		}
	}
	last := len(plain[0]) - 1
	if p.columns == 0 || p.columns-remarked.start(last) >= roomForCause {
		// A pipe keeps a line for each run, and has room to spare for the remarks and the starters.
		spare := remarked.start(last) - plain.start(last)
		if by := slices.Index(plain[0], "BY"); by >= 0 {
			spare += plain.start(by+1) - plain.start(by)
		}
		p.gridWithin(remarked, cmp.Or(p.columns, usualColumns+spare))
		return
	}
	margin := spaces(plain.start(status) + 2)
	for i, line := range plain.lines(p.style, p.columns) {
		if p.add(line); i > 0 && remarksInList(runs[i-1]) != "" {
			p.hang(margin, margin, normal, remarksInList(runs[i-1]))
		}
	}
}

func (p *page) runRows(runs []*plan.Result, now time.Time) grid {
	rows := grid{{"RUN", "STATUS", "STARTED", "TOOK", "SCRIPT", "GOAL OR ERROR"}}
	for _, r := range runs {
		rows = append(rows, []string{
			visible(r.Run), p.mark(markOfRun(r)) + " " + statusText(r), ago(r.Started, now), runTime(r, now),
			only(r.Script != "", cut(visible(filepath.Base(r.Script)), widestScript)), series(goalOrCause(r), waitInList(r, now)),
		})
	}
	if slices.ContainsFunc(runs, func(r *plan.Result) bool { return r.Parent != "" }) {
		rows[0] = slices.Insert(rows[0], 1, "PARENT")
		for i, r := range runs {
			rows[i+1] = slices.Insert(rows[i+1], 1, cut(visible(r.Parent), widestParent))
		}
	}
	if slices.ContainsFunc(runs, func(r *plan.Result) bool { return r.StartedBy != "" }) {
		at := slices.Index(rows[0], "STARTED") + 1
		rows[0] = slices.Insert(rows[0], at, "BY")
		for i, r := range runs {
			rows[i+1] = slices.Insert(rows[i+1], at, cut(visible(r.StartedBy), widestName))
		}
	}
	return rows
}

// remarksInList says what a status would hide, as in "2 items failed".
func remarksInList(r *plan.Result) string {
	parts := []string{
		attentionInList(r),
		only(r.Failures.Optional > 0, count(r.Failures.Optional, "optional step")+" failed"), only(r.Failures.Items > 0, count(r.Failures.Items, "item")+" failed"),
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

// attentionInList says why a run needs a person, unless its status has.
func attentionInList(r *plan.Result) string {
	switch r.Attention {
	case plan.AttentionQuestion:
		return "question"
	case plan.AttentionInterrupted:
		return only(r.Status != plan.Interrupted, "interrupted call")
	case plan.AttentionRollback:
		return "rollback incomplete"
	}
	return visible(string(r.Attention))
}

// goalOrCause is what a run was for or, if it went wrong, why, on one line.
func goalOrCause(r *plan.Result) string {
	text := cmp.Or(r.Unresumable, r.Error, r.Goal)
	var step string
	if _, err := fmt.Sscanf(r.Error, "step %q failed:", &step); err == nil { // The status has said so.
		text = step + ":" + strings.TrimPrefix(text, fmt.Sprintf("step %q failed:", step))
	}
	return strings.Join(strings.Fields(clean(text)), " ")
}

// waitInList leaves out approvals, which the mark beside the status stands for, unless they are for some people only.
func waitInList(r *plan.Result, now time.Time) string {
	if len(r.Waiting) == 0 || r.Waiting[0].ForPerson() && r.Waiting[0].Kind != plan.WaitAsk && r.Waiting[0].Deciders == nil {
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
