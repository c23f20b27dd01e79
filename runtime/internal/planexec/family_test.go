package planexec_test

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

func TestRandomFamilies(t *testing.T) {
	if checks := flag.Lookup("rapid.checks").Value; checks.String() == usualChecks { // A town costs as much as ten runs.
		_ = checks.Set(cmp.Or(only(testing.Short(), "100"), "500"))
		defer func() { _ = checks.Set(usualChecks) }()
	}
	rapid.Check(t, func(t *rapid.T) {
		town := simulateTown(newDice(t))
		town.judge.conclude()
		town.checkAftermath()
		for _, r := range town.runs {
			run := newView(t)
			checkRules(&r.world, run, newRoundRule(run))
			checkReplay(t, &r.world)
		}
	})
}

// judge follows a town's runs from the outside, and fails the test when they break a rule.
type judge struct {
	*town
	ledger    ledger
	errands   map[string]errand            // By child.
	answers   map[string]*planexec.Decided // By who gave them.
	series    map[string]int               // Of the calls that a crash has interrupted, by key.
	awaited   map[*member][]string         // The runs that its steps' functions have waited for.
	cancelled map[string]bool              // The runs that a parent has told to stop.
	calls     map[*member]int              // To models.
}

// errand is what a child is for.
type errand struct {
	parent     *member
	step, args string
	single     bool // The step has no items.
}

func newJudge(t *town) *judge {
	return &judge{
		town: t, ledger: ledger{town: t, acts: map[string]*act{}, completed: map[*member]int{}}, errands: map[string]errand{}, answers: map[string]*planexec.Decided{},
		series: map[string]int{}, awaited: map[*member][]string{}, cancelled: map[string]bool{}, calls: map[*member]int{},
	}
}

func (t *town) require(holds bool, format string, args ...any) {
	if t.dice.Helper(); !holds {
		t.dice.Fatalf(format, args...)
	}
}

func (j *judge) input(r *member, x exchange) {
	j.ledger.input(r, x)
	switch fact := x.Fact.(type) {
	case *planexec.Spent:
		j.calls[r] += fact.Calls
	case *planexec.Replied:
		j.calls[r] += fact.Usage.Calls
	case *planexec.Adopted:
		if fact.Awaited && !fact.Undoing && fact.Step != "f" && r.result.Error == "" {
			j.awaited[r] = append(j.awaited[r], fact.Run)
		}
	}
}

func (j *judge) effect(r *member, f *flight) {
	switch op := f.Op.(type) {
	case *planexec.Spawn:
		j.spawns(r, op)
	case *planexec.Send:
		j.cancelled[op.To] = j.cancelled[op.To] || op.Letter.Order != nil && op.Letter.Order.Cancel != nil
	case *planexec.Invoke:
		if series, repeated := j.series[op.Key]; repeated && op.Origin != planexec.FromModel {
			j.require(series == op.Series, "the repeated call %s would not find the runs that it has started", op.Key)
			delete(j.series, op.Key)
		}
		j.ledger.invoke(r, op)
		j.keeper.checkCall(r, &op.Call)
	case *planexec.End:
		if r.hasEnded() {
			j.ends(r)
		}
	}
}

func (j *judge) crash(r *member) {
	for _, f := range r.flying {
		if op, ok := f.Op.(*planexec.Invoke); ok {
			j.ledger.returned(op, planexec.Unsure, true)
			if op.Action.Idempotent {
				j.series[op.Key] = op.Series
			}
		}
	}
}

// spawns checks that a new child takes nobody's place who might yet do the same.
func (j *judge) spawns(r *member, op *planexec.Spawn) {
	if _, again := j.errands[op.Run]; again {
		return
	}
	e := errand{r, op.Parent.Step, fmt.Sprint(op.Inputs), op.Parent.Item == 0}
	for _, old := range j.runs {
		was := j.errands[old.id]
		if old.meddled || was.parent != r || was.step != e.step {
			continue
		}
		j.require(old.hasEnded() || was != e && !e.single, "%s is started while %s lives", op.Run, old.id)
		superseded := r.again[e.step] && (old.result.Status == plan.Completed || !e.single)
		if was == e && e.step != "f" && !superseded {
			undone := slices.ContainsFunc(r.result.Undo, func(u plan.Undo) bool { return u.Child == old.id && u.Status == plan.Completed })
			j.require(undone || old.result.Status != plan.Completed && !old.result.Resumable, "%s is started, though %s could be carried on", op.Run, old.id)
			j.ledger.requireUndone(old)
		}
	}
	j.errands[op.Run] = e
}

