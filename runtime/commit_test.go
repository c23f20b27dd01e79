package runtime_test

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

// noops returns a generation of steps that do nothing: each after the one before, or all at once.
func noops(t testing.TB, n int, chained bool) *runtime.Generation {
	steps := make([]*plan.Step, n)
	for i := range steps {
		if steps[i] = step(fmt.Sprint("s", i), "noop"); chained && i > 0 {
			steps[i].DependsOn = []string{steps[i-1].ID}
		}
	}
	return generation(t, map[string]toolFunc{"noop": noop}, steps...)
}

func countCommits(t testing.TB, engine *runtime.Engine) *atomic.Int64 {
	var commits atomic.Int64
	must(t, engine.Intercept(func(commit func() error) error { commits.Add(1); return commit() }))
	return &commits
}

func complete(t testing.TB, engine *runtime.Engine, g *runtime.Generation) *plan.Result {
	result, err := engine.Run(t.Context(), g, plan.Intent{})
	must(t, err)
	equal(t, "status", result.Status, plan.Completed)
	return result
}

// The clock of a bubble stands still while anything works, so only a gate that sleeps is slow.
func TestCommitsOfAChain(t *testing.T) {
	const steps = 20
	for name, c := range map[string]struct {
		gate func()
		want int64
	}{
		"no gate":    {nil, steps + 1},
		"quick gate": {func() {}, steps + 1},
		"slow gate":  {func() { time.Sleep(time.Second) }, 2*steps + 1}, // An outcome does not wait for it.
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				g, engine := noops(t, steps, true), newEngine(t)
				if c.gate != nil {
					g.Bus.Add(bus.Handler{Mode: bus.Gate, Pattern: bus.BeforeToolInvoke, Func: func(context.Context, *bus.Event) (any, error) {
						c.gate()
						return nil, nil
					}})
				}
				commits := countCommits(t, engine)
				complete(t, engine, g)
				equal(t, "commits", commits.Load(), c.want)
			})
		})
	}
}

func BenchmarkCommits(b *testing.B) {
	const steps = 200
	for _, c := range []struct {
		name     string
		chained  bool
		parallel int
	}{{"chain", true, 8}, {"fan-out/8", false, 8}, {"fan-out/200", false, steps}} {
		b.Run(c.name, func(b *testing.B) {
			g, engine := noops(b, steps, c.chained), engineIn(b, b.TempDir())
			g.Settings.MaxParallel = c.parallel
			commits := countCommits(b, engine)
			for b.Loop() {
				complete(b, engine, g)
			}
			b.ReportMetric(float64(commits.Load())/float64(b.N*steps), "commits/step")
		})
	}
}
