package planexec_test

import (
	"maps"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// raceRule says that a step which has lost starts nothing and waits for nothing, that no wait
// completes after its rival, and that no step loses without a winner. So of two waits that name
// each other, exactly one completes unless something else ends them.
type raceRule struct {
	*view
	exempt map[string]bool // An earlier plan has completed them, so they may be kept whoever wins.
	lost   map[string]bool // A step of their unless has been complete at some time in this plan.
}

func newRaceRule(v *view) *raceRule { return &raceRule{view: v, lost: map[string]bool{}} }

func (r *raceRule) input(x exchange) {
	if planned, ok := x.Fact.(*planexec.Planned); ok && planned.Plan != nil {
		r.exempt = maps.Clone(r.completed)
		for _, s := range planned.Plan.Steps {
			r.exempt[s.ID] = r.exempt[s.ID] && !r.isAnew(s)
		}
		clear(r.lost)
	}
}

// hasLost leaves out a rival that only an earlier plan completed, since that may yet run again.
func (r *raceRule) hasLost(id string) bool {
	for _, rival := range r.steps[id].Unless {
		if r.status[rival] == plan.Completed && !r.exempt[id] {
			return true
		}
	}
	return false
}

func (r *raceRule) effect(f *flight) {
	if op, ok := f.Op.(*planexec.Invoke); ok && op.Origin == planexec.FromStep {
		r.require(op.Attempt > 1 || !r.hasLost(op.Step), "%s: its step has lost", f)
	}
	e := eventOf(f)
	if e.name != bus.StepStatus {
		return
	}
	for id := range r.steps {
		r.lost[id] = r.lost[id] || r.beaten(id)
	}
	switch s := r.steps[e.text("step")]; e.status() {
	case plan.Completed:
		onlyWaits := s.Await != nil || s.Poll != nil && s.Compensate == nil
		r.require(!onlyWaits || !r.hasLost(s.ID), "%s: it has lost", f)
	case plan.Skipped:
		r.require(s.When != nil || r.lost[s.ID], "%s: nothing has beaten it", f)
	}
}

func isStepsOwn(ask *planexec.Ask) bool {
	origin := ask.Event.Fields()["origin"]
	return ask.Event.Name == bus.StepAskRequest && origin == nil || origin == planexec.FromStep
}

func (r *raceRule) applied(exchange) {
	for _, f := range r.flying {
		ask, asks := f.Op.(*planexec.Ask)
		if f.isWait() || asks && isStepsOwn(ask) {
			r.require(!r.hasLost(f.step()), "%s: its step has lost", f)
		}
	}
}
