package runtime_test

import (
	"context"
	"testing"

	"go.uber.org/goleak"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/tool"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type toolFunc = func(context.Context, *tool.Call) (any, error)

// generation returns one whose plan is the steps, in parallel, and that has a tool for each function.
func generation(t testing.TB, tools map[string]toolFunc, steps ...*plan.Step) *runtime.Generation {
	t.Helper()
	g := runtime.NewGeneration()
	for name, run := range tools {
		must(t, g.AddTool(&tool.Tool{Name: name, Run: run}))
	}
	must(t, g.AddPlanner(&registry.Planner{Name: "fixed", Fixed: &plan.Plan{Steps: steps, Parallel: true}}))
	must(t, g.Seal(t.Context()))
	return g
}

func step(id, toolName string, dependsOn ...string) *plan.Step {
	return &plan.Step{ID: id, Action: plan.Action{Tool: toolName}, DependsOn: dependsOn}
}

func undoneBy(s *plan.Step, toolName string) *plan.Step {
	s.Compensate = &plan.Action{Tool: toolName}
	return s
}

func newEngine(t testing.TB) *runtime.Engine { return engineIn(t, "") }

func engineIn(t testing.TB, dir string) *runtime.Engine {
	engine := runtime.NewEngine(runtime.Options{StateDir: dir})
	t.Cleanup(func() { must(t, engine.Close()) })
	return engine
}

func run(t testing.TB, g *runtime.Generation) *plan.Result {
	t.Helper()
	result, err := newEngine(t).Run(t.Context(), g, plan.Intent{})
	must(t, err)
	return result
}

func noop(context.Context, *tool.Call) (any, error) { return nil, nil }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
