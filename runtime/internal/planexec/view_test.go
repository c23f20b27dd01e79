package planexec_test

import (
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// view is what the rules all need to know of a run, gathered from its inputs and effects alone.
type view struct {
	tester
	*planexec.Started
	plan   *plan.Plan
	steps  map[string]*plan.Step  // The latest with each id, finally steps included.
	status map[string]plan.Status // Of the steps that have been reported since the latest plan came.
	flying map[int]*flight
	phase  string
}

func newView(t tester) *view {
	return &view{
		tester: t, steps: map[string]*plan.Step{}, status: map[string]plan.Status{}, flying: map[int]*flight{}, phase: "idle",
	}
}

func (v *view) input(x exchange) {
	delete(v.flying, x.Effect)
	var steps []*plan.Step
	switch fact := x.Fact.(type) {
	case *planexec.Started:
		v.Started, steps = fact, fact.Finally
	case *planexec.Planned:
		if fact.Plan != nil {
			v.plan, steps = fact.Plan, fact.Plan.Steps
			clear(v.status)
		}
	}
	for _, s := range steps {
		v.steps[s.ID] = s
	}
}

func (v *view) effect(f *flight) {
	if _, stops := f.Op.(*planexec.Stop); stops && f.kind != "invoke" {
		delete(v.flying, f.ID)
	} else if !stops && f.ID != 0 {
		v.flying[f.ID] = f
	}
	switch e := eventOf(f); e.name {
	case bus.Status:
		v.phase = e.text("phase")
	case bus.StepStatus:
		v.status[e.text("step")] = e.status()
	}
}

func (v *view) require(holds bool, format string, args ...any) {
	if v.Helper(); !holds {
		v.Fatalf(format, args...)
	}
}

func (v *view) isFinally(id string) bool {
	for _, s := range v.Finally {
		if s.ID == id {
			return true
		}
	}
	return false
}

// passed reports whether a step has ended in a way that lets its dependants start.
func (v *view) passed(id string) bool {
	status := v.status[id]
	return status == plan.Completed || status == plan.Skipped ||
		v.steps[id].Optional && (status == plan.Failed || status == plan.Compensated)
}

// event is an Emit. It has no name for any other effect.
type event struct {
	name   string
	fields map[string]any
}

func eventOf(f *flight) event {
	if emit, ok := f.Op.(*planexec.Emit); ok {
		return event{emit.Name, emit.Fields()}
	}
	return event{}
}

func (e event) text(key string) string { return e.fields[key].(string) }
func (e event) status() plan.Status    { return plan.Status(e.text("status")) }
