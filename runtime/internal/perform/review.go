package perform

import (
	"context"
	"fmt"
	"slices"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
)

// review passes a plan through the gates, which may edit it, and decides whether the planner's layer asks.
func (p *Performer) review(ctx context.Context, op *planexec.Plan, proposed *plan.Plan) *planexec.Planned {
	if failed := p.checkModels(ctx, proposed); failed != nil {
		return failed
	}
	planned := &planexec.Planned{Plan: proposed}
	if p.gated(bus.BeforePlanResult) {
		fields := proposed.Data()
		fields["approved"], fields["reason"] = !proposed.Refused, proposed.Reason
		edited := *proposed
		questions, veto := p.gate(registry.WithKnown(ctx, knownTo(op)), bus.BeforePlanResult, fields, &edited)
		if planned.Ask, planned.Restricted = sortQuestions(questions); veto != nil {
			proposed.Refused, proposed.Reason = true, p.message(veto)
		} else if failed := p.checkModels(ctx, &edited); failed != nil {
			return failed
		} else {
			planned.Plan = &edited
		}
	}
	if !planned.Asks() && !op.NeedsNoApproval(planned.Plan) && p.needsApproval(planned.Plan) {
		planned.Ask = "Run this plan?"
	}
	return planned
}

// checkModels returns the failure of a plan that needs a model which is not there, or nil.
func (p *Performer) checkModels(ctx context.Context, proposed *plan.Plan) *planexec.Planned {
	if RunID(ctx) == "" { // A plan that is only looked at needs no model.
		return nil
	}
	finally, _ := p.Registry.Finally() // They were checked as the script loaded.
	for _, s := range slices.Concat(proposed.Steps, finally) {
		for _, role := range p.rolesOf(s) {
			if err := p.checkRole(role); err != nil {
				return &planexec.Planned{Error: fmt.Sprintf("step %q needs a model: %v", s.ID, err), Mistake: true}
			}
		}
	}
	return nil
}

// rolesOf returns the role of a model step, and those of all the sub-agents that a step can reach.
func (p *Performer) rolesOf(s *plan.Step) (roles []string) {
	names := []string{s.Tool}
	if s.Model != nil {
		roles, names = []string{s.Model.Role}, slices.Clone(s.Model.Tools)
	} else if s.Tool == "" {
		return nil
	}
	for i := 0; i < len(names); i++ {
		if t, err := p.Registry.Tool(names[i]); err == nil && t.Agent != nil {
			own, _ := p.Registry.AgentTools(t) // They were checked as the script loaded.
			own = slices.DeleteFunc(own, func(name string) bool { return slices.Contains(names, name) })
			roles, names = append(roles, t.Agent.Role), append(names, own...)
		}
	}
	return roles
}

// needsApproval reports whether the plan's planner wants a person asked, or any that it has taken steps from.
func (p *Performer) needsApproval(proposed *plan.Plan) bool {
	present := map[string]string{}
	for _, planner := range p.Registry.Planners() {
		present[planner.Name] = planner.Approval
	}
	authors := proposed.Authors().With(plan.Author{Planner: proposed.Planner, Risk: proposed.Risk})
	return slices.ContainsFunc(authors, func(a plan.Author) bool {
		says := func(approval string) bool { return a.Approval == approval || present[a.Planner] == approval }
		lowRisk := a.Risk == "low" && (proposed.Risk == "low" || proposed.Risk == "")
		return says(registry.Always) || says(registry.Auto) && (!lowRisk || !p.readOnly(proposed))
	})
}

// readOnly reports whether all that a plan can reach is so by the script's word.
func (p *Performer) readOnly(proposed *plan.Plan) bool {
	return !slices.ContainsFunc(proposed.Steps, func(s *plan.Step) bool {
		if s.Model != nil {
			return changes(s.Compensate) || slices.ContainsFunc(s.Model.Tools, func(name string) bool { return !p.Registry.OnlyReads(name) })
		}
		if s.Await != nil { // Of the waits, only that for a signal changes something: it uses the signal up.
			return s.Await.Signal != nil || changes(s.Compensate)
		}
		return s.Child != nil || changes(&s.Action) || changes(s.Compensate)
	})
}

func changes(action *plan.Action) bool { return action != nil && !action.ReadOnly }
