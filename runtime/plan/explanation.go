package plan

import "github.com/nexus/nexus/runtime/value"

// Explanation tells how a plan came about. The steps that were pulled in say so themselves.
type Explanation struct {
	Planners []Consultation // In the order of asking.
	Matchers []Matching
}

// Consultation is one planner's answer.
type Consultation struct {
	Planner  string
	Priority int
	Outcome  string // "planned", "passed" or "failed".
	Error    string
}

// Matching is one step's matcher, tried on the goal.
type Matching struct {
	Step    string
	Matched bool
	Why     string
}

// Consulted notes a planner's answer. A nil Explanation notes nothing.
func (e *Explanation) Consulted(planner string, priority int, p *Plan, err error) {
	if e == nil {
		return
	}
	c := Consultation{Planner: planner, Priority: priority, Outcome: "passed"}
	if err != nil {
		c.Outcome, c.Error = "failed", err.Error()
	} else if p != nil {
		c.Outcome = "planned"
	}
	e.Planners = append(e.Planners, c)
}

// Matched notes a matcher's answer.
func (e *Explanation) Matched(step string, matched bool, why string) {
	e.Matchers = append(e.Matchers, Matching{step, matched, why})
}

// Data returns the explanation as a plain value.
func (e *Explanation) Data() map[string]any {
	return value.Fields(map[string]any{
		"planners": value.ListOf(e.Planners, func(c Consultation) any {
			return value.Fields(map[string]any{"name": c.Planner, "priority": float64(c.Priority), "outcome": c.Outcome, "error": c.Error})
		}),
		"matchers": value.ListOf(e.Matchers, func(m Matching) any {
			return map[string]any{"step": m.Step, "matched": m.Matched, "why": m.Why}
		}),
	})
}
