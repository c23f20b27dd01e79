package planexec_test

import (
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// view is what the rules all need to know of a run, gathered from its inputs and effects alone.
type view struct {
	tester
	*planexec.Started
	plan      *plan.Plan
	steps     map[string]*plan.Step  // The latest with each id, finally steps included.
	status    map[string]plan.Status // Of the steps that have been reported since the latest plan came.
	flying    map[int]*flight
	phase     string
	now       time.Time
	requests  int              // For plans.
	completed map[string]bool  // The steps whose latest report, in whichever plan, is that they completed.
	again     map[string]bool  // Those that had keep = false at that report.
	anew      map[string]bool  // Those that the latest plan is to run whatever earlier ones did, and has not reported.
	begun     map[string]bool  // The steps that something has been done for since the latest plan came.
	failures  map[string][]any // Each step's failed items since the latest plan came, with their indexes and errors.
}

func newView(t tester) *view {
	return &view{
		tester: t, steps: map[string]*plan.Step{}, status: map[string]plan.Status{}, flying: map[int]*flight{}, phase: "idle",
		completed: map[string]bool{}, again: map[string]bool{}, anew: map[string]bool{}, begun: map[string]bool{}, failures: map[string][]any{},
	}
}

func (v *view) input(x exchange) {
	v.now = x.At
	delete(v.flying, x.Effect)
	var steps []*plan.Step
	switch fact := x.Fact.(type) {
	case *planexec.Resumed:
		for id, f := range v.flying {
			if _, offered := signalsOf(0, fact)[id]; offered || f.kind == "deadline" {
				delete(v.flying, id)
			}
		}
	case *planexec.Started:
		v.Started, steps = fact, fact.Finally
	case *planexec.Planned:
		if fact.Plan != nil {
			v.plan, steps = fact.Plan, fact.Plan.Steps
			clear(v.status)
			clear(v.begun)
			clear(v.anew)
			clear(v.failures)
		}
	}
	for _, s := range steps {
		v.steps[s.ID], v.anew[s.ID] = s, v.isAnew(s)
	}
}

func (v *view) effect(f *flight) {
	if _, stops := f.Op.(*planexec.Stop); stops && f.kind != "invoke" {
		delete(v.flying, f.ID)
	} else if !stops && f.ID != 0 {
		v.flying[f.ID], v.begun[f.step()] = f, true
	}
	if _, ok := f.Op.(*planexec.Plan); ok {
		v.requests++
	}
	switch e := eventOf(f); e.name {
	case bus.Status:
		v.phase = e.text("phase")
	case bus.StepStatus:
		id := e.text("step")
		v.status[id], v.completed[id], v.begun[id] = e.status(), e.status() == plan.Completed, true
		v.again[id], v.anew[id] = v.steps[id].Again, false
	case bus.StepItem:
		if id := e.text("step"); e.status() == plan.Failed {
			v.failures[id] = append(v.failures[id], map[string]any{"index": e.fields["index"], "item": e.fields["item"], "error": e.fields["error"]})
		}
	}
}

// isAnew reports whether a step of a new plan is not to be kept.
func (v *view) isAnew(s *plan.Step) bool { return s.Again || v.again[s.ID] }

// tolerates reports whether a step may complete with so many more failed items than it has.
func (v *view) tolerates(id string, more int) bool {
	s := v.steps[id]
	if s.MaxFailures == nil {
		return false
	}
	failed := len(v.failures[id]) + more
	return failed <= s.MaxFailures.Count || float64(100*failed) <= s.MaxFailures.Percent*float64(len(s.Each.([]any)))
}

func (*view) applied(exchange) {}

// inFlight reports whether any effect in flight is such a one.
func (v *view) inFlight(such func(*flight) bool) bool {
	for _, f := range v.flying {
		if such(f) {
			return true
		}
	}
	return false
}

// beaten reports whether a step of its unless has completed.
func (v *view) beaten(id string) bool {
	return slices.ContainsFunc(v.steps[id].Unless, func(rival string) bool { return v.completed[rival] && !v.anew[rival] })
}

// saysNotYet reports whether the input is a poll's try that has given false.
func (x exchange) saysNotYet() bool {
	switch fact := x.Fact.(type) {
	case *planexec.Returned:
		return fact.Output == false
	case *planexec.Replied:
		return fact.Output == false
	}
	return false
}

func (x exchange) cancels() bool {
	resumed, _ := x.Fact.(*planexec.Resumed)
	_, cancelled := x.Fact.(*planexec.Cancelled)
	return cancelled || resumed != nil && resumed.Cancel != nil
}

func (x exchange) letters() []planexec.Letter {
	switch fact := x.Fact.(type) {
	case *planexec.Received:
		return fact.Letters
	case *planexec.Resumed:
		return fact.Letters
	}
	return nil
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
	if emit, ok := f.Op.(*planexec.Emit); ok && f.event.name == "" {
		f.event = event{emit.Name, emit.Fields()}
	}
	return f.event
}

func (e event) text(key string) string { return e.fields[key].(string) }
func (e event) ofJob() bool            { return e.name == bus.StepStatus || e.name == bus.StepItem }
func (e event) status() plan.Status    { return plan.Status(e.text("status")) }
