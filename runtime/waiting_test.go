package runtime_test

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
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
	if options.Restore == nil {
		options.Restore = func(context.Context, runtime.Origin, bool) (*runtime.Generation, func(), error) { return s.g, nil, nil }
	}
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

func TestARetryKeepsItsGenerationOpen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		flaky := step("flaky", "flaky")
		flaky.Retry = &plan.Retry{Multiplier: 1, Attempts: 2, Delay: 3 * time.Second, MaxDelay: 3 * time.Second}
		load := func() *runtime.Generation { return generation(t, map[string]toolFunc{"flaky": failingOnce()}, flaky) }
		first := load()
		s := newSite(t, runtime.Options{StateDir: t.TempDir()}, first)
		run, began := s.submit(s.serve(1)), time.Now()
		s.g = load() // Were the run restored, its second attempt would be this one's first, and fail.
		s.WaitFor(first)
		equal(t, "the wait for the generation", time.Since(began), 3*time.Second)
		s.after(0, run, plan.Completed)
	})
}

func TestAServiceWithNoRestoreSitsThroughADelay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		flaky := step("flaky", "flaky")
		flaky.Retry = &plan.Retry{Multiplier: 1, Attempts: 2, Delay: 3 * time.Second, MaxDelay: 3 * time.Second}
		engine := engineIn(t, t.TempDir())
		service, err := engine.Serve(runtime.ServiceOptions{})
		must(t, err)
		defer service.Stop(t.Context())
		receipt, err := service.Submit(t.Context(), generation(t, map[string]toolFunc{"flaky": failingOnce()}, flaky), plan.Intent{}, runtime.Firing{})
		must(t, err)
		time.Sleep(4 * time.Second)
		result, err := engine.Result(receipt.Run)
		must(t, err)
		equal(t, "the status", result.Status, plan.Completed)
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

func failingOnce() toolFunc {
	var calls atomic.Int64
	return func(context.Context, *tool.Call) (any, error) {
		if calls.Add(1) == 1 {
			return nil, errors.New("503")
		}
		return nil, nil
	}
}

func retried(s *plan.Step) *plan.Step {
	s.Retry = &plan.Retry{Multiplier: 1, Attempts: 2, Delay: 2 * time.Second, MaxDelay: 2 * time.Second}
	return s
}

func TestAServedRunCanUseTheHandleOfItsChild(t *testing.T) {
	for name, c := range map[string]struct {
		child  *plan.Step
		cancel bool
		want   plan.Status
	}{
		"wait for a retry": {retried(step("a", "flaky")), false, plan.Completed},
		"cancel a retry":   {retried(step("a", "flaky")), true, plan.Cancelled},
		"wait for a sleep": {sleepFor("a", "2s"), false, plan.Completed},
		"cancel a sleep":   {sleepFor("a", "2s"), true, plan.Cancelled},
	} {
		synctest.Test(t, func(t *testing.T) {
			s, child := newSite(t, runtime.Options{}, nil), generation(t, map[string]toolFunc{"flaky": failingOnce()}, c.child)
			s.g = generation(t, map[string]toolFunc{"start": func(ctx context.Context, _ *tool.Call) (any, error) {
				run, err := s.Start(ctx, child, plan.Intent{})
				must(t, err)
				if time.Sleep(time.Second); c.cancel {
					run.Cancel("")
				}
				result, err := run.Wait(ctx)
				return string(result.Status), err
			}}, step("parent", "start"))
			equal[any](t, name, s.after(3*time.Second, s.submit(s.serve(1)), plan.Completed).Outputs["parent"], string(c.want))
		})
	}
}

func TestAChildRestsOnceItsParentIsGone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, child := newSite(t, runtime.Options{}, nil), generation(t, nil, sleepFor("a", "2s"))
		s.g = generation(t, map[string]toolFunc{"start": func(ctx context.Context, _ *tool.Call) (any, error) {
			run, err := s.Start(ctx, child, plan.Intent{})
			time.Sleep(time.Second)
			return run.ID, err
		}}, step("parent", "start"))
		run := s.after(time.Second, s.submit(s.serve(1)), plan.Completed).Outputs["parent"].(string)
		equal(t, "the runs that are driven", len(s.Running()), 0)
		s.after(3*time.Second, run, plan.Completed)
	})
}

