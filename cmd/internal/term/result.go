package term

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/plan"
)

// How much a summary lists. What is left to undo is always named in full.
const (
	mostFailures = 10
	mostNames    = 20
)

const factColumn = len("left to undo")

// result draws how a run ended, from nothing but its result and the steps that its children have dropped.
func (p *page) result(r *plan.Result, command Command, droppedBelow ...string) {
	p.verdict(r)
	p.fact("unresumable", clean(r.Unresumable))
	p.fact("dropped", someNames(append(droppedSteps(r), droppedBelow...)))
	for _, l := range r.ReleasedLocks {
		p.fact("lock", itemName(l.Step, l.Item)+": "+releaseText(l))
	}
	if r.Status == plan.Completed {
		if r.RollbackRequest != nil && r.RollbackRequest.Error != "" {
			p.entry(p.paint(boldRed, "not undone"), factColumn, bold, "its rollback could not begin: "+clean(r.RollbackRequest.Error))
		}
		p.fact("failed", failedOptional(r))
		p.fact("usage", usage(r.Usage))
		p.offerLogs(r, command)
		return
	}
	p.cause(r)
	p.failedOutput(r)
	p.facts("item", failedItems(r))
	p.facts("also failed", otherFailures(r))
	p.fact("uncertain", uncertainSteps(r))
	p.rollback(r)
	p.standing(r)
	p.fact("usage", usage(r.Usage))
	p.offerLogs(r, command)
	p.howToContinue(r, command)
}

func (p *page) verdict(r *plan.Result) {
	sign, title := markOfRun(r), cmp.Or(statusText(r), "ended")
	if RolledBack(r) {
		sign, title = markUndone, "rolled back"
	}
	counts := map[plan.Status]int{}
	for _, s := range r.Steps {
		counts[s.Status]++
	}
	var steps string
	if r.Status == plan.Completed {
		steps = count(counts[plan.Completed]+counts[plan.Skipped]+counts[plan.Failed], "step")
		if others := strings.Trim(tally(counts[plan.Skipped], "skipped")+", "+tally(counts[plan.Failed], "failed"), ", "); others != "" {
			steps += " (" + others + ")"
		}
	}
	p.heading(p.mark(sign)+" "+p.paint(bold, strings.ToUpper(title[:1])+title[1:]),
		steps,
		only(r.Status != plan.Completed && r.Failures.Optional > 0, count(r.Failures.Optional, "optional step")+" failed"),
		only(r.Failures.Items > 0, count(r.Failures.Items, "item")+" failed"),
		only(r.Rounds > 1, count(r.Rounds, "round")),
		only(r.Replans > 0, count(r.Replans, "replan")),
		only(!r.Ended.IsZero() && r.RollbackRequest == nil, took(r.Ended.Sub(r.Started))),
		only(r.Run != "", "run "+visible(r.Run)))
}

func (p *page) fact(label, text string) {
	if text != "" {
		p.entry(p.paint(dim, label), factColumn, normal, text)
	}
}

// facts lists the first few of some failures under one label.
func (p *page) facts(label string, texts []string) {
	p.fact(label, strings.Join(atMost(texts, mostFailures), "\n"))
}

func atMost(texts []string, most int) []string {
	if len(texts) <= most+1 {
		return texts
	}
	return append(texts[:most:most], fmt.Sprintf("and %d more", len(texts)-most))
}

func (p *page) cause(r *plan.Result) {
	step, cause := visible(r.FailedStep), r.Error
	prefix := fmt.Sprintf("step %q failed: ", r.FailedStep)
	if rest, ok := strings.CutPrefix(cause, "finally "+prefix); ok {
		step, cause = step+" (finally)", rest
	}
	p.fact("step", step)
	if r.Status == plan.Cancelled { // The title has said so.
		cause = strings.TrimPrefix(strings.TrimPrefix(cause, "the run was cancelled"), ": ")
	}
	p.fact("cause", clean(strings.TrimPrefix(cause, prefix)))
	if c := r.Cancel; c != nil {
		p.fact("cancelled", strings.TrimSpace(decider(c.By)+only(!strings.HasSuffix(r.Error, c.Reason), because(c.Reason))))
		p.fact("had failed", only(!strings.HasPrefix(r.Error, c.Error), clean(c.Error)))
	}
	if i := slices.IndexFunc(r.Steps, func(s plan.StepResult) bool { return s.ID == r.FailedStep }); i >= 0 {
		p.fact("traceback", join(r.Steps[i].Trace, "\n", visible))
		p.fact("script", visible(r.Steps[i].Source))
	}
}

// failedItems leaves out those of a step that completed in spite of them, which would crowd out the cause.
func failedItems(r *plan.Result) (texts []string) {
	for _, s := range r.Steps {
		for i, item := range s.Items {
			if item.Status == plan.Failed && s.Status != plan.Completed && s.Status != plan.Compensated {
				texts = append(texts, fmt.Sprintf("%s (%s): %s", itemName(s.ID, i+1), itemLabel(item.Item), clean(item.Error)))
			}
		}
	}
	return texts
}

// otherFailures has the latest first, so that those of the finally steps are never left out.
func otherFailures(r *plan.Result) (texts []string) {
	for _, s := range slices.Backward(r.Steps) {
		if s.Status == plan.Failed && s.ID != r.FailedStep {
			texts = append(texts, visible(s.ID)+only(s.Source != "", " ("+visible(s.Source)+")")+": "+clean(s.Error))
		}
	}
	return texts
}

