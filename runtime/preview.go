package runtime

import (
	"context"
	"errors"
	"strings"

	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/store"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
)

// Plan returns the plan that a run of the intent would start with. It runs no step, and asks
// nobody. Secrets are masked. It fills in explanation, unless that is nil, also when there is no plan.
//
// This is a preview: within it no run starts, and [Generation.Call] refuses a tool that has a
// Compensate, or that Writes. What it writes to a store is dropped when it ends.
func (g *Generation) Plan(ctx context.Context, intent plan.Intent, explanation *plan.Explanation) (*plan.Plan, error) {
	p, _, err := g.Preview(ctx, &PlanRequest{Request: plan.Request{Intent: intent}}, explanation)
	return p, err
}

// Preview is [Generation.Plan] for any request. Passed says that the error is only that every planner has passed.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (g *Generation) Preview(ctx context.Context, r *PlanRequest, explanation *plan.Explanation) (_ *plan.Plan, passed bool, err error) {
	op := &planexec.Plan{Request: r.Request}
	if op.Request.Intent, err = g.accept(r.Intent); err != nil {
		return nil, false, err
	}
	op.Request.Input, op.Inputs = r.Goal, op.Request.Context
	run := &perform.Run{Goal: r.Goal, Dir: r.Dir, Context: &registry.Known{Context: op.Inputs, Past: r.Past}, Preview: true}
	planned := g.performer.Plan(perform.WithRun(store.Preview(ctx), run), op, explanation)
	if explanation != nil {
		*explanation = secret.Mask(&g.Secrets, *explanation)
	}
	if planned.Plan == nil {
		return nil, planned.Passed, whyNoPlan(&r.Request, secret.Mask(&g.Secrets, planned))
	}
	p := r.marked(planned.Plan)
	p.Given, p.Asks = op.Inputs, asks(op, planned, g.Settings.ApprovePlans)
	p.NoUndo = g.DiscoverNoUndo(ctx, p)
	return secret.Mask(&g.Secrets, p), false, nil
}

// asks reports whether either layer of approval would put a plan to somebody.
func asks(op *planexec.Plan, answer *planexec.Planned, approvePlans bool) bool {
	return !answer.Plan.Refused && (answer.Asks() || approvePlans && !op.NeedsNoApproval(answer.Plan))
}

func whyNoPlan(request *plan.Request, answer *planexec.Planned) error {
	switch {
	case answer.Mistake:
		return tool.Mark(errors.New(answer.Error), ErrInput)
	case !answer.Passed || request.First():
		return errors.New(answer.Error)
	}
	outcome := "complete"
	if request.Replan != nil {
		outcome = "fail"
	}
	return errors.New(strings.TrimSuffix("every planner passed, so the run would "+outcome+": "+answer.Reasons, ": "))
}
