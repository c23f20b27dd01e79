package spec

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// firingInputs are the context values that a firing may bring.
var firingInputs = map[string]tool.Param{
	"trigger": {Type: "object?", Description: "the name and time of the trigger that fired"},
	"payload": {Type: "any?", Description: "the body of a webhook's request"},
	"path":    {Type: "string?", Description: "the file that a trigger found"},
}

// TriggerContext is a trigger's context: plain data, or a webhook's function that makes it of a request.
type TriggerContext struct {
	Values   map[string]any
	Function convert.Function
}

// Decode implements [decode.Decoder].
func (c *TriggerContext) Decode(v any) (err error) {
	if c.Function, _ = v.(convert.Function); !c.Computed() {
		c.Values, err = fieldsIn(v, "a table of fields")
	}
	return err
}

// Computed reports whether the context is a function.
func (c *TriggerContext) Computed() bool { return c.Function.LFunction != nil }

// ComputedContext reads what a webhook's context function has returned. That may replace the payload.
func ComputedContext(v any) (map[string]any, error) {
	values, err := fieldsIn(v, "a table of inputs, or nil")
	if err != nil {
		return nil, err
	}
	return values, checkPlain(values, FiringContext("", time.Time{}))
}

func fieldsIn(v any, wanted string) (map[string]any, error) {
	fields, ok := v.(map[string]any)
	if list, isList := v.([]any); !ok && (!isList || len(list) > 0) {
		return nil, decode.Want(wanted, v)
	}
	return fields, nil
}

// checkPlain wants values to be plain data, and to leave the trigger's own alone.
func checkPlain(values, own map[string]any) error {
	var errs []error
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if own[key] != nil {
			errs = append(errs, fmt.Errorf("%q is the trigger's own to set", key))
		}
		value.Any(values[key], func(leaf any) bool {
			if _, bound := leaf.(plan.Binding); bound || CheckData(leaf) != nil {
				errs = append(errs, decode.In(key, decode.Want("plain data", leaf)))
			}
			return false
		})
	}
	return errors.Join(errs...)
}

// FiringContext returns the context of a run that the named trigger starts. Later values override earlier ones.
func FiringContext(trigger string, at time.Time, values ...map[string]any) map[string]any {
	all := map[string]any{"trigger": map[string]any{"name": trigger, "time": at.Format(time.RFC3339)}}
	for _, more := range values {
		maps.Copy(all, more)
	}
	return all
}

// WithFiringInputs returns a script's inputs, extended by the values that its triggers bring.
func WithFiringInputs(inputs *tool.Params, triggers []*Trigger) *tool.Params {
	if inputs == nil || len(triggers) == 0 {
		return inputs
	}
	fields := map[string]tool.Param{}
	for _, t := range triggers {
		for name := range t.sample() {
			fields[name] = firingInputs[name]
		}
	}
	for _, name := range inputs.Names() {
		fields[name] = inputs.Get(name)
	}
	extended, _ := tool.NewParams(fields) // Each has been checked.
	return extended
}

// sample returns values like those that a firing adds to the trigger's context.
func (t *Trigger) sample() map[string]any {
	own := FiringContext(t.Name, time.Time{})
	if t.Webhook {
		own["payload"] = new(plan.From) // A binding passes for any type.
	} else if t.AbsoluteFiles != "" {
		own["path"] = t.AbsoluteFiles
	}
	return own
}

// CheckContext makes sure that the script would accept the context of a firing.
func (t *Trigger) CheckContext(r *registry.Registry) error {
	own := t.sample()
	errs := []error{checkPlain(t.Context.Values, own)}
	values := FiringContext(t.Name, time.Time{}, t.Context.Values, own)
	if own["path"] != nil && slices.Contains(r.Inputs.Names(), "path") {
		if p := r.Inputs.Get("path"); strings.TrimSuffix(p.Type, "?") == "string" && (p.Min != nil || p.Max != nil || p.Pattern != "") {
			values["path"] = new(plan.From) // The limits are for the files that will be found, not for their glob.
		}
	}
	if errs[0] == nil {
		_, err := r.Inputs.Check("input", t.withComputed(values, r.Inputs))
		errs = append(errs, err)
	}
	for _, def := range r.Steps() {
		if _, given := values[def.Key()]; given && def.Match.Always() && !r.Inputs.Guarantees(def.Key()) {
			errs = append(errs, fmt.Errorf("%q is also the output of step %q; give the step another `output`", def.Key(), def.ID))
		}
		if _, given := values[def.Failures]; given && def.Failures != "" && def.Match.Always() && !r.Inputs.Guarantees(def.Failures) {
			errs = append(errs, fmt.Errorf("%q is also the failures of step %q; give the step another `failures`", def.Failures, def.ID))
		}
	}
	return decode.In("context", errors.Join(errs...))
}

// withComputed adds a stand-in for each input that a context function may give. Those are checked at each delivery.
func (t *Trigger) withComputed(values map[string]any, inputs *tool.Params) map[string]any {
	all := map[string]any{}
	if t.Context.Computed() {
		for _, name := range inputs.Names() {
			all[name] = new(plan.From)
		}
	}
	maps.Copy(all, values)
	return all
}
