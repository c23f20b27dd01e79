package term

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/nexus/nexus/runtime/plan"
)

// A later plan is a replan or a round's. It says how it stands to what its run has done.

var changeMarks = map[plan.Change]string{plan.ChangeNew: "new", plan.ChangeKept: "kept", plan.ChangeKeptIfSame: "kept?"}

const keptIfSame = "runs again only if a value that it binds changes"

// planName returns "Plan", "Replan 1", "Round 2" or "Round 2, replan 1".
func planName(round, replan int) string {
	if round > 1 {
		return "Round " + strconv.Itoa(round) + only(replan > 0, ", replan "+strconv.Itoa(replan))
	}
	return cmp.Or(only(replan > 0, "Replan "+strconv.Itoa(replan)), "Plan")
}

func isLater(p *plan.Plan) bool { return p != nil && (p.Round > 1 || p.Replan > 0) }

// sequel says what becomes of the run after the plan's steps, unless it simply completes with them.
func sequel(p *plan.Plan) string {
	if p.Done {
		return "done: the run completes" + only(p.Replan > 0, " in spite of the failure")
	}
	return only(p.More, "then another round")
}

// changeColumn returns the width of the marks beside a plan's steps, with the space after them.
func changeColumn(p *plan.Plan) (column int) {
	for _, change := range p.Changes {
		column = max(column, len(changeMarks[change])+2)
	}
	return column
}

func changedSteps(p *plan.Plan, change plan.Change) (ids []string) {
	for _, s := range p.Steps {
		if p.Changes[s.ID] == change {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

func droppedSteps(r *plan.Result) (ids []string) {
	for _, s := range r.Steps {
		if s.Dropped {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

// someNames lists the first few.
func someNames(ids []string) string { return join(atMost(slices.Clone(ids), mostNames), ", ", visible) }

// awaitedPlan returns the later plan that the run waits for approval of, or nil.
func awaitedPlan(r *plan.Result) *plan.Plan {
	if isLater(r.Plan) && slices.ContainsFunc(r.Waiting, func(w plan.Wait) bool { return w.Kind == plan.WaitPlan && w.Child == "" }) {
		return r.Plan
	}
	return nil
}

// inOneLine names a later plan, and its steps by their marks.
func inOneLine(p *plan.Plan) string {
	marked := func(mark string, ids []string) string { return only(len(ids) > 0, mark+" "+someNames(ids)) }
	return series(strings.ToLower(planName(p.Round, p.Replan)), sequel(p), marked("new", changedSteps(p, plan.ChangeNew)),
		marked("kept", changedSteps(p, plan.ChangeKept)), marked("kept?", changedSteps(p, plan.ChangeKeptIfSame)), marked("dropped", p.Dropped))
}

// sumUp names the steps of a later plan by their marks.
func (p *page) sumUp(pl *plan.Plan) {
	p.fact("plan", series(strings.ToLower(planName(pl.Round, pl.Replan)), sequel(pl)))
	p.fact("new", someNames(changedSteps(pl, plan.ChangeNew)))
	p.fact("still to run", someNames(changedSteps(pl, "")))
	p.fact("kept", someNames(changedSteps(pl, plan.ChangeKept)))
	p.fact("kept if same", someNames(changedSteps(pl, plan.ChangeKeptIfSame)))
	p.fact("drops", someNames(pl.Dropped))
}
