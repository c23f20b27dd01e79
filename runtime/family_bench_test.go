package runtime_test

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// BenchmarkChildren compares the CPU time of 10,000 children of one parent with that of 1,000.
func BenchmarkChildren(b *testing.B) {
	const all = 10_000
	for _, driver := range []string{"foreground", "service"} {
		for _, f := range []brood{
			{name: "1", parallel: 1},
			{name: "100", parallel: 100},
			{name: "all", parallel: all},
			{name: "woken-together", parallel: all, waits: true},
			{name: "woken-in-turn", parallel: all, waits: true, inTurn: true},
		} {
			f.served = driver == "service"
			b.Run(driver+"/"+f.name, func(b *testing.B) {
				var few, many time.Duration
				for b.Loop() {
					few, many = few+f.cost(b, all/10), many+f.cost(b, all)
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(many.Seconds()*1000/all/float64(b.N), "CPU-ms/child")
				b.ReportMetric(float64(many)/float64(few), "ratio")
			})
		}
	}
}

// folderInMemory is for a benchmark of CPU time that would wait many minutes for its syncs.
func folderInMemory(b *testing.B) string {
	dir, err := os.MkdirTemp("/dev/shm", "nexus")
	if err != nil {
		b.Skip("it needs a folder in memory:", err)
	}
	b.Cleanup(func() { must(b, os.RemoveAll(dir)) })
	return dir
}

// brood is a way to run the children of one parent, each of one step.
type brood struct {
	name     string
	parallel int
	served   bool
	waits    bool // The step waits for a signal, which is sent once all do.
	inTurn   bool // Each gets its own, after the one before has ended.
}

func (f brood) cost(b *testing.B, children int) time.Duration {
	work := step("work", "noop")
	if f.waits {
		work = listenFor("work", "go")
	}
	s := newScripts(b, map[string]toolFunc{"noop": noop}, map[string][]*plan.Step{
		"": {fanOut(childOf("fan", "/child"), children, f.parallel)}, "/child": {work},
	})
	engine := runtime.NewEngine(runtime.Options{StateDir: folderInMemory(b), Restore: s.restore})
	defer func() { must(b, engine.Close()) }()
	await := func(run string, holds func(status plan.Status, live bool) bool) {
		for pause := time.Millisecond; ; pause = min(2*pause, 50*time.Millisecond) {
			record, err := engine.Record(run)
			if must(b, err); holds(record.Status, record.Live) {
				return
			} else if !record.Ended.IsZero() && record.Status != plan.Completed {
				b.Fatalf("run %s is %s: %s", run, record.Status, record.Error)
			}
			time.Sleep(pause)
		}
	}
	completed := func(status plan.Status, _ bool) bool { return status == plan.Completed }

	before := processCPU(b)
	var parent string
	if f.served {
		service, err := engine.Serve(runtime.ServiceOptions{Warn: func(err error) { b.Error(err) }})
		must(b, err)
		defer service.Stop(context.Background())
		receipt, err := service.Submit(b.Context(), s.byName[""], plan.Intent{}, runtime.Firing{})
		must(b, err)
		parent = receipt.Run
	} else {
		run, err := engine.Start(b.Context(), s.byName[""], plan.Intent{})
		must(b, err)
		for _, err := engine.Record(run.ID); err != nil; _, err = engine.Record(run.ID) {
			time.Sleep(time.Millisecond)
		}
		parent = run.ID
	}
	if f.waits {
		await(parent, func(status plan.Status, live bool) bool { return status == plan.Waiting && live != f.served })
	}
	for woken := 0; f.waits && woken < children; {
		sent, err := engine.Signal(b.Context(), nil, runtime.Signal{Name: "go", All: !f.inTurn})
		must(b, err)
		woken += len(sent.Runs)
		await(sent.Runs[0], completed)
	}
	await(parent, completed)
	return processCPU(b) - before
}
