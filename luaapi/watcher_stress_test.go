package luaapi_test

import (
	"fmt"
	goruntime "runtime"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// versioned takes its version from the environment, so that a reload need not wait for a save to settle.
const versioned = `
	local version = tonumber(os.getenv("VERSION"))
	assert(version % 7 ~= 0, "broken")
	nexus.step("a", { run = function() nexus.sleep("1ms") return version end })
	nexus.step("b", { inputs = { a = nexus.from("a"), planned = version }, run = function(args)
		assert(args.a == version and args.planned == version, "two generations")
		return version
	end })`

func footprint() (goroutines int, heap uint64) {
	var stats goruntime.MemStats
	goruntime.GC()
	goruntime.ReadMemStats(&stats)
	return goruntime.NumGoroutine(), stats.HeapAlloc
}

func TestThousandReloadsUnderRuns(t *testing.T) {
	if testing.Short() {
		t.Skip("it loads a thousand scripts")
	}
	engine := runtime.NewEngine(runtime.Options{})
	defer func() { _ = engine.Close() }()
	path := write(t, map[string]string{"main.lua": versioned})
	t.Setenv("VERSION", "1")
	w := watching(t, path, luaapi.Options{Engine: engine})
	run := func() {
		script, release := w.Acquire()
		run, err := engine.Start(t.Context(), script.Generation, plan.Intent{})
		if release(); err != nil {
			t.Error(err)
		} else if result, err := run.Wait(t.Context()); err != nil || result.Status != plan.Completed {
			t.Errorf("got %+v, %v", result, err)
		}
	}
	run()
	goroutines, heap := footprint()

	var runners sync.WaitGroup
	var over atomic.Bool
	for range 2 {
		runners.Go(func() {
			for !over.Load() && !t.Failed() {
				run()
			}
		})
	}
	for version := 2; version <= 1001; version++ {
		t.Setenv("VERSION", fmt.Sprint(version))
		w.Reload(t.Context())
		if err := (<-w.Changes()).Err; (err != nil) != (version%7 == 0) {
			t.Errorf("version %d: %v", version, err)
		}
	}
	over.Store(true)
	runners.Wait()

	// The watcher is still open, so it must have let go of the old generations by itself.
	const slack = 4 << 20 // Far less than they would take.
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		g, h := footprint()
		if g <= goroutines+1 && h <= heap+slack { // The folders' listener may have started late.
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("goroutines went from %d to %d, and the heap from %d to %d", goroutines, g, heap, h)
		}
	}
}