// failedOptional names the steps that a run has completed in spite of.
func failedOptional(r *plan.Result) string {
	var ids []string
	for _, s := range r.Steps {
		if s.Status == plan.Failed && s.Step != nil && s.Step.Optional {
			ids = append(ids, s.ID)
		}
	}
	return only(ids != nil, someNames(ids)+" (optional)")
}

func uncertainSteps(r *plan.Result) string {
	var names []string
	for _, s := range r.Steps {
		if s.Uncertain && s.Status != plan.Compensated {
			names = append(names, visible(s.ID))
		}
	}
	return only(names != nil, strings.Join(names, ", ")+" (cut short; may or may not have taken effect)")
}

func (p *page) rollback(r *plan.Result) {
	var undone, left []plan.Undo
	var failures, skipped []string
	marks := r.SkippedUndos // They are in order.
	for i, u := range r.Undo {
		if len(marks) > 0 && marks[0].Index == i {
			skipped, marks = append(skipped, itemName(u.Step, u.Item)+decider(marks[0].By)), marks[1:]
			continue
		}
		if u.Status == plan.Completed {
			undone = append(undone, u)
			continue
		}
		if left = append(left, u); u.Error != "" {
			failures = append(failures, itemName(u.Step, u.Item)+": "+clean(u.Error))
		}
	}
	goesOn := r.Status == plan.Waiting || r.Status == plan.Running || r.Status == plan.Interrupted
	didWork := slices.ContainsFunc(r.Steps, func(s plan.StepResult) bool { return s.Attempts > 0 })
	p.fact("undone", cmp.Or(strings.Join(atMost(bySteps(r, undone), mostNames), ", "), only(didWork && !goesOn, "nothing"+only(hasUnfinishedChild(r), " here; a child run that does not complete undoes its own work"))))
	p.facts("undo skipped", skipped)
	if left != nil {
		p.entry(p.paint(boldRed, "left to undo"), factColumn, bold, byPlaces(r, left))
		p.facts("undo failed", failures)
	}
	if i := slices.IndexFunc(left, func(u plan.Undo) bool { return u.Tail != nil }); i >= 0 {
		eachStream(left[i].Tail, left[i].Error, func(label, text string) { p.fact("its "+label, text) })
	}
}

// standing names the work that has no undo. A failed run that has undone nothing plainly has all of its work,
// unless a child of it has rolled back.
func (p *page) standing(r *plan.Result) {
	if r.Standing == nil || r.Resumable && r.Rollback == "" && !hasUnfinishedChild(r) {
		return
	}
	var names []string
	for _, s := range r.Standing {
		remarks := series(visible(s.Tool), only(s.Child != "", "in run "+visible(s.Child)), only(s.Uncertain, "uncertain"))
		names = append(names, itemName(s.Step, s.Item)+only(remarks != "", " ("+remarks+")"))
	}
	p.fact("standing", strings.Join(atMost(names, mostNames), ", ")+" · no undo")
}

func hasUnfinishedChild(r *plan.Result) bool {
	return slices.ContainsFunc(r.Steps, func(s plan.StepResult) bool {
		return s.Child != "" && s.Status != plan.Completed ||
			slices.ContainsFunc(s.Items, func(i plan.ItemResult) bool { return i.Child != "" && i.Status != plan.Completed })
	})
}

// places returns each step or item of the work once, and how many calls each has if they are a model's.
func places(r *plan.Result, work []plan.Undo) (order []place, calls map[place]int) {
	byModel := map[string]bool{}
	for _, s := range r.Steps {
		// A step's own compensation cannot be told from those of its calls.
		byModel[s.ID] = s.Step != nil && (s.Step.Model != nil || s.Calls != nil) && s.Step.Compensate == nil
	}
	calls = map[place]int{}
	for _, u := range work {
		at := place{u.Step, u.Item}
		if _, seen := calls[at]; !seen {
			order, calls[at] = append(order, at), 0
		}
		if byModel[u.Step] {
			calls[at]++
		}
	}
	return order, calls
}

func callCount(n int) string { return only(n > 0, " ("+count(n, "call")+")") }

// byPlaces names every step and item.
func byPlaces(r *plan.Result, work []plan.Undo) string {
	order, calls := places(r, work)
	return join(order, ", ", func(at place) string { return at.name() + callCount(calls[at]) })
}

// bySteps names each step once, with its items, or their number if they are many.
func bySteps(r *plan.Result, work []plan.Undo) (names []string) {
	order, calls := places(r, work)
	items := map[string]int{}
	for _, at := range order {
		if _, seen := items[at.step]; !seen {
			names = append(names, at.step)
		}
		items[at.step] += min(at.index, 1)
	}
	labels := map[string][]string{}
	for _, s := range r.Steps {
		for _, item := range s.Items {
			if item.Status == plan.Compensated && items[s.ID] <= fewItems {
				labels[s.ID] = append(labels[s.ID], itemLabel(item.Item))
			}
		}
	}
	for i, id := range names {
		which := count(items[id], "item")
		if len(labels[id]) == items[id] {
			which = strings.Join(labels[id], ", ")
		}
		names[i] = visible(id) + only(items[id] > 0, " ("+which+")") + callCount(calls[place{step: id}])
	}
	return names
}