func TestAServiceSitsThroughARunThatItWouldNotWake(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t, runtime.Options{}, generation(t, map[string]toolFunc{"flaky": failingOnce()}, retried(step("a", "flaky"))))
		service, err := s.Serve(runtime.ServiceOptions{Script: "/another.lua"})
		must(t, err)
		defer service.Stop(t.Context())
		s.after(3*time.Second, s.submit(service), plan.Completed)
	})
}

func TestARunThatWasStuckWakesOnTimeAfterAResume(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := generation(t, nil, sleepFor("a", "1s"), sleepFor("b", "1s", "a"))
		var tries atomic.Int64
		s := &site{t: t, g: g, Engine: runtime.NewEngine(runtime.Options{Restore: func(context.Context, runtime.Origin, bool) (*runtime.Generation, func(), error) {
			if tries.Add(1) == 1 {
				return nil, nil, errors.New("it does not load")
			}
			return g, nil, nil
		}})}
		defer func() { must(t, s.Close()) }()
		service, err := s.Serve(runtime.ServiceOptions{})
		must(t, err)
		defer service.Stop(t.Context())
		run := s.submit(service)
		s.after(2*time.Second, run, plan.Waiting)
		equal(t, "the tries", tries.Load(), 1)
		must(t, service.Resume(t.Context(), run, runtime.Directions{}))
		s.after(time.Second, run, plan.Completed)
	})
}

func TestYesHoldsAcrossARest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t, runtime.Options{}, generation(t, map[string]toolFunc{"work": noop}, sleepFor("a", "1s"), sleepFor("b", "1s", "a"),
			&plan.Step{ID: "c", Action: plan.Action{Tool: "work"}, DependsOn: []string{"b"}, Approve: &plan.Question{Text: "Go?"}}))
		service := s.serve(1)
		with, without := s.submit(service), s.submit(service)
		must(t, service.Resume(t.Context(), with, runtime.Directions{YesBy: "ann"}))
		equal(t, "who has approved", s.after(3*time.Second, with, plan.Completed).Approvals[0].By, "--yes")
		s.after(0, without, plan.Waiting)
	})
}

func TestYesOutlastsAServiceThatStopsInAWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t, runtime.Options{StateDir: t.TempDir(), Detach: true}, generation(t, nil, sleepFor("a", "2s"),
			&plan.Step{ID: "b", Await: &plan.Await{}, DependsOn: []string{"a"}, Approve: &plan.Question{Text: "Go?"}}))
		run, first := s.detach(), newSite(t, runtime.Options{StateDir: s.dir}, s.g)
		service, err := first.Serve(runtime.ServiceOptions{Script: "/another.lua"}) // It sits through the sleep.
		must(t, err)
		must(t, service.Resume(t.Context(), run, runtime.Directions{YesBy: "ann"}))
		service.Stop(t.Context())
		s.serve(1)
		s.after(3*time.Second, run, plan.Completed)
	})
}

func TestATrailIsWaitingWhileACommandSitsThrough(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t, runtime.Options{}, generation(t, map[string]toolFunc{"work": func(context.Context, *tool.Call) (any, error) {
			time.Sleep(2 * time.Second)
			return nil, nil
		}}, sleepFor("a", "2s"), step("b", "work", "a")))
		trail, err := s.Trail(s.start())
		must(t, err)
		time.Sleep(time.Second)
		for _, want := range []plan.Status{plan.Waiting, plan.Running, plan.Completed} {
			_, err = trail.Next()
			must(t, err)
			equal(t, "the status", trail.Status(), want)
			time.Sleep(2 * time.Second)
		}
	})
}
