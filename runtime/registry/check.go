package registry

import (
	"fmt"
	"slices"

	"github.com/nexus/nexus/runtime/plan"
)

// Check finds every mistake in the declarations that can be found without a goal.
// The error is [Problems].
func (r *Registry) Check() error {
	var problems Problems
	for _, t := range r.tools.all {
		subject := fmt.Sprintf("tool %q", t.Name)
		_, err := r.policy(t.Retry)
		problems.Add(t.Source, subject, err)
		if t.Compensate != nil {
			_, err = r.completeCompensation(new(*t.Compensate))
			problems.Add(t.Source, subject+": compensate", err)
		}
		problems.Add(t.Source, subject, r.checkDelegation(t))
	}
	if problems != nil {
		return problems // Each step that uses those tools would say the same.
	}

	// All the steps are checked as one plan, but only those that match every goal are sure to meet.
	all := resolver{Registry: r, noGoal: true, together: func(a, b *plan.Step) bool {
		return r.steps.get(a.ID).Match.Always() && r.steps.get(b.ID).Match.Always()
	}}
	steps := make([]*plan.Step, len(r.steps.all))
	for i, def := range r.steps.all {
		steps[i] = def.Step
	}
	all.resolve(steps)
	problems = all.problems

	for _, p := range r.planners.all {
		if p.Fixed != nil {
			fixed := resolver{Registry: r, noGoal: true, problems: problems}
			fixed.resolve(p.Fixed.Steps)
			problems = fixed.problems
		}
	}
	_, err := r.Finally()
	problems.Add("", "", err)
	return problems.Err()
}

// Finally returns the steps that end every run, as they will run.
func (r *Registry) Finally() ([]*plan.Step, error) {
	res := resolver{Registry: r, noGoal: true}
	steps := make([]*plan.Step, len(r.finally.all))
	for i, def := range r.finally.all {
		steps[i] = new(*def)
		paths := res.settledReads(steps[i])
		res.checkStep(steps[i])
		steps[i].Compensate = nil // Not even its tool's: nothing comes after it.
		for _, from := range paths {
			res.problems.inStep(def, res.checkProvided(from))
		}
	}
	return steps, res.problems.Err()
}

// Compensation returns how a registered step, or a fixed plan's, is undone, or nil.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (r *Registry) Compensation(id string) *plan.Action {
	var declared *plan.Step
	if def := r.steps.get(id); def != nil {
		declared = def.Step
	} else if !r.fixes(func(s *plan.Step) bool { declared = s; return s.ID == id }) {
		return nil
	}
	s, res := *declared, resolver{Registry: r, noGoal: true}
	res.checkStep(&s)
	return s.Compensate
}

// declaresStep reports whether a registered step or a fixed plan has the id.
func (r *Registry) declaresStep(id string) bool {
	return r.steps.get(id) != nil || r.fixes(func(s *plan.Step) bool { return s.ID == id })
}

// mayProvide reports whether some run could have the key in its context.
func (r *Registry) mayProvide(key string) bool {
	if key == plan.Item {
		return false
	}
	provides := func(s *plan.Step) bool { return slices.Contains(s.Keys(), key) }
	// A planner's own steps may provide anything.
	makesSteps := func(p *Planner) bool { return p.Fixed == nil && !p.OnlySteps }
	return r.Inputs == nil || slices.Contains(r.Inputs.Names(), key) || r.producers[key] != nil ||
		slices.ContainsFunc(r.finally.all, provides) || r.fixes(provides) || slices.ContainsFunc(r.planners.all, makesSteps)
}

// fixes reports whether a fixed plan has such a step.
func (r *Registry) fixes(such func(*plan.Step) bool) bool {
	return slices.ContainsFunc(r.planners.all, func(p *Planner) bool {
		return p.Fixed != nil && slices.ContainsFunc(p.Fixed.Steps, such)
	})
}
