package perform

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/explain"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
)

// Answerer returns the handler through which a planner answers plan.request.
func (p *Performer) Answerer(planner *registry.Planner) bus.Handler {
	answer := func(ctx context.Context, e *bus.Event) (any, error) {
		in := e.Payload.(*inquiry)
		proposed, err := p.consult(ctx, &consultation{inquiry: in, planner: planner, asked: in.request}, in.known)
		if err != nil || proposed == nil {
			return nil, err
		}
		return proposed, nil
	}
	return bus.Handler{Name: planner.Name, Mode: bus.Answer, Pattern: bus.PlanRequest, Priority: planner.Priority, Lazy: true, Func: answer}
}

// Plan asks the planners and then the plan's gates. It fills in explanation, unless that is nil.
func (p *Performer) Plan(ctx context.Context, op *planexec.Plan, explanation *plan.Explanation) *planexec.Planned {
	ctx, kept := keepLookups(ctx)
	planned := p.makePlan(ctx, op, explanation)
	planned.Error, planned.Reasons = p.Secrets.Shorten(planned.Error), p.Secrets.Shorten(planned.Reasons)
	planned.Lookups = kept.all()
	return planned
}

func (p *Performer) makePlan(ctx context.Context, op *planexec.Plan, explanation *plan.Explanation) *planexec.Planned {
	if op.KeepPrevious {
		return p.refresh(ctx, op)
	}
	fields := requestFields(&op.Request)
	p.Emit(ctx, bus.PlanRequest, fields)
	if explanation != nil {
		ctx = explain.Into(ctx, explanation, op.Request.Goal)
	}
	in := &inquiry{request: &op.Request, known: knownTo(op)}
	reply, by, err := p.Bus.Request(ctx, newEvent(ctx, bus.PlanRequest, fields, in))
	if err != nil {
		return &planexec.Planned{Error: plannerFailure(by, err), Mistake: isMistake(err)}
	}
	proposed, ok := reply.(*plan.Plan)
	if !ok && op.Previous != nil {
		return p.refresh(ctx, op)
	} else if !ok {
		why := p.reasons(in)
		return &planexec.Planned{Error: p.noPlan(op.Request.Goal, why), Passed: true, Reasons: why}
	}
	return p.review(ctx, op, proposed)
}

// shareDeclared replaces the copies that say no more than their declarations. Nothing edits a plan once
// it has passed the gates, and a run keeps it to its end.
func (p *Performer) shareDeclared(steps []*plan.Step) []*plan.Step {
	steps = slices.Clone(steps)
	for i, s := range steps {
		if def := p.Registry.Step(s.ID); def != nil && reflect.DeepEqual(def.Step, s) {
			steps[i] = def.Step
		}
	}
	return steps
}

// requestFields returns those of plan.request.
func requestFields(request *plan.Request) map[string]any {
	fields := request.LazyData()
	replan, _ := fields["replan"].(map[string]any)
	if steps, lazy := replan["steps"].(bus.Later); lazy { // An event may have one only as a whole field.
		fields["replan"] = bus.Later(sync.OnceValue(func() any {
			replan["steps"] = steps()
			return replan
		}))
	}
	return fields
}

// refresh gives a plan again, with today's declarations of its steps, under its planner's approval.
func (p *Performer) refresh(ctx context.Context, op *planexec.Plan) *planexec.Planned {
	again := *op.Previous
	if again.Changes, again.Dropped = nil, nil; again.Unedited != nil { // The gates will edit it again.
		again.Steps, again.Unedited = again.Unedited, nil
	}
	again.Steps = slices.Clone(again.Steps)
	for i, s := range again.Steps {
		if s.Declared {
			again.Steps[i] = &plan.Step{ID: s.ID, Again: s.Again, Why: s.Why, PlannedBy: s.PlannedBy}
		} else if s.Compensate == nil && !s.ByModel {
			// Its planner may have turned the tool's off, and nil would turn that on again.
			again.Steps[i] = new(*s)
			again.Steps[i].Compensate = &plan.Action{}
		}
	}
	resolved, err := p.Registry.Resolve(ctx, &again, knownTo(op))
	if err != nil {
		return &planexec.Planned{Error: plannerFailure(again.Planner, err)}
	}
	return p.review(ctx, op, resolved)
}

// isMistake reports whether the fault is all in declarations or the configuration, as opposed to a planner's own steps.
func isMistake(err error) bool {
	if delegated, ok := errors.AsType[*delegateError](err); ok {
		return isMistake(delegated.cause)
	}
	problems, invalid := errors.AsType[registry.Problems](err)
	return invalid && !slices.ContainsFunc(problems, func(p registry.Problem) bool { return p.Source == "" }) || errors.Is(err, model.ErrNotConfigured)
}

// reasons returns those that the planners have given for passing.
func (p *Performer) reasons(in *inquiry) string {
	var reasons []string
	for _, planner := range p.Registry.Planners() {
		if reason, passed := in.passed.Load(planner); passed && reason != "" {
			reasons = append(reasons, fmt.Sprintf("%s: %s", planner.Name, reason))
		}
	}
	return strings.Join(reasons, "; ")
}

func knownTo(op *planexec.Plan) registry.Known {
	return registry.Known{Inputs: op.Inputs, Context: op.Request.Context, Completed: op.Completed, Past: op.Request.Past}
}

func plannerFailure(name string, err error) string {
	problems, invalid := errors.AsType[registry.Problems](err)
	switch {
	case !invalid:
		return fmt.Sprintf("planner %q failed: %v", name, err)
	case len(problems) == 1:
		return fmt.Sprintf("the plan of planner %q is invalid: %v", name, problems)
	}
	return fmt.Sprintf("the plan of planner %q is invalid:\n%v", name, problems)
}

func (p *Performer) noPlan(goal, reasons string) string {
	text := fmt.Sprintf("no planner has a plan for the goal %q", goal)
	if goal == "" {
		text = "no goal was given, and no planner has a plan without one"
	}
	if reasons != "" {
		text += " (" + reasons + ")"
	}
	if keywords := p.Registry.Keywords(); keywords != nil {
		text += "; the script knows these keywords: " + strings.Join(keywords, ", ")
	}
	return text
}
