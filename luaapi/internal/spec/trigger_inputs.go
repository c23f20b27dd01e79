package spec

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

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
	var errs []error
	for _, key := range slices.Sorted(maps.Keys(t.Context)) {
		if own[key] != nil {
			errs = append(errs, fmt.Errorf("%q is the trigger's own to set", key))
		}
		value.Any(t.Context[key], func(leaf any) bool {
			if _, bound := leaf.(plan.Binding); bound || CheckData(leaf) != nil {
				errs = append(errs, decode.In(key, decode.Want("plain data", leaf)))
			}
			return false
		})
	}
	values := FiringContext(t.Name, time.Time{}, t.Context, own)
	if own["path"] != nil && slices.Contains(r.Inputs.Names(), "path") {
		if p := r.Inputs.Get("path"); strings.TrimSuffix(p.Type, "?") == "string" && (p.Min != nil || p.Max != nil || p.Pattern != "") {
			values["path"] = new(plan.From) // The limits are for the files that will be found, not for their glob.
		}
	}
	if errs == nil {
		_, err := r.Inputs.Check("input", values)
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
