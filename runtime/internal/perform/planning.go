package perform

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/explain"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/value"
)

// planRequest is the payload of plan.request.
type planRequest struct {
	*planexec.Plan
	explanation *plan.Explanation // Nil unless one is wanted.
}

// proposal is a planner's reply.
type proposal struct {
	plan     *plan.Plan
	approval string
}

// Answerer returns the handler through which a planner answers plan.request.
func (p *Performer) Answerer(planner *registry.Planner) bus.Handler {
	answer := func(ctx context.Context, e *bus.Event) (any, error) {
		request := e.Payload.(planRequest)
		proposed, err := p.consult(ctx, planner, request.Plan)
		explain.Consulted(request.explanation, planner.Name, planner.Priority, proposed, err)
		switch {
		case err != nil && planner.Optional && ctx.Err() == nil:
			p.Log(ctx, "warn", fmt.Sprintf("%s; passing over it, as it is optional", plannerFailure(planner.Name, err)))
		case err != nil:
			return nil, err
		case proposed != nil:
			return proposal{proposed, planner.Approval}, nil
		}
		return nil, nil
	}
	return bus.Handler{Name: planner.Name, Mode: bus.Answer, Pattern: bus.PlanRequest, Priority: planner.Priority, Lazy: true, Func: answer}
}

// consult returns a planner's checked plan, or nil if it passes.
func (p *Performer) consult(ctx context.Context, planner *registry.Planner, op *planexec.Plan) (*plan.Plan, error) {
	known, s := knownTo(op), scopeOf(ctx)
	s.planning = true
	ctx, cancel := value.Timeout(planner.Timeout).StartAllowance(registry.WithKnown(s.into(ctx), known))
	defer cancel()
	return guard(ctx, 0, func(ctx context.Context) (proposed *plan.Plan, err error) {
		if planner.Plan != nil && planner.Lazy {
			proposed, err = planner.Plan(ctx, &op.Request)
		} else if planner.Plan != nil {
			proposed, err = planner.Plan(ctx, op.Request.Whole())
		} else if op.Request.Replan == nil {
			proposed = planner.Fixed
		}
		if err != nil || proposed == nil || len(proposed.Steps) == 0 && !proposed.Refused {
			return nil, err
		}
		proposed, err = p.Registry.Resolve(ctx, proposed, known)
		proposed.Planner = planner.Name
		for _, s := range proposed.Steps {
			s.Source = cmp.Or(s.Source, planner.Source)
		}
		return proposed, err
	})
}

// Plan asks the planners and then the plan's gates. It fills in explanation, unless that is nil.
func (p *Performer) Plan(ctx context.Context, op *planexec.Plan, explanation *plan.Explanation) *planexec.Planned {
	if op.KeepPrevious {
		return p.refresh(ctx, op)
	}
	fields := requestFields(&op.Request)
	p.Emit(ctx, bus.PlanRequest, fields)
	if explanation != nil {
		ctx = explain.Into(ctx, explanation)
	}
	reply, by, err := p.Bus.Request(ctx, newEvent(ctx, bus.PlanRequest, fields, planRequest{op, explanation}))
	if err != nil {
		problems, invalid := errors.AsType[registry.Problems](err)
		return &planexec.Planned{Error: plannerFailure(by, err), Mistake: invalid && declared(problems) || errors.Is(err, model.ErrNotConfigured)}
	}
	proposed, ok := reply.(proposal)
	if !ok && op.Previous != nil {
		return p.refresh(ctx, op)
	} else if !ok {
		return &planexec.Planned{Error: p.noPlan(op.Request.Goal), Passed: true}
	}
	return p.review(ctx, proposed)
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
	again.Steps = slices.Clone(again.Steps)
	for i, s := range again.Steps {
		if s.Declared {
			again.Steps[i] = &plan.Step{ID: s.ID}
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
	proposed := proposal{plan: resolved}
	for _, planner := range p.Registry.Planners() {
		if planner.Name == again.Planner {
			proposed.approval = planner.Approval
		}
	}
	return p.review(ctx, proposed)
}

// declared reports whether the fault is all in declarations, as opposed to a planner's own steps.
func declared(problems registry.Problems) bool {
	return !slices.ContainsFunc(problems, func(p registry.Problem) bool { return p.Source == "" })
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

func (p *Performer) noPlan(goal string) string {
	text := fmt.Sprintf("no planner has a plan for the goal %q", goal)
	if goal == "" {
		text = "no goal was given, and no planner has a plan without one"
	}
	if keywords := p.Registry.Keywords(); keywords != nil {
		text += "; the script knows these keywords: " + strings.Join(keywords, ", ")
	}
	return text
}

// review passes a plan through the gates, and decides whether the planner's layer asks.
func (p *Performer) review(ctx context.Context, proposed proposal) *planexec.Planned {
	finally, _ := p.Registry.Finally() // They were checked as the script loaded.
	for _, s := range slices.Concat(proposed.plan.Steps, finally) {
		if s.Model == nil || RunID(ctx) == "" { // A plan that is only looked at needs no model.
			continue
		}
		if err := p.checkRole(s.Model.Role); err != nil {
			return &planexec.Planned{Error: fmt.Sprintf("step %q needs a model: %v", s.ID, err), Mistake: true}
		}
	}
	planned := &planexec.Planned{Plan: proposed.plan}
	if p.gated(bus.BeforePlanResult) {
		fields := proposed.plan.Data()
		fields["approved"], fields["reason"] = !proposed.plan.Refused, proposed.plan.Reason
		questions, veto := p.gate(ctx, bus.BeforePlanResult, fields, proposed.plan)
		if planned.Ask = strings.Join(questions, " "); veto != nil {
			proposed.plan.Refused, proposed.plan.Reason = true, veto.Error()
		}
	}
	if planned.Ask == "" && (proposed.approval == registry.Always || proposed.approval == registry.Auto && !p.harmless(proposed.plan)) {
		planned.Ask = "Run this plan?"
	}
	return planned
}

// harmless reports whether a plan is of low risk by its own word, and read-only by the script's.
func (p *Performer) harmless(proposed *plan.Plan) bool {
	return proposed.Risk == "low" && !slices.ContainsFunc(proposed.Steps, func(s *plan.Step) bool {
		if s.Model != nil {
			return changes(s.Compensate) || slices.ContainsFunc(s.Model.Tools, func(name string) bool {
				action, compensate, err := p.Registry.Actions(name)
				return err != nil || changes(action) || changes(compensate)
			})
		}
		if s.Await != nil { // Of the waits, only that for a signal changes something: it uses the signal up.
			return s.Await.Signal != nil || changes(s.Compensate)
		}
		return changes(&s.Action) || changes(s.Compensate)
	})
}

func changes(action *plan.Action) bool { return action != nil && !action.ReadOnly }
