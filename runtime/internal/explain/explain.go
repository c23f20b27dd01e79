// Package explain notes how a plan comes about, where somebody wants to know.
package explain

import (
	"context"

	"github.com/nexus/nexus/runtime/plan"
)

type key struct{}

type record struct {
	*plan.Explanation
	goal string
}

// Into returns a context under which the making of a plan for the goal is noted in e.
func Into(ctx context.Context, e *plan.Explanation, goal string) context.Context {
	return context.WithValue(ctx, key{}, record{e, goal})
}

// other returns a goal only if it is not the run's own.
func (r record) other(goal string) string {
	if goal == r.goal {
		return ""
	}
	return goal
}

// Matched notes a matcher's answer.
func Matched(ctx context.Context, m plan.Matching) {
	if r, wanted := ctx.Value(key{}).(record); wanted {
		m.Goal = r.other(m.Goal)
		r.Matchers = append(r.Matchers, m)
	}
}

// Consulting notes that a planner is asked, ahead of those that it asks in turn, and returns what notes its answer.
func Consulting(ctx context.Context, c plan.Consultation) func(p *plan.Plan, reason string, err error) {
	r, wanted := ctx.Value(key{}).(record)
	if !wanted {
		return func(*plan.Plan, string, error) {}
	}
	at := len(r.Planners)
	c.Goal = r.other(c.Goal)
	r.Planners = append(r.Planners, c)
	return func(p *plan.Plan, reason string, err error) {
		if c.Outcome, c.Reason = "passed", reason; err != nil {
			c.Outcome, c.Error = "failed", err.Error()
		} else if p != nil {
			c.Outcome = "planned"
		}
		r.Planners[at] = c
	}
}
