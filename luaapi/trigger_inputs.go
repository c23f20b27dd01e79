package luaapi

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// firingInputs are the context values that a firing may bring.
var firingInputs = map[string]tool.Param{
	"trigger": {Type: "object?", Description: "the name and time of the trigger that fired"},
	"payload": {Type: "any?", Description: "the body of a webhook's request"},
	"path":    {Type: "string?", Description: "the file that a trigger found"},
}

// finishTriggers makes the script's inputs take what its triggers bring, and checks their contexts.
// It comes last, since a script may declare its inputs after its triggers.
func (s *Script) finishTriggers() {
	if s.Inputs != nil && len(s.triggers) > 0 {
		fields := map[string]tool.Param{}
		for _, t := range s.triggers {
			for name := range t.sample() {
				fields[name] = firingInputs[name]
			}
		}
		for _, name := range s.Inputs.Names() {
			fields[name] = s.Inputs.Get(name)
		}
		s.Inputs, _ = tool.NewParams(fields) // Each has been checked.
	}
	for _, t := range s.triggers {
		s.loading.problems.Add(t.Source, fmt.Sprintf("trigger %q", t.Name), s.checkContext(t))
	}
}

// sample returns values like those that a firing adds to the trigger's context.
func (t *Trigger) sample() map[string]any {
	own := (&Trigger{Name: t.Name}).Intent(time.Time{}, nil).Context
	if t.Webhook != nil {
		own["payload"] = new(plan.From) // A binding passes for any type.
	} else if t.Files != "" {
		own["path"] = t.Files
	}
	return own
}

func (s *Script) checkContext(t *Trigger) error {
	own := t.sample()
	var errs []error
	for _, key := range slices.Sorted(maps.Keys(t.Context)) {
		if own[key] != nil {
			errs = append(errs, fmt.Errorf("%q is the trigger's own to set", key))
		}
		value.Any(t.Context[key], func(leaf any) bool {
			if _, bound := leaf.(plan.Binding); bound || checkData(leaf) != nil {
				errs = append(errs, decode.In(key, decode.Want("plain data", leaf)))
			}
			return false
		})
	}
	values := t.Intent(time.Time{}, own).Context
	if errs == nil {
		_, err := s.Inputs.Check("input", values)
		errs = append(errs, err)
	}
	for _, def := range s.Steps() {
		if _, given := values[def.Key()]; given && def.Match.Always() && !s.Inputs.Guarantees(def.Key()) {
			errs = append(errs, fmt.Errorf("%q is also the output of step %q; give the step another `output`", def.Key(), def.ID))
		}
	}
	return decode.In("context", errors.Join(errs...))
}
