package planners_test

import (
	"syscall"
	"testing"
	"time"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/plan"
)

// classics are the largest problems of each kind with at most 660 declared steps: a kind, a size and a seed.
// The seed of towers is one of the few for which the search has to start its stages again.
var classics = []string{
	"blocks 18 1", "towers 18 14655", "logistics 21 1", "gripper 82 1",
	"blocks 18 2", "blocks 18 3", "logistics 21 2", "logistics 21 3",
}

func loadClassic(t testing.TB, problem string) *luaapi.Script {
	t.Setenv("PROBLEM", problem)
	script, err := luaapi.Load(t.Context(), "testdata/classic.lua", luaapi.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = script.Close() })
	return script
}

func solve(t testing.TB, script *luaapi.Script) *plan.Plan {
	p, err := script.Plan(t.Context(), plan.Intent{Goal: "solve"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// verify takes the plan's steps in their order, with the script's own idea of the problem.
func verify(t testing.TB, script *luaapi.Script, p *plan.Plan) {
	ids := make([]any, len(p.Steps))
	for i, step := range p.Steps {
		ids[i] = step.Meta["copy_of"]
	}
	if _, err := script.Call(t.Context(), "verify", map[string]any{"ids": ids}); err != nil {
		t.Fatal(err)
	}
}

func TestConvergeSolvesClassics(t *testing.T) {
	for _, problem := range classics[:4] { // One of each kind.
		t.Run(problem, func(t *testing.T) {
			script := loadClassic(t, problem)
			verify(t, script, solve(t, script))
		})
	}
}

// BenchmarkConverge times all from the request to the checked plan. The processor's time includes the collector's.
func BenchmarkConverge(b *testing.B) {
	for _, problem := range classics {
		b.Run(problem, func(b *testing.B) {
			script := loadClassic(b, problem)
			var p *plan.Plan
			before := processorTime(b)
			for b.Loop() {
				p = solve(b, script)
			}
			b.ReportMetric((processorTime(b)-before).Seconds()*1000/float64(b.N), "cpu-ms/op")
			b.ReportMetric(float64(len(script.Steps())), "declared")
			b.ReportMetric(float64(len(p.Steps)), "planned")
			verify(b, script, p)
		})
	}
}

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
