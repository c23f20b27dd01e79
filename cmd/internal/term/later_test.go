package term

import (
	"testing"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

func laterPlan() *plan.Plan {
	return &plan.Plan{
		Round: 2, Replan: 1, More: true, Dropped: []string{"migrate", "odd\x1b\"]"},
		Steps:   []*plan.Step{toolStep("build", "make"), toolStep("mend", "fix"), toolStep("tell", "post"), toolStep("ship", "send")},
		Changes: map[string]plan.Change{"build": plan.ChangeKept, "mend": plan.ChangeNew, "tell": plan.ChangeKeptIfSame},
	}
}

func TestLaterPlan(t *testing.T) {
	var p page
	p.plan(laterPlan(), 0, false)
	p.sumUp(laterPlan())
	golden(t, "later-plan", p.String()+Mermaid(laterPlan())+Mermaid(&plan.Plan{Done: true, Answer: "all is well"}))
}

func TestEachRoundIsDrawnOnce(t *testing.T) {
	r := newRig(t, Options{})
	r.emit(bus.TurnStart, nil)
	for round := 2; round <= 3; round++ {
		p := &plan.Plan{Round: round, More: true, Steps: []*plan.Step{toolStep("look", "ping")}}
		for _, name := range []string{bus.PlanApprovalRequest, bus.PlanResult} {
			r.Observe(r.event(name, fields{"replans": 1, "round": round}, p))
		}
		r.step("look", "completed", 1, 1)
	}
	r.emit(bus.Status, fields{"phase": "planning"})
	contains(t, r.runs[r.run].progress(style{}, epoch.Add(time.Second)), "Planning round 4", 1)
	text := r.text()
	contains(t, text, "Round 2  1 step", 1)
	contains(t, text, "Round 3  1 step", 1)
}
