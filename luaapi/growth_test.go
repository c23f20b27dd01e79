package luaapi_test

import (
	"fmt"
	"testing"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// replans has a planner whose plans each do new work, bind the last one's, and fail, until it has replanned n times.
const replans = `local n = %d
nexus.use("agent.planexec", { max_replans = n })
nexus.tool("work", { run = function(args) return args.i end })
nexus.tool("check", { run = function(args) assert(args.i == n, "not yet") end })
nexus.planner("again", { plan = function(intent)
  local i = intent.replan and intent.replan.attempt or 0
  return {
    { id = "w" .. i, tool = "work", inputs = { i = i, last = i > 0 and nexus.from("w" .. i - 1) or nil } },
    { id = "c" .. i, tool = "check", inputs = { i = nexus.from("w" .. i) } },
  }
end })`

// rounds has a model step of n tool calls, under the default gate, whose model is a handler.
const rounds = `local n = %d
nexus.use("gate.endless_loop", { max_iterations = n + 1 })
nexus.use("agent.planexec", { synthesis = "never" })
nexus.tool("work", { run = function(args) return ("x"):rep(200) end })
nexus.step("think", { instructions = "Work.", tools = { "work" } })
nexus.answer("llm.request", function(event)
  return event.iteration > n and "done" or { tool_calls = { { name = "work", args = { i = event.iteration } } } }
end)`

func runner(t testing.TB, script string, n int) (_ *runtime.Engine, run func() string) {
	loaded := load(t, write(t, map[string]string{"main.lua": fmt.Sprintf(script, n)}))
	engine := runtime.NewEngine(runtime.Options{})
	t.Cleanup(func() { _ = engine.Close() })
	return engine, func() string {
		result, err := engine.Run(t.Context(), loaded.Generation, plan.Intent{})
		if err != nil || result.Status != plan.Completed {
			t.Fatalf("%+v, %v", result, err)
		}
		return result.Run
	}
}

// BenchmarkGrowth should take at most 13 times as long for ten times the replans, to run and to show.
// A model step grows faster, since each round is sent the ones before it.
func BenchmarkGrowth(b *testing.B) {
	for _, n := range []int{100, 1000} {
		b.Run(fmt.Sprint("replans/", n), func(b *testing.B) {
			_, run := runner(b, replans, n)
			for b.Loop() {
				run()
			}
		})
		b.Run(fmt.Sprint("show/", n), func(b *testing.B) {
			engine, run := runner(b, replans, n)
			for id := run(); b.Loop(); {
				if _, err := engine.Result(id); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(fmt.Sprint("rounds/", n), func(b *testing.B) {
			_, run := runner(b, rounds, n)
			for b.Loop() {
				run()
			}
		})
	}
}

// Allocations stand in for time, which a test cannot measure reliably.
func TestAllocationsGrowWithTheWork(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes long runs")
	}
	for name, script := range map[string]string{"replans": replans, "rounds": rounds} {
		allocations := func(n int) float64 {
			engine, run := runner(t, script, n)
			return testing.AllocsPerRun(1, func() {
				if _, err := engine.Result(run()); err != nil {
					t.Fatal(err)
				}
			})
		}
		if few, many := allocations(30), allocations(300); many > 13*few {
			t.Errorf("30 %s take %.0f allocations, and 300 take %.0f", name, few, many)
		}
	}
}
