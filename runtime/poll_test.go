package runtime_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

func polling(t testing.TB, every time.Duration, ready func(attempt int) bool) *runtime.Generation {
	s := step("poll", "look")
	s.Poll = &plan.Poll{Every: every}
	return generation(t, map[string]toolFunc{"look": func(_ context.Context, c *tool.Call) (any, error) { return ready(c.Attempt), nil }}, s)
}

func TestALongPollGoesOnFromWhereAnotherProcessLeftIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var calls atomic.Int64
		s := newSite(t, runtime.Options{StateDir: t.TempDir()}, polling(t, 100*time.Millisecond, func(attempt int) bool {
			calls.Add(1)
			return attempt == 40
		}))
		run := s.submit(s.serve(1))
		s.after(2*time.Second+time.Millisecond, run, plan.Waiting)
		newSite(t, runtime.Options{StateDir: s.dir, Detach: true}, s.g).resume(run, runtime.Directions{})
		equal(t, "the attempts", s.after(2*time.Second, run, plan.Completed).Steps[0].Attempts, 40)
		equal(t, "the calls", calls.Load(), 40)
	})
}

func TestAResumeFollowsAServedPollInTheMiddleOfATry(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t, runtime.Options{StateDir: t.TempDir()}, polling(t, time.Second, func(attempt int) bool {
			time.Sleep(time.Second)
			return attempt == 3
		}))
		service, command := s.serve(2), engineIn(t, s.dir)
		result, _, err := command.HandOver(t.Context(), s.submit(service), runtime.Directions{}, new(bus.Bus))
		must(t, err)
		equal(t, "the status", result.Status, plan.Completed)

		s.g = generation(t, map[string]toolFunc{"work": func(context.Context, *tool.Call) (any, error) {
			time.Sleep(time.Second)
			return nil, nil
		}}, step("a", "work"))
		_, _, err = command.HandOver(t.Context(), s.submit(service), runtime.Directions{}, new(bus.Bus))
		equal(t, "a run with no waits is refused", errors.Is(err, runtime.ErrRefused), true)
	})
}

// BenchmarkLongPoll has a service poll 500 times, and then 5,000, with a rest after each try. It gives the ratio of their CPU times.
func BenchmarkLongPoll(b *testing.B) {
	cost := func(tries int) time.Duration {
		before, done := processCPU(b), make(chan struct{})
		g := polling(b, 3*time.Millisecond, func(attempt int) bool {
			if attempt == tries {
				close(done)
			}
			return attempt == tries
		})
		engine := runtime.NewEngine(runtime.Options{Restore: func(context.Context, runtime.Origin, bool) (*runtime.Generation, func(), error) { return g, nil, nil }})
		service, err := engine.Serve(runtime.ServiceOptions{})
		must(b, err)
		_, err = service.Submit(b.Context(), g, plan.Intent{}, runtime.Firing{})
		must(b, err)
		<-done
		service.Stop(b.Context())
		must(b, engine.Close())
		return processCPU(b) - before
	}
	var short, long time.Duration
	for b.Loop() {
		short, long = short+cost(500), long+cost(5000)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(long.Seconds()*1000/5000/float64(b.N), "CPU-ms/try")
	b.ReportMetric(float64(long)/float64(short), "x-CPU")
}
