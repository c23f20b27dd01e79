package term

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime/plan"
)

// Of more than mostSteps, only the first few and those that stand out are shown.
const (
	mostSteps  = 40
	firstSteps = 5
)

// report is a stored run that is being drawn. It draws each step as its plan did.
type report struct {
	drawing
	run    *plan.Result
	now    time.Time
	spans  []span
	hidden map[string]bool      // The steps that are left out.
	waits  map[string]plan.Wait // The first of each step that is a wait or a poll, and waits.

	skippedUndos map[string]string // Who has skipped that of each step without items.
}

// Run draws all that is known of a run, shortened unless whole.
func (pr *Printer) Run(r *plan.Result, whole bool, now time.Time) {
	pr.print(func(p *page) {
		d := report{run: r, now: now, spans: spansOf(r, now), waits: firstWaits(r), skippedUndos: skippedUndos(r), drawing: drawing{
			page: p, brief: !whole, stageOf: map[string]int{},
			column: columnFor(r.Steps, func(s plan.StepResult) string { return s.ID }),
		}}
		for _, s := range r.Steps {
			d.stageOf[s.ID] = 0
		}
		if !whole && len(r.Steps) > mostSteps {
			d.hidden = unremarkable(r, d.spans)
		}
		d.origin()
		d.outcomes()
		if awaited := awaitedPlan(r); awaited != nil {
			p.add("")
			p.plan(awaited, 0, false)
		}
		d.family(pr.LookUp)
		d.approvals()
		d.timeline()
		if d.shortened {
			p.add("")
			p.hang("… ", "  ", dim, "shortened; --verbose shows it all")
		}
		p.add("")
		p.result(r, pr.Command)
	})
}

func firstWaits(r *plan.Result) map[string]plan.Wait {
	waits := map[string]plan.Wait{}
	for _, w := range slices.Backward(r.Waiting) {
		if !w.ForPerson() || w.Kind == plan.WaitAsk && w.Child == "" {
			waits[w.Step] = w
		}
	}
	return waits
}

func skippedUndos(r *plan.Result) map[string]string {
	by := map[string]string{}
	for _, skipped := range r.SkippedUndos {
		if u := r.Undo[skipped.Index]; u.Item == 0 {
			by[u.Step] = skipped.By
		}
	}
	return by
}

// unremarkable returns the steps that a long list can do without.
func unremarkable(r *plan.Result, spans []span) map[string]bool {
	ids := map[string]bool{}
	for _, s := range r.Steps[firstSteps:] {
		if s.Error == "" && !s.Uncertain && !slices.Contains([]plan.Status{plan.Failed, plan.Interrupted, plan.Running}, s.Status) {
			ids[s.ID] = true
		}
	}
	for _, s := range slow(spans) {
		delete(ids, s.step.ID)
	}
	for _, w := range r.Waiting {
		delete(ids, w.Step)
	}
	for _, u := range r.Undo {
		if u.Status == plan.Failed {
			delete(ids, u.Step)
		}
	}
	return ids
}

func (d *report) section(title string, remarks ...string) {
	d.add("")
	d.heading(d.paint(bold, title), remarks...)
}

func (d *report) origin() {
	r := d.run
	d.heading(d.paint(bold, "Run "+visible(r.Run)), statusText(r))
	d.fact("goal", d.shorten(clean(r.Goal)))
	d.fact("trigger", series(visible(r.Trigger), scheduledFor(r)))
	d.fact("parent", visible(r.Parent))
	d.fact("given", d.shorten(strings.Join(assignments(given(r)), "\n")))
	d.fact("script", visible(r.Script))
	d.fact("folder", visible(r.Dir))
	d.fact("started", series(stamp(r.Started.In(d.now.Location())), only(d.now.Sub(r.Started) < 7*day, ago(r.Started, d.now)), strings.TrimSpace(decider(r.StartedBy))))
	var resumes []string
	for _, resume := range r.Resumes {
		resumes = append(resumes, series(stamp(resume.Time.In(d.now.Location())), "by "+visible(resume.By)))
	}
	d.fact("resumed", d.shorten(strings.Join(resumes, "\n")))
	if asked := r.RollbackRequest; asked != nil {
		d.fact("rollback", series("requested"+decider(asked.By)+d.shorten(because(asked.Reason)), stamp(asked.Time.In(d.now.Location()))))
	}
}

// scheduledFor tells apart the runs of a backfill, which all start at once.
func scheduledFor(r *plan.Result) string {
	firing, _ := r.Inputs["trigger"].(map[string]any)
	at, _ := firing["time"].(string)
	return only(r.Trigger != "" && firing["previous"] != nil, "for "+visible(at))
}

// given returns a run's inputs, less what a trigger says of itself.
func given(r *plan.Result) map[string]any {
	inputs := maps.Clone(r.Inputs)
	if r.Trigger != "" {
		delete(inputs, "trigger")
	}
	return inputs
}

// outcomes draws the steps, with a count in place of each stretch that is left out.
func (d *report) outcomes() {
	var latest string
	if p := d.run.Plan; p != nil && awaitedPlan(d.run) == nil {
		d.changes = p.Changes
		latest = series(only(isLater(p), "as of "+strings.ToLower(planName(p.Round, p.Replan))), only(p.Done || d.run.Ended.IsZero(), sequel(p)))
	}
	if len(d.run.Steps) == 0 && latest == "" {
		return
	}
	d.section("Plan", count(len(d.run.Steps), "step"), only(d.run.Planner != "", "planner "+visible(d.run.Planner)), latest)
	for steps := d.run.Steps; len(steps) > 0; {
		n := 0
		for n < len(steps) && d.hidden[steps[n].ID] {
			n++
		}
		if n == 0 {
			d.outcome(&steps[0])
		} else {
			d.omit(countByStatus(steps[:n], shownStatus))
		}
		steps = steps[max(n, 1):]
	}
}

