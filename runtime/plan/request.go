package plan

import (
	"fmt"
	"maps"
	"strings"
	"sync"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/value"
)

// DefaultMaxRounds is how many rounds a run may have, unless its settings say otherwise.
const DefaultMaxRounds = 10

// Request is what a planner is asked. On a replan, its context has the outputs so far.
type Request struct {
	Intent
	Input  string       `json:"Input"`          // The goal and, on a replan, a summary of what has happened.
	Replan *Replan      `json:"Replan"`         // Nil for a run's first plan.
	Round  int          `json:"round,omitzero"` // Zero stands for the first.
	Steps  []StepResult `json:"steps,omitzero"` // Those so far, in a later round. A replan has them itself.
	Notes  string       `json:"notes,omitzero"` // From a planner that asks another.

	// Past is nil but for a planner that says it is lazy. It then has all that grows with the run,
	// which the other fields lack: the summary, the steps so far and remaining, and the outputs.
	Past Past `json:"-"`
}

// Replan tells a planner why it is asked again.
type Replan struct {
	Attempt int          `json:"Attempt"`
	Failed  StepResult   `json:"Failed"` // The first failure.
	Steps   []StepResult `json:"Steps"`

	Remaining []*Step `json:"remaining,omitzero"` // The failed step and those that have not run, in order.
	More      bool    `json:"more,omitzero"`      // The plan that has failed wanted another round.
}

// Past is what a run had done when a new plan was asked for. It never changes, and costs only as
// much as is read of it. The runtime implements it, and it may gain methods.
type Past interface {
	Steps() []StepResult
	Remaining() []*Step
	Completed(step string) bool
	Output(key string) (any, bool)
	Outputs() map[string]any
}

// First reports whether the request is for a run's first plan.
func (r *Request) First() bool { return r.Replan == nil && r.Round <= 1 }

// Whole returns the request with its past filled in.
func (r *Request) Whole() *Request {
	if r.Past == nil {
		return r
	}
	whole := *r
	whole.Past, whole.Context = nil, r.Past.Outputs()
	if maps.Copy(whole.Context, r.Context); r.Replan == nil {
		whole.Steps = r.Past.Steps()
		return &whole
	}
	whole.Replan = new(*r.Replan)
	whole.Replan.Steps, whole.Replan.Remaining = r.Past.Steps(), r.Past.Remaining()
	whole.Input += summarize(whole.Replan.Steps)
	return &whole
}

// summarize tells in words what a replan's steps hold, less the outputs.
func summarize(steps []StepResult) string {
	var completed, failed, pending []string
	for _, s := range steps {
		switch {
		case s.Status == Completed:
			completed = append(completed, s.ID)
		case s.Error != "":
			failed = append(failed, fmt.Sprintf("%s (%s)", s.ID, s.Error))
		case s.Status != Skipped:
			pending = append(pending, s.ID)
		}
	}
	list := func(ids []string) string {
		if ids == nil {
			return "none"
		}
		return strings.Join(ids, ", ")
	}
	return fmt.Sprintf("\n\nThe previous plan failed.\nCompleted steps: %s\nFailed steps: %s\nPending steps: %s",
		list(completed), list(failed), list(pending))
}

// LazyData is Data, but if the request has a past, its input, its context and its steps so far are [bus.Later].
func (r *Request) LazyData() map[string]any {
	known := *r
	known.Past = nil
	data := known.Data()
	if r.Past != nil {
		whole := sync.OnceValue(r.Whole)
		data["input"] = bus.Later(func() any { return whole().Input })
		data["context"] = bus.Later(func() any { return whole().Context })
		if replan, ok := data["replan"].(map[string]any); ok {
			replan["steps"] = bus.Later(func() any { return stepsData(whole().Replan.Steps) })
		} else if r.Round > 1 {
			data["steps"] = bus.Later(func() any { return stepsData(whole().Steps) })
		}
	}
	return data
}

// Data returns the request as planners and events see it.
func (r *Request) Data() map[string]any {
	r = r.Whole()
	data := map[string]any{"goal": r.Goal, "input": r.Input, "context": r.Context}
	if r.History != nil {
		data["history"] = value.ListOf(r.History, model.Message.Data)
	}
	if put(data, "notes", r.Notes); r.Round > 1 && r.Replan == nil {
		data["steps"] = stepsData(r.Steps)
	}
	if r.Round > 1 {
		data["round"] = float64(r.Round)
	}
	if r.Replan != nil {
		replan := map[string]any{
			"attempt": float64(r.Replan.Attempt),
			"failed":  map[string]any{"id": r.Replan.Failed.ID, "error": r.Replan.Failed.Error},
			"steps":   stepsData(r.Replan.Steps),
		}
		put(replan, "more", r.Replan.More)
		data["replan"] = replan
	}
	return data
}

func stepsData(steps []StepResult) any {
	return value.ListOf(steps, func(s StepResult) any {
		data := s.data().(map[string]any)
		if s.Step != nil && s.Step.Tool != "" && !s.Step.Declared {
			data["tool"], data["inputs"] = s.Step.Tool, Plain(s.Step.Inputs)
		}
		return data
	})
}
