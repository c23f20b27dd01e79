package term

import (
	"fmt"
	"strings"
	"testing"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

// startChild begins the run of the parent's step "pay", whose events come next.
func (r *rig) startChild() (parent string) {
	r.start(&plan.Plan{Steps: []*plan.Step{{ID: "pay", Child: &plan.Child{Goal: "charge"}}}})
	r.step("pay", "running", 0, 1)
	parent, r.run = r.run, "kid"
	r.emit(bus.TurnStart, fields{"child_of": fields{"run": parent, "step": "pay"}})
	r.Observe(r.event(bus.PlanResult, nil, widePlan(2)))
	r.step("s1", "running", 0, 2)
	return parent
}

func TestAChildIsShownInItsStepsRow(t *testing.T) {
	r := liveRig(t, Options{})
	r.startChild()
	r.emit(bus.StepOutput, fields{"step": "s1", "text": "dialling\n"})
	r.mu.Lock()
	rows := frame(style{columns: 80}, 24, r.runs, r.now)
	r.mu.Unlock()
	contains(t, rows[0], "0/2 steps · s1  dialling", 1)
	equal(t, fmt.Sprint(len(rows)), "2")
}

func TestOnlyTheTopRunPromptsForAChildsQuestion(t *testing.T) {
	for _, quiet := range []bool{false, true} {
		r := newRig(t, Options{Quiet: quiet})
		parent := r.startChild()
		prompts := func(origin string) bool {
			return !r.leftToParent(event{r.event(bus.ToolApprovalRequest, fields{"origin": origin}, nil)})
		}
		ofStep, ofFunction := prompts("step"), prompts("call")
		r.run = parent
		equal(t, fmt.Sprint(ofStep, ofFunction, prompts("step")), "false true true")
	}
}

func TestALargeFamilyIsDrawnFromAFewRuns(t *testing.T) {
	step := plan.StepResult{ID: "deploy", Status: plan.Completed}
	for i := range 10_000 {
		step.Items = append(step.Items, plan.ItemResult{Status: plan.Completed, Child: fmt.Sprint("kid", i)})
	}
	run, out, lookedUp := &plan.Result{Run: "top", Status: plan.Completed, Steps: []plan.StepResult{step}}, new(buffer), 0
	printer := NewPrinter(out, nil)
	printer.LookUp = func(string) (*plan.Result, error) { // Each child has as many again.
		lookedUp++
		return run, nil
	}
	printer.Run(run, false, epoch)
	equal(t, fmt.Sprint(lookedUp), fmt.Sprint(mostBranches))
	contains(t, out.String(), "9995 more runs: 9995 completed", mostBranches/branchesOfStep)
}

func TestAChildIsNamedOnceBeforeItsSteps(t *testing.T) {
	r := newRig(t, Options{})
	r.run = r.startChild()
	r.emit(bus.StepChild, fields{"step": "pay", "child": "kid", "status": "running"})
	before, after, _ := strings.Cut(r.text(), "pay/s1")
	contains(t, before, "child run kid", 1)
	contains(t, after, "child run kid", 0)
}

func TestAResumedRunIsAnnouncedBeforeItsChildsSteps(t *testing.T) {
	r := newRig(t, Options{})
	parent := r.run
	r.emit(bus.TurnStart, nil)
	r.run = "kid"
	r.emit(bus.TurnStart, fields{"child_of": fields{"run": parent, "step": "pay"}})
	r.step("s1", "cancelled", 0, 2)
	r.run = parent
	r.step("pay", "cancelled", 0, 1)
	before, after, _ := strings.Cut(r.text(), "pay/s1")
	contains(t, before, "Resuming run "+parent, 1)
	contains(t, after, "Resuming", 0)
}