// shownStatus does not call a step pending that will never run.
func shownStatus(s plan.StepResult) plan.Status {
	if s.Dropped && s.Status == plan.Pending {
		return "dropped"
	}
	return s.Status
}

func (d *report) omit(what string) {
	d.hang("  … ", "    ", dim, what)
	d.shortened = true
}

// countByStatus writes "3 completed, 1 failed".
func countByStatus[T any](things []T, status func(T) plan.Status) string {
	var order []plan.Status
	counts := map[plan.Status]int{}
	for _, thing := range things {
		if counts[status(thing)]++; counts[status(thing)] == 1 {
			order = append(order, status(thing))
		}
	}
	return join(order, ", ", func(s plan.Status) string { return tally(counts[s], visible(string(s))) })
}

func (d *report) outcome(s *plan.StepResult) {
	var duration string
	if !s.Started.IsZero() && !s.Ended.IsZero() {
		duration = took(s.Ended.Sub(s.Started))
	}
	sign, status := markOf(shownStatus(*s)), visible(string(shownStatus(*s)))
	if by, skipped := d.skippedUndos[s.ID]; skipped {
		sign, status = markSkipped, "its undo was skipped"+decider(by)
	}
	if w, waits := d.waits[s.ID]; waits {
		sign, status = markWaiting, only(w.Item > 0, fmt.Sprintf("#%d ", w.Item))+waitText(w, stampIn(d.now.Location()))
	}
	d.entry(d.mark(sign)+" "+d.paint(bold, visible(s.ID)), d.column+2, normal,
		series(status, duration, only(s.Attempts > 1, attemptCount(s.Attempts, s.Step != nil && s.Step.Poll != nil)+" made"),
			changeMarks[d.changes[s.ID]], only(s.Dropped && s.Status != plan.Pending, "then dropped")))
	margin := spaces(d.column + 6)
	if s.Step != nil {
		d.step(s.Step, margin, margin)
	}
	field := func(label, text string) {
		if text != "" {
			d.field(margin, label, text)
		}
	}
	field("items", d.items(s))
	if text, ok := s.Output.(string); ok {
		field("gave", d.shorten(clean(text)))
	} else if s.Output != nil {
		field("gave", d.shorten(literal(s.Output)))
	}
	field("error", d.shorten(clean(s.Error)))
	eachStream(s.Tail, s.Error, field)
	field("trace", d.shorten(join(s.Trace, "\n", visible)))
}

// items counts a step's items, and lists those that went wrong or, if the report is whole, all.
func (d *report) items(s *plan.StepResult) string {
	var lines []string
	for i, item := range s.Items {
		if !d.brief || item.Error != "" || item.Status == plan.Interrupted || item.Status == plan.Running {
			lines = append(lines, fmt.Sprintf("%s #%d %s · %s", markOf(item.Status).sign, i+1, d.shorten(word(item.Item)),
				visible(string(item.Status))+d.shorten(because(item.Error))))
		}
	}
	if d.brief && len(lines) > mostFailures+1 {
		lines, d.shortened = atMost(lines, mostFailures), true
	}
	return strings.Join(slices.Insert(lines, 0, countByStatus(s.Items, func(i plan.ItemResult) plan.Status { return i.Status })), "\n")
}

// approvals keeps every refusal, however long the list.
func (d *report) approvals() {
	if len(d.run.Approvals) == 0 {
		return
	}
	d.section("Approvals")
	column, left := max(d.column, len("plan"))+2, 0
	for i, a := range d.run.Approvals {
		if d.brief && i >= mostNames && a.Approved {
			left++
			continue
		}
		sign, verb := decisionOf(a)
		d.entry(d.mark(sign)+" "+cmp.Or(itemName(a.Step, a.Item), "plan"), column, normal,
			series(verb+decider(a.By)+inChild(a.Child)+d.shorten(because(a.Reason)), stamp(a.Time.In(d.now.Location()))))
		if a.ItemName != "" {
			d.entry("", column, dim, "item "+askedItem(a.ItemName))
		}
		if a.Question != "" {
			d.entry("", column, dim, d.shorten(visibleLines(a.Question))+forDeciders(a.Deciders))
		}
		if a.Reply != nil && len(a.Reply.Values) > 0 {
			d.entry("", column, normal, d.shorten(strings.Join(assignments(a.Reply.Values), "\n")))
		}
	}
	if left > 0 {
		d.omit(count(left, "more approval"))
	}
}

func decisionOf(a plan.Approval) (mark, string) {
	switch doubted := a.Kind == plan.WaitInterrupted; {
	case doubted && a.Approved:
		return markRetry, "retried"
	case doubted:
		return markSkipped, "skipped"
	case a.Reply != nil:
		return markDone, "replied"
	case a.Kind == plan.WaitAsk && a.By == "timeout":
		return markFailed, "expired"
	case a.Approved:
		return markDone, "approved"
	}
	return markStopped, "refused"
}