// ends checks what a run leaves behind.
func (j *judge) ends(r *member) {
	result := r.result
	j.require(len(result.Waiting) == 0, "%s has ended, and waits for %v", r.id, result.Waiting)
	j.keeper.checkEnd(r)
	for _, child := range j.runs {
		if child.parent != r || !child.ofStep() || child.meddled {
			continue
		}
		j.require(child.hasEnded(), "%s has ended, and its child %s has not", r.id, child.id)
		if result.Status == plan.Completed && child.result.Status != plan.Completed && child.machine.Parent.Step != "f" {
			j.ledger.requireUndone(child)
		}
	}
	if result.Status == plan.Completed {
		for _, s := range result.Steps {
			current := slices.Contains(r.steps, s.Step)
			j.require(!current || s.Status != plan.Pending && s.Status != plan.Cancelled, "%s is completed, but its step %s is %s", r.id, s.ID, s.Status)
		}
	} else if result.Rollback != plan.RollbackFailed && !strings.HasPrefix(result.Error, "finally ") {
		j.ledger.requireUndone(r)
	}
	if result.Status == plan.Cancelled && result.RollbackRequest == nil {
		for _, id := range j.awaited[r] {
			j.require(j.cancelled[id] || j.find(id) == nil || j.find(id).hasEnded(), "%s is cancelled, and %s, which it has waited for, is not", r.id, id)
		}
	}
}

// review checks that parents agree with their children, wherever no letter is on its way.
func (j *judge) review() {
	for _, child := range j.runs {
		if r := child.parent; child.ofStep() && len(r.mail)+len(child.mail) == 0 && r.attendsTo(child) {
			for _, w := range child.result.Waiting {
				asks := func(f *flight) bool { ask, ok := f.Op.(*planexec.Ask); return ok && ask.Request == w.ID }
				shown := func(shown plan.Wait) bool { return shown.ID == w.ID && shown.Child == cmp.Or(w.Child, child.id) }
				if w.ForPerson() && !child.crashed && !slices.ContainsFunc(child.flying, asks) {
					j.require(slices.ContainsFunc(r.result.Waiting, shown), "%s does not show the question %s", r.id, w.ID)
				}
			}
			j.require(r.result.Status != plan.Waiting || !child.hasEnded(), "%s waits for %s, which has ended", r.id, child.id)
		}
	}
	if slices.ContainsFunc(j.runs, func(r *member) bool { return len(r.mail) > 0 }) {
		return
	}
	for _, r := range j.runs {
		for _, w := range r.result.Waiting {
			if w.ForPerson() && w.Child != "" {
				open := slices.ContainsFunc(j.find(w.Child).result.Waiting, func(own plan.Wait) bool { return own.ID == w.ID })
				j.require(open, "%s shows the question %s, which is closed", r.id, w.ID)
			}
		}
	}
}

// attendsTo reports whether a step that is running has the child, and knows that it has started.
func (r *member) attendsTo(child *member) bool {
	if child.meddled || slices.ContainsFunc(r.flying, func(f *flight) bool { return f.kind == "spawn" || f.kind == "backoff" }) {
		return false
	}
	return slices.ContainsFunc(r.result.Steps, func(s plan.StepResult) bool {
		return s.Step.Lock == nil && s.Status == plan.Running &&
			(s.Child == child.id || slices.ContainsFunc(s.Items, func(i plan.ItemResult) bool { return i.Child == child.id && i.Status == plan.Running }))
	})
}

func (j *judge) conclude() {
	for _, r := range j.runs {
		j.require(r.hasEnded(), "%s is left %s, with %+v", r.id, r.result.Status, r.result.Waiting)
		for _, a := range r.result.Approvals {
			given := j.answers[a.By]
			j.require(given == nil || given.Request == a.ID && given.Approved == a.Approved, "%s has got %+v for %+v", r.id, a, given)
		}
		if want, known := j.usage(r); known {
			j.require(r.result.Usage.Calls == want, "%s counts %d calls of models, and its family has made %d", r.id, r.result.Usage.Calls, want)
		}
	}
}

// usage returns the calls of a run and of its steps' children. It cannot know of what they did after its end.
func (j *judge) usage(r *member) (calls int, known bool) {
	calls = j.calls[r]
	for _, child := range j.runs {
		if child.parent == r && child.ofStep() {
			more, known := j.usage(child)
			if calls += more; !known || child.meddled {
				return 0, false
			}
		}
	}
	return calls, true
}
