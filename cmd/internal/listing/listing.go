// Package listing holds what the commands and the HTTP API say alike of runs and plans that are
// only looked at.
package listing

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/value"
)

// Statuses returns the names of the statuses that a run can have.
func Statuses() []string {
	return []string{"running", "waiting", "interrupted", "completed", "failed", "rejected", "cancelled"}
}

// ParseStatus reads the status of a run, in any letter case.
func ParseStatus(text string) (plan.Status, error) {
	names := Statuses()
	if text = strings.ToLower(text); !slices.Contains(names, text) {
		return "", fmt.Errorf("want one of %s; got %q%s", strings.Join(names, ", "), text, spell.Hint(text, slices.Values(names)))
	}
	return plan.Status(text), nil
}

// Run returns a run as a list has it, with no steps or counts.
func Run(r *plan.Result) any {
	data := r.Data()
	delete(data, "steps")
	delete(data, "replans")
	delete(data, "usage")
	data["goal"] = value.Printable(r.Goal)
	return data
}

// Plan returns a plan as a plain value that also says if it would be rejected.
func Plan(p *plan.Plan) map[string]any {
	data := p.Data()
	if p.Refused {
		data["approved"], data["reason"] = false, p.Reason
	}
	return data
}

// Explanation returns an explanation as a plain value.
func Explanation(e *plan.Explanation) map[string]any {
	return value.Fields(map[string]any{
		"planners": value.ListOf(e.Planners, func(c plan.Consultation) any {
			data := value.Fields(map[string]any{
				"name": c.Planner, "priority": float64(c.Priority), "outcome": c.Outcome, "error": value.Shorten(c.Error), "reason": c.Reason, "goal": c.Goal,
			})
			if c.Depth > 0 {
				data["depth"] = float64(c.Depth)
			}
			return data
		}),
		"matchers": value.ListOf(e.Matchers, func(m plan.Matching) any {
			return value.Fields(map[string]any{"step": m.Step, "matched": m.Matched, "why": m.Why, "goal": m.Goal})
		}),
	})
}
