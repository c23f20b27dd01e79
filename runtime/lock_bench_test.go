package runtime_test

import (
	"testing"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// BenchmarkLockWaiters compares the CPU time of filling and emptying a lock's queue of 10,000 with that of 1,000.
func BenchmarkLockWaiters(b *testing.B) {
	compare := func(name string, wait func(b *testing.B, waiters int)) {
		b.Run(name, func(b *testing.B) {
			var cpu [2]time.Duration
			for b.Loop() {
				for i, waiters := range []int{1000, 10_000} {
					before := processCPU(b)
					wait(b, waiters)
					cpu[i] += processCPU(b) - before
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(cpu[0].Seconds()/float64(b.N), "CPU-s/1000")
			b.ReportMetric(cpu[1].Seconds()/float64(b.N), "CPU-s/10000")
			b.ReportMetric(cpu[1].Seconds()/cpu[0].Seconds(), "ratio")
		})
	}
	compare("runs", waitAsRuns)
	compare("items", waitAsItems)
}

func holding(id, name string) *plan.Step {
	return &plan.Step{ID: id, Await: &plan.Await{Hold: &plan.Lock{Name: name}}}
}

// waitAsRuns has runs rest in the queue, behind one that waits for ever, and a service wake each in its turn.
func waitAsRuns(b *testing.B, waiters int) {
	g := generation(b, nil, holding("turn", "db"))
	engine := restoringIn(b, folderInMemory(b), g)
	blocker, err := engine.Run(b.Context(), generation(b, nil, holding("turn", "db"), listenFor("block", "never", "turn")), plan.Intent{})
	must(b, err)
	for range waiters {
		result, err := engine.Run(b.Context(), g, plan.Intent{})
		must(b, err)
		equal(b, "status", result.Status, plan.Waiting)
	}
	service, err := engine.Serve(runtime.ServiceOptions{})
	must(b, err)
	defer service.Stop(b.Context())
	_, err = engine.ReleaseLock(b.Context(), "db", blocker.Run, "", "")
	must(b, err)
	for ; ; time.Sleep(50 * time.Millisecond) {
		last, _, err := engine.List(runtime.Filter{Limit: 1})
		if must(b, err); last[0].Status == plan.Completed {
			return
		}
	}
}

func waitAsItems(b *testing.B, waiters int) {
	work := step("work", "noop")
	work.Each, work.Parallel, work.Lock = make([]any, waiters), waiters, &plan.Lock{Name: "db"}
	result, err := engineIn(b, folderInMemory(b)).Run(b.Context(), generation(b, map[string]toolFunc{"noop": noop}, work), plan.Intent{})
	must(b, err)
	equal(b, "status", result.Status, plan.Completed)
}
