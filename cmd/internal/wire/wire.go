// Package wire is the exact form of the API's replies, which a command with --server asks for. The terminal
// draws from more than the public JSON holds, such as the steps as they were planned.
//
// It is written with runtime.MarshalMessage. The two ends may be of different versions, so a field may
// be added here, and any other change takes a new MediaType.
package wire

import (
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

const (
	// MediaType is what a request accepts to get this form.
	MediaType = "application/vnd.nexus.exact.v1+json"
	// Now is the Last-Event-ID that asks only for what is yet to happen.
	Now = "now"
	// Printed names the event of a script's print, which on a bus has none. Its field is text.
	Printed = "io.printed"
	// Heartbeat is the longest time between two of a stream's [Progress].
	Heartbeat = 15 * time.Second
)

// Result is a [plan.Result], with the fields that its own JSON leaves out.
type Result struct {
	Result     *plan.Result   `json:"result"`
	Given      map[string]any `json:"given,omitzero"`
	BeforeLogs bool           `json:"before_logs,omitzero"`
}

// OfResult wraps a result.
func OfResult(r *plan.Result) *Result {
	wrapped := &Result{Result: r, BeforeLogs: r.BeforeLogs}
	if r.Plan != nil {
		wrapped.Given = r.Plan.Given
	}
	return wrapped
}

// Unwrap is the inverse of [OfResult]. It returns nil if there is no result.
func (r *Result) Unwrap() *plan.Result {
	if r == nil || r.Result == nil {
		return nil
	}
	if r.Result.BeforeLogs = r.BeforeLogs; r.Result.Plan != nil {
		r.Result.Plan.Given = r.Given
	}
	return r.Result
}

// List is a page of runs.
type List struct {
	Runs []*plan.Result `json:"runs"`
	Next string         `json:"next,omitzero"`
}

// Event is a [bus.Event] with its payload.
type Event struct {
	Name   string         `json:"name"`
	Time   time.Time      `json:"time"`
	Run    string         `json:"run"`
	Fields map[string]any `json:"fields"`

	Plan   *plan.Plan     `json:"plan,omitzero"`
	Given  map[string]any `json:"given,omitzero"`
	Result *Result        `json:"result,omitzero"`

	NoUndo map[string][]string `json:"no_undo,omitzero"` // Of a Plan that wants approval, if the server has its script.
}

// OfEvent wraps an event that has been resolved.
func OfEvent(e *bus.Event) Event {
	wrapped := Event{Name: e.Name, Time: e.Time, Run: e.Run, Fields: e.Fields}
	if p, _ := e.Payload.(*plan.Plan); p != nil {
		wrapped.Plan, wrapped.Given = p, p.Given
	} else if result, _ := e.Payload.(*plan.Result); result != nil {
		wrapped.Result = OfResult(result)
	}
	return wrapped
}

// Unwrap is the inverse of [OfEvent].
func (e Event) Unwrap() *bus.Event {
	event := &bus.Event{Name: e.Name, Time: e.Time, Run: e.Run, Fields: e.Fields}
	if e.Plan != nil {
		e.Plan.Given, e.Plan.NoUndo, event.Payload = e.Given, e.NoUndo, e.Plan
	} else if result := e.Result.Unwrap(); result != nil {
		event.Payload = result
	}
	return event
}

// Progress is one server-sent event: what a run and its children have done since the last, and how it then stands.
type Progress struct {
	Events []Event     `json:"events,omitzero"`
	Open   []Event     `json:"open,omitzero"` // The requests that no handler at the server has answered.
	Status plan.Status `json:"status"`
	GoesOn bool        `json:"goes_on,omitzero"` // It is waiting, and not only for people.
}
