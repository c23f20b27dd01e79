package registry

import (
	"reflect"

	"github.com/nexus/nexus/runtime/plan"
)

// Written undoes [Registry.Resolve] for one step, so that it can be edited or kept without the
// defaults of a tool that it may no longer call. A registered step is given as it is declared now.
func (r *Registry) Written(resolved *plan.Step) *plan.Step {
	if def := r.steps.get(resolved.ID); def != nil && resolved.Declared {
		s := *def.Step
		s.Declared = false
		annotate(&s, resolved)
		return &s
	}
	s := *resolved
	if s.Declared = false; s.Child != nil {
		return &s
	}
	toolsUndo := r.dropDefaults(&s.Action)
	if s.NoLog && s.Compensate != nil { // It has that from its step.
		s.Compensate = new(*s.Compensate)
		s.Compensate.NoLog = toolsUndo != nil && toolsUndo.NoLog
	}
	switch {
	case reflect.DeepEqual(s.Compensate, toolsUndo):
		s.Compensate = nil
	case s.Compensate != nil:
		s.Compensate = new(*s.Compensate)
		r.dropDefaults(s.Compensate)
	default:
		s.Compensate = &plan.Action{} // It has turned the tool's off.
	}
	return &s
}

// annotate gives a registered step what a plan may say of it without making it another.
func annotate(s, entry *plan.Step) {
	s.Again, s.Why, s.PlannedBy, s.PulledBy = s.Again || entry.Again, entry.Why, entry.PlannedBy, entry.PulledBy
}

// dropDefaults is the inverse of complete. It returns the compensation of the action's tool.
func (r *Registry) dropDefaults(a *plan.Action) *plan.Action {
	defaults, undo, err := r.Actions(a.Tool)
	if err != nil {
		return nil // The check of the plan will say that the tool is gone.
	}
	if a.Timeout == defaults.Timeout {
		a.Timeout = 0
	}
	if reflect.DeepEqual(a.Retry, defaults.Retry) {
		a.Retry = nil
	}
	a.Idempotent, a.ReadOnly = a.Idempotent && !defaults.Idempotent, a.ReadOnly && !defaults.ReadOnly
	return undo
}
