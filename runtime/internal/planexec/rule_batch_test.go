package planexec_test

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// batchRule says that a step with max_failures fails for one failure too many, or for an item that
// could not be undone, and for nothing else. One that completes gives its failures, and a plan that
// keeps it tries no item again.
type batchRule struct {
	*view
	undoFailed map[string]bool       // The steps with a compensation that has failed.
	accepted   map[string]*plan.Step // The latest with each id to end, if it completed.
	lists      map[string][]any      // What those have to give as their failures.
}

func newBatchRule(v *view) *batchRule {
	return &batchRule{view: v, undoFailed: map[string]bool{}, accepted: map[string]*plan.Step{}, lists: map[string][]any{}}
}

func (r *batchRule) input(x exchange) {
	planned, ok := x.Fact.(*planexec.Planned)
	if !ok || planned.Plan == nil {
		return
	}
	for _, s := range planned.Plan.Steps {
		// A step that binds another's output is other work once that has changed.
		if old := r.accepted[s.ID]; old != nil && (s.Inputs["from"] != nil || old.MaxFailures != s.MaxFailures || old.Again || s.Again) {
			delete(r.accepted, s.ID)
		}
	}
}

func (*batchRule) applied(exchange) {}

func (r *batchRule) effect(f *flight) {
	switch op := f.Op.(type) {
	case *planexec.Screen:
		r.require(op.Origin != planexec.FromStep || r.accepted[op.Step] == nil, "%s: its step is kept", f)
	case *planexec.End:
		r.ended(op.Result)
	}
	switch e := eventOf(f); e.name {
	case bus.StepUndo:
		if e.status() == plan.Failed {
			r.undoFailed[e.text("step")] = true
		}
	case bus.StepStatus:
		if s := r.steps[e.text("step")]; s.MaxFailures != nil {
			r.stepChanged(s, e, f)
		}
	}
}

func (r *batchRule) stepChanged(s *plan.Step, e event, f *flight) {
	switch failures := r.failures[s.ID]; e.status() {
	case plan.Completed:
		r.require(r.tolerates(s.ID, 0), "%s: too many items have failed", f)
		r.require(!r.undoFailed[s.ID], "%s: an item could not be undone", f)
		r.require(e.fields["kept"] == nil || r.requests > 1, "%s: there is no earlier plan", f)
		r.accepted[s.ID], r.lists[s.ID] = s, slices.SortedFunc(slices.Values(failures), func(a, b any) int { return cmp.Compare(indexOf(a), indexOf(b)) })
	case plan.Failed:
		// Another step's compensation may have halted this one's.
		r.require(failures == nil || !r.tolerates(s.ID, 0) || len(r.undoFailed) > 0, "%s: so many items may fail", f)
	}
}

func indexOf(failure any) int { return int(failure.(map[string]any)["index"].(float64)) }

func (r *batchRule) ended(result *plan.Result) {
	for _, s := range result.Steps {
		if s.Step.MaxFailures == nil || s.Status != plan.Completed {
			continue
		}
		want := append([]any{}, r.lists[s.ID]...)
		r.require(reflect.DeepEqual(result.Outputs[s.Step.Failures], want), "the failures of %s are %v, want %v", s.ID, result.Outputs[s.Step.Failures], want)
		for _, failure := range want {
			r.require(s.Output.([]any)[indexOf(failure)-1] == nil, "%s gives an output for %v", s.ID, failure)
		}
	}
}
