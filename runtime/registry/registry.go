// Package registry holds what a script declares, and checks plans against it.
package registry

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// Registry is filled while a script loads, and only read after that. Its zero value is empty.
type Registry struct {
	// Inputs are the context values that a run may be started with; nil lets any pass.
	Inputs *tool.Params

	tools      table[*tool.Tool]
	sources    table[*Source]
	steps      table[*Definition]
	finally    table[*plan.Step]
	policies   table[*plan.Retry]
	predicates table[Predicate]
	planners   table[*Planner]
	producers  map[string][]*Definition // By the context key of their output.
}

// Definition is a step that planners may use, with the goals that it is for.
type Definition struct {
	*plan.Step
	Match Match
}

// Data returns the step as planners see it: its fields, and its match unless that is a function.
func (d *Definition) Data() map[string]any {
	data := d.Step.Data()
	if d.Match.Keywords != nil {
		data["match"] = value.Strings(d.Match.Keywords)
	} else if d.Match.Never {
		data["match"] = false
	}
	return data
}

// Predicate decides from a run's context whether a step runs.
type Predicate func(context.Context, tool.Values) (bool, error)

// The values of [Planner.Approval].
const (
	Never  = "never"
	Auto   = "auto" // Ask unless the plan's risk is low and all that it can reach is read-only.
	Always = "always"
)

// Planner turns requests into plans.
type Planner struct {
	Name     string
	Priority int           // The highest is asked first. The rule planner has 0, and a script's have 50 unless they say.
	Approval string        // Never if empty.
	Timeout  time.Duration // None unless positive.
	Optional bool          // Its failure is a warning, and the next planner is asked.
	Source   string        // Where it was declared, as FILE:LINE.

	// OnlySteps says that its plans only name registered steps. A script without any then has nothing
	// to plan, and a binding that no registered step provides is a mistake as the script loads.
	OnlySteps bool

	// Lazy has Plan given a request with a [plan.Request.Past], so that it pays only for what it reads.
	Lazy bool

	// Plan passes with nil, with a plan that has no steps and is not done, or with a [Pass] as its error.
	Plan func(context.Context, *plan.Request) (*plan.Plan, error)
	// Fixed stands in for Plan: it answers every first request, and is checked as the script loads.
	Fixed *plan.Plan
}

// Pass is a planner's reason for having no plan.
type Pass string

func (p Pass) Error() string { return string(p) }

// Describe names it in messages.
func (Pass) Describe() string { return "nexus.pass(…)" }

// AddTool registers a tool.
func (r *Registry) AddTool(t *tool.Tool) error { return r.tools.add(t.Name, t.Source, t) }

// AddStep registers a step.
func (r *Registry) AddStep(def *Definition) error {
	if err := r.finally.vacant(def.ID); err != nil {
		return err
	}
	if err := r.steps.add(def.ID, def.Source, def); err != nil {
		return err
	}
	if r.producers == nil {
		r.producers = map[string][]*Definition{}
	}
	for _, key := range def.Keys() {
		r.producers[key] = append(r.producers[key], def)
	}
	return nil
}

// AddFinally registers a step that ends every run.
func (r *Registry) AddFinally(step *plan.Step) error {
	if err := r.steps.vacant(step.ID); err != nil {
		return err
	}
	return r.finally.add(step.ID, step.Source, step)
}

// AddPolicy registers a retry policy under its name. The one named "default" applies wherever
// none is named.
func (r *Registry) AddPolicy(policy *plan.Retry, source string) error {
	return r.policies.add(policy.Name, source, policy)
}

// AddPredicate registers the function behind a step's When.
func (r *Registry) AddPredicate(name plan.Predicate, test Predicate) error {
	return r.predicates.add(string(name), "", test)
}

// AddPlanner only lists a planner. Call the generation's AddPlanner, which also has it asked.
func (r *Registry) AddPlanner(p *Planner) error { return r.planners.add(p.Name, p.Source, p) }

// Tool returns the named tool, or an error with a spelling hint.
func (r *Registry) Tool(name string) (*tool.Tool, error) {
	if t := r.tools.get(name); t != nil {
		return t, nil
	}
	among := &r.tools
	if source := r.sourceOf(name); source != nil && source.tools.Load() != nil {
		if among = source.tools.Load(); among.get(name) != nil {
			return among.get(name), nil
		}
	}
	return nil, fmt.Errorf("unknown tool %q%s", name, among.hint(name))
}

// Tools returns the tools that are not private, in the order of registration.
func (r *Registry) Tools() []*tool.Tool {
	tools := slices.DeleteFunc(slices.Clone(r.tools.all), (*tool.Tool).Private)
	for _, source := range r.sources.all {
		if found := source.tools.Load(); found != nil {
			tools = append(tools, slices.DeleteFunc(slices.Clone(found.all), func(t *tool.Tool) bool { return r.tools.get(t.Name) != nil })...)
		}
	}
	return tools
}

// Step returns the step with the id, or nil.
func (r *Registry) Step(id string) *Definition { return r.steps.get(id) }

// Claims reports whether a registered step has the name as its id or its output's key, or an input has it.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (r *Registry) Claims(name string) bool {
	return r.steps.get(name) != nil || r.producers[name] != nil || slices.Contains(r.Inputs.Names(), name)
}

// Steps returns the steps in the order of registration.
func (r *Registry) Steps() []*Definition { return r.steps.all }

// Predicate returns the named function, or nil.
func (r *Registry) Predicate(name plan.Predicate) Predicate { return r.predicates.get(string(name)) }

// Planners returns the planners in the order in which they are asked.
func (r *Registry) Planners() []*Planner {
	return slices.SortedStableFunc(slices.Values(r.planners.all), func(a, b *Planner) int { return b.Priority - a.Priority })
}

// table holds named things in the order of adding.
type table[T any] struct {
	all     []T
	entries map[string]entry
}

type entry struct {
	index  int
	source string
}

func (t *table[T]) add(name, source string, item T) error {
	if err := checkName(name); err != nil {
		return err
	}
	if err := t.vacant(name); err != nil {
		return err
	}
	if t.entries == nil {
		t.entries = map[string]entry{}
	}
	t.entries[name], t.all = entry{len(t.all), source}, append(t.all, item)
	return nil
}

func (t *table[T]) vacant(name string) error {
	if first, taken := t.entries[name]; taken {
		return fmt.Errorf("the name is taken%s", strings.TrimSuffix(", at "+first.source, ", at "))
	}
	return nil
}

func (t *table[T]) get(name string) (item T) {
	if e, ok := t.entries[name]; ok {
		item = t.all[e.index]
	}
	return item
}

func (t *table[T]) hint(name string) string { return spell.Hint(name, maps.Keys(t.entries)) }

func checkName(name string) error {
	if name == "" || name != strings.TrimSpace(name) || !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) {
		return fmt.Errorf("a name must be printable text with no space at either end, got %q", name)
	}
	return nil
}
