package luaapi_test

import (
	"testing"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

func TestARunCopiesOnlyTheStepsThatItsPlanAddsTo(t *testing.T) {
	script := load(t, write(t, map[string]string{"main.lua": `
		nexus.step("plain", { run = function() return 1 end })
		nexus.step("bound", { run = function() end, inputs = { n = nexus.from("plain") } })`}))
	engine := runtime.NewEngine(runtime.Options{})
	t.Cleanup(func() { _ = engine.Close() })
	result, err := engine.Run(t.Context(), script.Generation, plan.Intent{})
	if err != nil || result.Status != plan.Completed {
		t.Fatal(result, err)
	}
	if result.Plan.Steps[0] != script.Step("plain").Step {
		t.Error("the run has a copy of a step that is as it was declared")
	}
	if planned, declared := result.Plan.Steps[1].DependsOn, script.Step("bound").DependsOn; len(planned) != 1 || declared != nil {
		t.Errorf("the step depends on %q in the plan, and on %q as it is declared", planned, declared)
	}
}
