// Package explain notes how a plan comes about, where somebody wants to know.
package explain

import (
	"context"

	"github.com/nexus/nexus/runtime/plan"
)

type key struct{}

// Into returns a context under which [Matched] writes to e. A script's planner stands between the two.
func Into(ctx context.Context, e *plan.Explanation) context.Context {
	return context.WithValue(ctx, key{}, e)
}

// Matched notes a matcher's answer.
func Matched(ctx context.Context, m plan.Matching) {
	if e, wanted := ctx.Value(key{}).(*plan.Explanation); wanted {
		e.Matchers = append(e.Matchers, m)
	}
}

// Consulted notes a planner's answer, unless e is nil.
func Consulted(e *plan.Explanation, planner string, priority int, p *plan.Plan, err error) {
	if e == nil {
		return
	}
	c := plan.Consultation{Planner: planner, Priority: priority, Outcome: "passed"}
	if err != nil {
		c.Outcome, c.Error = "failed", err.Error()
	} else if p != nil {
		c.Outcome = "planned"
	}
	e.Planners = append(e.Planners, c)
}
