package runtime_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

func TestAQueueOfSeveralBatchesKeepsItsOrder(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes many commits")
	}
	for _, f := range []runtime.Firing{{}, {Trigger: "t", Overlap: runtime.OverlapQueue}} {
		const queued = 2*journal.DueBatch + 1
		brief := step("a", "work")
		brief.Timeout = 200 * time.Millisecond
		withDesk(t, runtime.ServiceOptions{MaxActive: 1, MaxQueued: queued}, brief, func(d *desk) {
			var want []string
			for range 2 { // The second time, the queue has all of its room again.
				for range 1 + queued {
					want = append(want, fmt.Sprint(len(want)))
					d.submit(want[len(want)-1], f)
					time.Sleep(time.Millisecond)
				}
				_, err := d.Submit(d.t.Context(), d.g, plan.Intent{}, f)
				equal(d.t, "past the queue, it is busy", errors.Is(err, runtime.ErrBusy), true)
				d.after((1+queued)*brief.Timeout, want...)
			}
		})
	}
}

func TestEachTriggerHasItsTurn(t *testing.T) {
	withDesk(t, runtime.ServiceOptions{}, step("a", "work"), func(d *desk) {
		for _, goal := range []string{"b1", "c1", "a1", "b2", "c2", "a2"} {
			d.submit(goal, runtime.Firing{Trigger: goal[:1], Overlap: runtime.OverlapQueue})
			time.Sleep(time.Second)
		}
		d.after(0, "b1", "c1", "a1")
		d.after(time.Minute, "b1", "c1", "a1", "b2", "c2", "a2")
	})
}

func processCPU(b *testing.B) time.Duration {
	var usage syscall.Rusage
	must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// backlog is a service with one slot, whose runs do not end before it is opened.
type backlog struct {
	*runtime.Engine
	open    func()
	working sync.WaitGroup // It counts the runs whose step has yet to end.
	stop    func()
}

func newBacklog(b *testing.B, runs int, f runtime.Firing, approve *plan.Question) *backlog {
	gate, s := make(chan struct{}), step("a", "work")
	q := &backlog{open: sync.OnceFunc(func() { close(gate) })}
	s.Approve = approve
	g := generation(b, map[string]toolFunc{"work": func(context.Context, *tool.Call) (any, error) {
		<-gate
		q.working.Done()
		return nil, nil
	}}, s)
	q.Engine = runtime.NewEngine(runtime.Options{StateDir: b.TempDir(), Restore: func(context.Context, runtime.Origin, bool) (*runtime.Generation, func(), error) {
		return g, nil, nil
	}})
	service, err := q.Serve(runtime.ServiceOptions{MaxActive: 1, MaxQueued: runs})
	must(b, err)
	q.working.Add(runs)
	for range runs {
		_, err := service.Submit(b.Context(), g, plan.Intent{}, f)
		must(b, err)
	}
	q.stop = func() {
		q.open()
		service.Stop(b.Context())
		must(b, q.Close())
	}
	return q
}

var queues = map[string]runtime.Firing{"plain": {}, "in-turn": {Trigger: "t", Overlap: runtime.OverlapQueue}}

// BenchmarkLongQueue fills and empties a queue, and then one that is ten times as long. It gives the
// ratio of their CPU times.
func BenchmarkLongQueue(b *testing.B) {
	for name, f := range queues {
		b.Run(name, func(b *testing.B) {
			cost := func(runs int) time.Duration {
				before := processCPU(b)
				q := newBacklog(b, runs, f, nil)
				q.open()
				q.working.Wait()
				q.stop()
				return processCPU(b) - before
			}
			var short, long time.Duration
			for b.Loop() {
				short, long = short+cost(500), long+cost(5000)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(long)/float64(short), "x-CPU")
		})
	}
}

// BenchmarkIdleService gives the share of a core that a service takes while 5,000 runs cannot go on.
func BenchmarkIdleService(b *testing.B) {
	measure := func(f runtime.Firing, approve *plan.Question) func(*testing.B) {
		return func(b *testing.B) {
			q := newBacklog(b, 5000, f, approve)
			defer q.stop()
			for approve != nil {
				if left, _, err := q.List(runtime.Filter{Status: plan.Running, Limit: 1}); err != nil || left == nil {
					must(b, err)
					break
				}
				time.Sleep(100 * time.Millisecond)
			}
			before := processCPU(b)
			for b.Loop() {
				time.Sleep(3 * time.Second)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(100*float64(processCPU(b)-before)/float64(b.Elapsed()), "%core")
		}
	}
	for name, f := range queues {
		b.Run(name, measure(f, nil))
	}
	b.Run("waiting", measure(runtime.Firing{}, &plan.Question{Text: "Go?", Timeout: time.Hour}))
}
