package runtime_test

import (
	"context"
	"fmt"
	"sync"
	"testing"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/tool"
)

// scripts is generations by their scripts, each with a fixed plan. The outermost has no name.
type scripts struct {
	t testing.TB

	mu     sync.Mutex
	byName map[string]*runtime.Generation
	noted  []string
}

// newScripts gives each the tools, and "do" and "undo", which note their calls.
func newScripts(t testing.TB, tools map[string]toolFunc, plans map[string][]*plan.Step) *scripts {
	s := &scripts{t: t, byName: map[string]*runtime.Generation{}}
	for name, steps := range plans {
		g := runtime.NewGeneration()
		g.Origin.Script, g.Settings.MaxReplans = name, 0
		for name, run := range tools {
			must(t, g.AddTool(&tool.Tool{Name: name, Run: run}))
		}
		for _, verb := range []string{"do", "undo"} {
			must(t, g.AddTool(&tool.Tool{Name: verb, Run: func(_ context.Context, c *tool.Call) (any, error) {
				s.note(verb + " " + c.Step)
				return c.Step, nil
			}}))
		}
		must(t, g.AddPlanner(&registry.Planner{Name: "fixed", Fixed: &plan.Plan{Steps: steps, Parallel: true}}))
		must(t, g.Seal(t.Context()))
		s.byName[name] = g
	}
	return s
}

func (s *scripts) note(what string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.noted = append(s.noted, what)
}

func (s *scripts) wantNoted(want ...string) {
	s.t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	equal(s.t, "the calls", fmt.Sprintf("%q", s.noted), fmt.Sprintf("%q", want))
}

// swap puts another generation, or nil, in a script's place, and returns the old one.
func (s *scripts) swap(name string, g *runtime.Generation) (old *runtime.Generation) {
	s.mu.Lock()
	defer s.mu.Unlock()
	old, s.byName[name] = s.byName[name], g
	return old
}

func (s *scripts) restore(_ context.Context, origin runtime.Origin, _ bool) (*runtime.Generation, func(), error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if g := s.byName[origin.Script]; g != nil {
		return g, nil, nil
	}
	return nil, nil, fmt.Errorf("%s does not load", origin.Script)
}

// site returns an engine that starts runs of the outermost script.
func (s *scripts) site(t *testing.T, options runtime.Options) *site {
	options.Restore = s.restore
	return newSite(t, options, s.byName[""])
}

func childOf(id, script string, dependsOn ...string) *plan.Step {
	return &plan.Step{ID: id, Child: &plan.Child{Goal: id, Script: script}, DependsOn: dependsOn}
}

func fanOut(s *plan.Step, items, parallel int) *plan.Step {
	s.Each, s.Parallel = make([]any, items), parallel
	return s
}

func undoable(id string, dependsOn ...string) *plan.Step {
	return undoneBy(step(id, "do", dependsOn...), "undo")
}

func approval(id string, dependsOn ...string) *plan.Step {
	return &plan.Step{ID: id, Await: &plan.Await{}, Approve: &plan.Question{Text: "Go on?"}, DependsOn: dependsOn}
}
