// Package tool defines what steps call: functions with checked parameters, and commands.
package tool

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
)

// Tool is a function that steps and models can call.
type Tool struct {
	Name        string        // How plans refer to it.
	Kind        plan.ToolKind // If it is left out, a name with a colon makes the tool private.
	Description string
	Params      *Params // Nil lets any arguments pass.
	Returns     *Params // Describes the output to planners and models.
	ReadOnly    bool    // It changes nothing.
	Writes      bool    // It is known to change something, so a preview does not call it.
	Idempotent  bool    // It is safe to repeat.

	// The defaults of every step that uses the tool.
	Timeout    time.Duration
	Retry      *plan.Retry
	Compensate *plan.Action

	Meta   map[string]any // For planners to read.
	Source string         // Where it was declared, as FILE:LINE.

	// One of these may stand in the place of Run.
	Agent *plan.ModelTask // A model works out the output, from the arguments. It has no Attachments.
	Ask   *plan.Ask       // A person gives the output. The question's bindings are of the arguments.

	// Run returns the output, or nil for none. It must stop soon after its context ends.
	// The output may be any Go data that has a JSON form. Several calls may run at once.
	Run func(context.Context, *Call) (any, error)
}

// Call is one attempt at calling a tool. Its values are shared, and must not be changed.
type Call struct {
	Args    map[string]any // Checked against the tool's Params. Numbers are float64, as package value says.
	Run     string         // The run's id.
	Step    string         // The step's id.
	Goal    string
	Key     string // An idempotency key: the same for every attempt at the same work.
	Attempt int    // From 1.
	Context Values

	// Attach, which is nil unless a model has made the call, shows it an image or a PDF with the output.
	Attach func(model.Attachment)

	Undoing   bool         // It is a compensation.
	Output    any          // In a compensation: the output of the work to undo.
	Uncertain bool         // In a compensation: the work may or may not have happened.
	StepKey   string       // In a compensation: the Key that the work was done with.
	Result    *plan.Result // In a finally step: how the run ended.
}

// Values is a run's context, read on demand: its inputs, and the outputs so far. It will gain no methods.
type Values interface {
	Get(key string) (any, bool)
	Keys() []string
}

// MapValues is a context that is a plain map.
type MapValues map[string]any

// Get returns the value under a key.
func (m MapValues) Get(key string) (any, bool) {
	v, ok := m[key]
	return v, ok
}

// Keys returns the keys, sorted.
func (m MapValues) Keys() []string { return slices.Sorted(maps.Keys(m)) }

// Private reports whether the tool is kept from lists and from models.
func (t *Tool) Private() bool { return cmp.Or(t.Kind, plan.KindOfName(t.Name)) != plan.SharedTool }

// Data returns the tool as planners see it.
func (t *Tool) Data() map[string]any { return t.Offer().Data().(map[string]any) }

// Offer returns the tool as a model is offered it.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (t *Tool) Offer() model.Tool {
	offer := model.Tool{Name: t.Name, Description: t.Description, Params: t.Params.offered(), ReadOnly: t.ReadOnly}
	if t.Returns != nil {
		offer.Returns = t.Returns.Schema()
	}
	return offer
}

// ErrPermanent marks an error that trying again would not mend.
var ErrPermanent = errors.New("permanent failure")

// ErrUncertain marks an error after which the work may have been done all the same.
var ErrUncertain = errors.New("uncertain outcome")

// BadOutput is the error of a call that did its work, but whose output cannot be used.
func BadOutput(err error) error { return Mark(fmt.Errorf("its output: %w", err), ErrUncertain) }

// Mark returns an error that reads as err, and that errors.Is also matches with mark.
func Mark(err, mark error) error { return &marked{err, mark} }

type marked struct {
	error
	mark error
}

func (m *marked) Unwrap() error        { return m.error }
func (m *marked) Is(target error) bool { return target == m.mark }
