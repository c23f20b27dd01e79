package registry

import (
	"fmt"
	"slices"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/tool"
)

// Compensations returns the names of the tools that undo some other's work. A model is not offered
// them unless it is given them by name.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (r *Registry) Compensations() map[string]bool {
	names := map[string]bool{}
	note := func(own string, undo *plan.Action) {
		if undo != nil && undo.Tool != own {
			names[undo.Tool] = true
		}
	}
	for _, t := range r.tools.all {
		note(t.Name, t.Compensate)
	}
	for _, def := range r.steps.all {
		note(def.Tool, def.Compensate)
	}
	return names
}

// Offered returns the names of the tools that match the globs or, given nil, of all but the
// compensations. It knows only the sources that have been discovered.
func (r *Registry) Offered(globs []string) []string {
	names, compensations := []string{}, r.Compensations()
	for _, t := range r.Tools() {
		if slices.Contains(globs, t.Name) || !compensations[t.Name] && (globs == nil || spell.Matches(globs, t.Name)) {
			names = append(names, t.Name)
		}
	}
	return names
}

// Actions returns how a tool is called, and how that is undone, with the tool's defaults.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (r *Registry) Actions(name string) (action, compensate *plan.Action, err error) {
	action = &plan.Action{Tool: name}
	var t *tool.Tool
	if t, err = r.complete(action); err != nil {
		return nil, nil, err
	}
	if t != nil && t.Compensate != nil && t.Compensate.Name() != "" {
		compensate = new(*t.Compensate)
		if _, err = r.complete(compensate); err != nil {
			return nil, nil, err
		}
	}
	return action, compensate, nil
}

// checkModel writes out the tools of a model step, so that the plan says all that it can reach.
// A finally step is written out as the script loads, so it keeps the globs that await a source.
func (r *resolver) checkModel(s *plan.Step) {
	if s.Model.Attachments != nil {
		r.checkAttachments(s)
	}
	task := *s.Model
	var awaited []string
	if task.Tools == nil && r.undiscovered("*") {
		awaited = []string{"*"}
	}
	for _, name := range task.Tools {
		if r.undiscovered(name) {
			awaited = append(awaited, name)
		} else if !spell.HasWildcard(name) {
			r.problems.inStep(s, r.checkOfferable(name))
		}
	}
	if !r.noGoal || r.finally.get(s.ID) != nil {
		task.Tools = append(r.Offered(task.Tools), awaited...)
		s.Model = &task
	}
}

// checkOfferable refuses a name among a model's tools that is unknown or private.
func (r *Registry) checkOfferable(name string) error {
	if t, err := r.Tool(name); err != nil || t.Private() {
		return fmt.Errorf("tools: unknown tool %q%s", name, r.tools.hint(name))
	}
	return nil
}

// undiscovered reports whether a tool that matches the glob could come from a source that has yet to
// be asked, and notes it.
func (r *resolver) undiscovered(glob string) bool {
	if r.unasked(glob) == nil {
		return false
	}
	r.wanted = append(r.wanted, glob)
	return true
}
