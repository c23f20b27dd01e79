package runtime_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// restoring returns an engine on disk that can restore one generation.
func restoring(b *testing.B, g *runtime.Generation) *runtime.Engine {
	return restoringIn(b, b.TempDir(), g)
}

func restoringIn(b *testing.B, dir string, g *runtime.Generation) *runtime.Engine {
	engine := runtime.NewEngine(runtime.Options{StateDir: dir, Detach: true, Restore: func(context.Context, runtime.Origin, bool) (*runtime.Generation, func(), error) {
		return g, nil, nil
	}})
	b.Cleanup(func() { must(b, engine.Close()) })
	return engine
}

// serveUntilAllEnd serves an engine's runs until none waits or runs.
func serveUntilAllEnd(b *testing.B, engine *runtime.Engine, meanwhile func()) {
	service, err := engine.Serve(runtime.ServiceOptions{})
	must(b, err)
	defer service.Stop(b.Context())
	meanwhile()
	for left := true; left; time.Sleep(10 * time.Millisecond) {
		left = len(engine.Running()) > 0
		for _, status := range []plan.Status{plan.Waiting, plan.Running} {
			runs, _, err := engine.List(runtime.Filter{Status: status, Limit: 1})
			must(b, err)
			left = left || len(runs) > 0
		}
	}
}

// BenchmarkBurst has a service wake a thousand runs at once.
func BenchmarkBurst(b *testing.B) {
	g := generation(b, nil, listenFor("a", "go"))
	var cpu time.Duration
	for b.Loop() {
		b.StopTimer()
		engine := restoring(b, g)
		for range 1000 {
			_, err := engine.Run(b.Context(), g, plan.Intent{})
			must(b, err)
		}
		_, err := engine.Signal(b.Context(), nil, runtime.Signal{Name: "go", All: true})
		must(b, err)
		b.StartTimer()
		before := processCPU(b)
		serveUntilAllEnd(b, engine, func() {})
		cpu += processCPU(b) - before
	}
	b.ReportMetric(cpu.Seconds()*1000/float64(b.N), "CPU-ms")
}

// BenchmarkManyWaits gives the CPU time of each signal to a served run that has so many waits open. It rests after each.
func BenchmarkManyWaits(b *testing.B) {
	const sent = 20
	for _, open := range []int{100, 1000, 5000, 20_000} {
		b.Run(fmt.Sprint(open), func(b *testing.B) {
			var steps []*plan.Step
			for i := range open {
				steps = append(steps, listenFor(fmt.Sprint("s", i), "go"))
			}
			g := generation(b, nil, steps...)
			var cpu time.Duration
			for b.Loop() {
				engine := restoring(b, g)
				_, err := engine.Run(b.Context(), g, plan.Intent{})
				must(b, err)
				serveUntilAllEnd(b, engine, func() {
					signalAndAwaitRest(b, engine) // The service has yet to load the run.
					before := processCPU(b)
					for range sent {
						signalAndAwaitRest(b, engine)
					}
					cpu += processCPU(b) - before
					_, err := engine.Signal(b.Context(), nil, runtime.Signal{Name: "go", All: true})
					must(b, err)
				})
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(cpu.Seconds()*1000/sent/float64(b.N), "CPU-ms/signal")
		})
	}
}

func signalAndAwaitRest(b *testing.B, engine *runtime.Engine) {
	sent, err := engine.Signal(b.Context(), nil, runtime.Signal{Name: "go"})
	must(b, err)
	for rests := false; !rests; time.Sleep(time.Millisecond) {
		record, err := engine.Record(sent.Runs[0])
		must(b, err)
		rests = !record.Live && record.Alarm.IsZero()
	}
}
