package runtime_test

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

func sleepFor(id, span string, dependsOn ...string) *plan.Step {
	return &plan.Step{ID: id, Await: &plan.Await{Sleep: span}, DependsOn: dependsOn}
}

func listenFor(id, name string, dependsOn ...string) *plan.Step {
	return &plan.Step{ID: id, Await: &plan.Await{Signal: name}, DependsOn: dependsOn}
}

// site is an engine that can restore its one generation, in a synctest bubble.
type site struct {
	*runtime.Engine
	t   *testing.T
	dir string
	g   *runtime.Generation
}

func newSite(t *testing.T, options runtime.Options, g *runtime.Generation) *site {
	s := &site{t: t, dir: options.StateDir, g: g}
	options.Restore = func(context.Context, runtime.Origin, bool) (*runtime.Generation, func(), error) { return s.g, nil, nil }
	s.Engine = runtime.NewEngine(options)
	t.Cleanup(func() {
		s.CancelAll("the test is over")
		must(t, s.Close())
	})
	return s
}

func (s *site) serve(maxActive int) *runtime.Service {
	service, err := s.Serve(runtime.ServiceOptions{MaxActive: maxActive, Warn: func(err error) { s.t.Error(err) }})
	must(s.t, err)
	s.t.Cleanup(func() { service.Stop(context.Background()) })
	return service
}

func (s *site) submit(service *runtime.Service) string {
	s.t.Helper()
	receipt, err := service.Submit(s.t.Context(), s.g, plan.Intent{}, runtime.Firing{})
	must(s.t, err)
	synctest.Wait()
	return receipt.Run
}

func (s *site) start() string {
	s.t.Helper()
	run, err := s.Start(s.t.Context(), s.g, plan.Intent{})
	must(s.t, err)
	synctest.Wait()
	return run.ID
}

func (s *site) send(signal runtime.Signal) runtime.Sent {
	s.t.Helper()
	sent, err := s.Signal(s.t.Context(), s.g, signal)
	must(s.t, err)
	synctest.Wait()
	return sent
}

// after lets time pass, and checks the run's status, as it is shown and as it is listed.
func (s *site) after(wait time.Duration, run string, want plan.Status) *plan.Result {
	s.t.Helper()
	time.Sleep(wait)
	synctest.Wait()
	result, err := s.Result(run)
	must(s.t, err)
	equal(s.t, "the status", result.Status, want)
	listed, _, err := s.List(runtime.Filter{Status: want})
	must(s.t, err)
	for _, r := range listed {
		if r.Run == run {
			return result
		}
	}
	s.t.Errorf("the run is not listed as %s", want)
	return result
}

func (s *site) hasSignals(wantKept []any, wantWaiters int) {
	s.t.Helper()
	kept, waiters, err := s.Signals(s.t.Context())
	must(s.t, err)
	var values []any
	for _, k := range kept {
		values = append(values, k.Value)
	}
	equal(s.t, "the kept signals", fmt.Sprint(values), fmt.Sprint(wantKept))
	equal(s.t, "the waiters", len(waiters), wantWaiters)
}

func TestServedRunsRestAndWakeOnTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t, runtime.Options{}, generation(t, nil, sleepFor("soak", "1s10ms"), listenFor("paid", "paid", "soak")))
		service := s.serve(1)
		first, second := s.submit(service), s.submit(service)
		s.after(time.Second+9*time.Millisecond, second, plan.Waiting)
		s.hasSignals(nil, 0)
		s.after(time.Millisecond, second, plan.Waiting)
		s.hasSignals(nil, 2)
		equal(t, "the runs that are driven", len(s.Running()), 0)

		equal(t, "who gets it", fmt.Sprint(s.send(runtime.Signal{Name: "paid", Value: "x"}).Runs), "["+first+"]")
		equal(t, "the output", s.after(0, first, plan.Completed).Outputs["paid"], "x")
		must(t, service.Resume(t.Context(), second, runtime.Directions{Cancel: true}))
		s.after(0, second, plan.Cancelled)
		s.hasSignals(nil, 0)
	})
}

func TestRetryDelayHoldsNoSlot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		flaky := step("flaky", "flaky")
		flaky.Retry = &plan.Retry{Multiplier: 1, Attempts: 2, Delay: 3 * time.Second, MaxDelay: 3 * time.Second}
		s := newSite(t, runtime.Options{StateDir: t.TempDir()}, generation(t, map[string]toolFunc{"flaky": func(context.Context, *tool.Call) (any, error) {
			if time.Since(began) < time.Second {
				return nil, errors.New("503")
			}
			return nil, nil
		}}, flaky))
		service := s.serve(1)
		first, second := s.submit(service), s.submit(service)
		equal(t, "the attempts of the second", s.after(0, second, plan.Running).Steps[0].Attempts, 1)
		equal(t, "the runs that are driven", len(s.Running()), 0)
		must(t, service.Resume(t.Context(), second, runtime.Directions{Cancel: true}))
		s.after(0, second, plan.Cancelled)

		service.Stop(t.Context())
		s.after(time.Second, first, plan.Running)
		next := newSite(t, runtime.Options{StateDir: s.dir}, s.g)
		next.serve(1)
		equal(t, "the attempts after a restart", s.after(time.Second, first, plan.Running).Steps[0].Attempts, 1)
		equal(t, "the attempts in the end", s.after(2*time.Second, first, plan.Completed).Steps[0].Attempts, 2)
	})
}

func TestForegroundTakesSignalsOfOtherProcesses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t, runtime.Options{StateDir: t.TempDir()}, generation(t, nil, listenFor("a", "go"), listenFor("b", "go", "a"), listenFor("c", "go", "b")))
		other := newSite(t, runtime.Options{StateDir: s.dir}, s.g)
		equal(t, "an early one is kept", other.send(runtime.Signal{Name: "go", Value: 1}).Kept, true)
		run := s.start()
		s.send(runtime.Signal{Name: "go", Value: 2})
		s.after(0, run, plan.Waiting)
		other.send(runtime.Signal{Name: "go"})
		equal(t, "the outputs", fmt.Sprint(s.after(100*time.Millisecond, run, plan.Completed).Outputs), "map[a:1 b:2 c:true]")
		s.hasSignals(nil, 0)
	})
}
