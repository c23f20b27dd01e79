package registry

import (
	"errors"
	"fmt"
	"slices"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/tool"
)

// AgentTools returns the names of the tools that a sub-agent is offered. It has itself only by name,
// and one that is read-only has only tools that are. It knows only the sources that have been discovered.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (r *Registry) AgentTools(agent *tool.Tool) ([]string, error) {
	given, errs := agent.Agent.Tools, []error(nil)
	for _, name := range given {
		if spell.HasWildcard(name) || r.unasked(name) != nil {
			continue
		}
		if err := r.checkOfferable(name); err != nil {
			errs = append(errs, err)
		} else if agent.ReadOnly && !r.OnlyReads(name) {
			errs = append(errs, fmt.Errorf("tools: the sub-agent is read_only, and %q is not", name))
		}
	}
	return slices.DeleteFunc(r.Offered(given), func(name string) bool {
		return name == agent.Name && !slices.Contains(given, name) || agent.ReadOnly && !r.OnlyReads(name)
	}), errors.Join(errs...)
}

// OnlyReads reports whether a tool is read-only, and its compensation too, if it has one.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (r *Registry) OnlyReads(name string) bool {
	action, undo, err := r.Actions(name)
	return err == nil && action.ReadOnly && (undo == nil || undo.ReadOnly)
}

// checkDelegation checks a tool that is a sub-agent or a question.
func (r *Registry) checkDelegation(t *tool.Tool) error {
	switch {
	case t.Agent != nil:
		_, err := r.AgentTools(t)
		return err
	case t.Ask == nil:
		return nil
	case len(t.Ask.Returns) == 0:
		return errors.New("ask: returns has no fields")
	}
	for _, from := range plan.Sources(t.Ask.Question) {
		if names := t.Params.Names(); t.Params != nil && !slices.Contains(names, from.Key()) {
			return fmt.Errorf("ask: the question binds %q, which is not among the params%s", from.Key(), spell.Hint(from.Key(), slices.Values(names)))
		}
	}
	return nil
}

func (r *Registry) completeCompensation(action *plan.Action) (*tool.Tool, error) {
	t, err := r.complete(action)
	if t != nil && (t.Agent != nil || t.Ask != nil) {
		return nil, fmt.Errorf("%q is a sub-agent or a question, and nothing could undo or wait for that in a rollback", t.Name)
	}
	return t, err
}
