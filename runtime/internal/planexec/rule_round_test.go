package planexec_test

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// roundRule says when a later plan is asked for, what its planner is told, and that its marks come
// true. Unlike the other rules, it also holds for runs that are resumed and reloaded.
type roundRule struct {
	*view
	request    *planexec.Plan // The latest.
	current    *plan.Plan     // The latest to be approved, with its marks.
	currentFor *planexec.Plan
	proposed   *plan.Plan
	allPassed  bool            // The planners have, on a round after the current one.
	ran        map[string]bool // The steps that have made a call in the current plan.
	settled    map[string]bool // Those that have let their followers start, before a reload too.
	unrun      map[string]bool // Those that the latest plan to have them has marked as work, and not ended.
}

func newRoundRule(v *view) *roundRule {
	return &roundRule{view: v, ran: map[string]bool{}, settled: map[string]bool{}, unrun: map[string]bool{}}
}

func (r *roundRule) input(x exchange) {
	if planned, ok := x.Fact.(*planexec.Planned); ok {
		r.allPassed = r.allPassed || planned.Passed && r.request.Request.Replan == nil
		r.require(planned.Plan == nil || planned.Plan.Changes == nil, "the machine has marked its input")
	}
}

func (*roundRule) applied(exchange) {}

func (r *roundRule) effect(f *flight) {
	switch op := f.Op.(type) {
	case *planexec.Plan:
		r.asked(op)
	case *planexec.Screen:
		if op.Origin == planexec.FromStep {
			r.runs(op.Step, f)
		}
	case *planexec.Ask:
		own := op.Event.Fields()["child"] == nil
		r.require(!own || f.who != "agent" || !r.proposed.Done || r.request.Request.Replan != nil, "%s: the plan does nothing", f)
	case *planexec.Emit:
		r.heard(op, f)
	case *planexec.End:
		r.ended(op.Result)
	}
}

func roundOf(request *planexec.Plan) int { return max(request.Request.Round, 1) }

func (r *roundRule) asked(op *planexec.Plan) {
	repeated := op.Previous != nil || r.request != nil && op.Subject() == r.request.Subject()
	if r.request = op; repeated || op.Request.First() {
		return
	}
	var left []string
	for _, s := range r.current.Steps {
		if !r.settled[s.ID] {
			left = append(left, s.ID)
		}
	}
	replan := op.Whole().Request.Replan
	if replan == nil {
		r.require(r.current.More && !r.allPassed && left == nil, "a round is asked for, with more=%v and %v left", r.current.More, left)
		r.require(roundOf(op) == roundOf(r.currentFor)+1 && roundOf(op) <= r.Settings.MaxRounds, "round %d follows round %d", roundOf(op), roundOf(r.currentFor))
		return
	}
	r.require(roundOf(op) == roundOf(r.currentFor) && replan.More == r.current.More, "the replan is of round %d, with more=%v", roundOf(op), replan.More)
	r.require(slices.EqualFunc(replan.Remaining, left, func(s *plan.Step, id string) bool { return s.ID == id }), "%d steps remain, want %v", len(replan.Remaining), left)
}

func (r *roundRule) heard(op *planexec.Emit, f *flight) {
	switch e := eventOf(f); e.name {
	case bus.PlanResult:
		r.proposed = op.Payload.(*plan.Plan)
		r.require(max(r.proposed.Round, 1) == roundOf(r.request) && r.proposed.Replan == r.request.Subject().Attempt, "%s: it does not say what it answers", f)
	case bus.Status:
		if e.text("phase") == "executing" && r.phase != "idle" { // From there, the same plan is resumed.
			r.adopt()
		}
	case bus.StepStatus:
		r.stepChanged(e.text("step"), e.status(), f)
	}
}

func (r *roundRule) adopt() {
	p, reloaded := r.proposed, r.currentFor != nil && r.request.Subject() == r.currentFor.Subject()
	if !r.request.Request.First() {
		var dropped []string
		for _, s := range r.current.Steps {
			if !r.settled[s.ID] && r.current.Changes[s.ID] != plan.ChangeKept && stepIn(p, s.ID) == nil {
				dropped = append(dropped, s.ID)
			}
		}
		r.require(slices.Equal(p.Dropped, dropped), "the plan drops %v, want %v", p.Dropped, dropped)
	}
	if clear(r.ran); !reloaded {
		clear(r.settled)
	}
	for _, s := range p.Steps {
		change := p.Changes[s.ID]
		r.require(reloaded || !s.Again || change == plan.ChangeNew || change == "", "%s is %s, in spite of keep = false", s.ID, change)
		r.require(change != "" || r.request.Request.First() || stepIn(r.current, s.ID) != nil, "%s is not marked as new", s.ID)
		r.unrun[s.ID] = change != plan.ChangeKept && !r.settled[s.ID]
	}
	r.current, r.currentFor, r.allPassed = p, r.request, false
}

func stepIn(p *plan.Plan, id string) *plan.Step {
	if i := slices.IndexFunc(p.Steps, func(s *plan.Step) bool { return s.ID == id }); i >= 0 {
		return p.Steps[i]
	}
	return nil
}

func (r *roundRule) runs(id string, f *flight) {
	if !r.isFinally(id) {
		r.require(r.current.Changes[id] != plan.ChangeKept, "%s: its step is marked as kept", f)
		r.ran[id] = true
	}
}

func (r *roundRule) stepChanged(id string, status plan.Status, f *flight) {
	if r.isFinally(id) || status == plan.Compensated {
		return
	}
	s := stepIn(r.current, id)
	r.settled[id] = status == plan.Completed || status == plan.Skipped || status == plan.Failed && s.Optional
	r.unrun[id] = !r.settled[id] && status != plan.Failed && r.current.Changes[id] != plan.ChangeKept
	switch items, hasItems := s.Each.([]any); {
	case status == plan.Running:
		r.runs(id, f)
	case status == plan.Completed && r.current.Changes[id] == plan.ChangeNew:
		// What a step binds may yet change back to what it was when the step last ran.
		r.require(r.ran[id] || s.Inputs["from"] != nil || hasItems && len(items) == 0, "%s: it is marked as new, and has not run", f)
	}
}

func (r *roundRule) ended(result *plan.Result) {
	if result.Ended.IsZero() || r.current == nil {
		return
	}
	r.require(max(result.Rounds, 1) == roundOf(r.currentFor), "the run has had %d rounds, want %d", result.Rounds, roundOf(r.currentFor))
	if strings.Contains(result.Error, "max_rounds") && !strings.Contains(result.Error, "child run") {
		r.require(r.current.More && roundOf(r.currentFor) == r.Settings.MaxRounds, "round %d ends with %q", roundOf(r.currentFor), result.Error)
	}
	if result.Status != plan.Completed {
		return
	}
	r.require(!r.current.More || r.allPassed, "the run completes, though its plan wants more")
	r.require(result.Answer == cmp.Or(r.current.Answer, result.Answer), "the answer is %q, want %q", result.Answer, r.current.Answer)
	for _, s := range result.Steps {
		planned := s.Finally || stepIn(r.current, s.ID) != nil
		r.require(!planned || !s.Dropped, "%s is dropped, and in the last plan", s.ID)
		r.require(planned || s.Dropped || s.Status != plan.Pending && !r.unrun[s.ID], "%s has not run, and is not said to be dropped", s.ID)
		if planned && !s.Finally && s.Step.Again && s.Status != plan.Completed {
			r.require(result.Outputs[s.ID] == nil, "%s is %s, and has an earlier plan's output", s.ID, s.Status)
		}
	}
}
