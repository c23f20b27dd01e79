package runtime_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// desk is a service whose one step takes a minute, in a synctest bubble.
type desk struct {
	*runtime.Service
	t      *testing.T
	engine *runtime.Engine
	g      *runtime.Generation

	unloadable error // Of Restore.

	mu    sync.Mutex
	began []string // Goals.
}

func withDesk(t *testing.T, options runtime.ServiceOptions, s *plan.Step, test func(*desk)) {
	synctest.Test(t, func(t *testing.T) {
		d := &desk{t: t}
		d.g = generation(t, map[string]toolFunc{"work": func(ctx context.Context, c *tool.Call) (any, error) {
			d.mu.Lock()
			d.began = append(d.began, c.Goal)
			d.mu.Unlock()
			return nil, d.g.World().Sleep(ctx, time.Minute)
		}}, s)
		d.engine = runtime.NewEngine(runtime.Options{Restore: func(context.Context, runtime.Origin, bool) (*runtime.Generation, func(), error) {
			return d.g, nil, d.unloadable
		}})
		var err error
		d.Service, err = d.engine.Serve(options)
		must(t, err)
		test(d)
		d.Stop(t.Context())
		must(t, d.engine.Close())
	})
}

func (d *desk) submit(goal string, f runtime.Firing) runtime.Receipt {
	d.t.Helper()
	receipt, err := d.Submit(d.t.Context(), d.g, plan.Intent{Goal: goal}, f)
	must(d.t, err)
	return receipt
}

// after lets time pass, and checks which goals have begun.
func (d *desk) after(wait time.Duration, want ...string) {
	d.t.Helper()
	time.Sleep(wait)
	synctest.Wait()
	d.mu.Lock()
	defer d.mu.Unlock()
	equal(d.t, "the goals that began", fmt.Sprint(d.began), fmt.Sprint(want))
}

func (d *desk) result(run string) *plan.Result {
	result, err := d.engine.Result(run)
	must(d.t, err)
	return result
}

func TestServiceBoundsItsRunsAndItsQueue(t *testing.T) {
	withDesk(t, runtime.ServiceOptions{MaxActive: 1, MaxQueued: 2}, step("a", "work"), func(d *desk) {
		d.submit("1", runtime.Firing{})
		second, third := d.submit("2", runtime.Firing{}), d.submit("3", runtime.Firing{})
		_, err := d.Submit(d.t.Context(), d.g, plan.Intent{Goal: "4"}, runtime.Firing{Key: "k"})
		equal(d.t, "past the queue, it is busy", errors.Is(err, runtime.ErrBusy), true)
		equal(d.t, "queued", d.result(second.Run).Queued, true)

		must(d.t, d.Resume(d.t.Context(), second.Run, runtime.Directions{Cancel: true}))
		equal(d.t, "a resume with no seat is busy", errors.Is(d.Resume(d.t.Context(), third.Run, runtime.Directions{}), runtime.ErrBusy), true)
		equal(d.t, "a refused firing is no repeat", d.submit("4", runtime.Firing{Key: "k"}).Repeat, false)
		d.after(time.Second, "1")
		d.after(5*time.Minute, "1", "3", "4")
		equal(d.t, "the cancelled run", d.result(second.Run).Status, plan.Cancelled)
	})
}

func TestOverlap(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes many commits")
	}
	for overlap, want := range map[runtime.Overlap][2][]string{
		runtime.OverlapAllow: {{"1", "2", "3"}, {"1", "2", "3"}},
		runtime.OverlapQueue: {{"1"}, {"1", "2", "3"}},
		runtime.OverlapSkip:  {{"1"}, {"1"}},
	} {
		withDesk(t, runtime.ServiceOptions{}, step("a", "work"), func(d *desk) {
			for _, goal := range []string{"1", "2", "3"} {
				receipt := d.submit(goal, runtime.Firing{Trigger: "t", Overlap: overlap})
				equal(d.t, "skipped", receipt.Skipped, !slices.Contains(want[1], goal))
				synctest.Wait()
			}
			d.after(time.Second, want[0]...)
			d.after(5*time.Minute, want[1]...)
			d.submit("4", runtime.Firing{Trigger: "t", Overlap: overlap})
			d.after(time.Second, append(want[1], "4")...)
		})
	}
}

func TestKeysAndMarks(t *testing.T) {
	withDesk(t, runtime.ServiceOptions{}, step("a", "work"), func(d *desk) {
		begin, err := d.Since("nightly")
		must(d.t, err)
		f := runtime.Firing{Key: "k", TTL: 5 * time.Minute, Digest: "a", Series: "nightly", Time: begin.Add(time.Minute)}
		first := d.submit("1", f)
		f.Time = begin
		equal(d.t, "a repeat", d.submit("2", f), runtime.Receipt{Run: first.Run, Repeat: true})
		mark, err := d.Since("nightly")
		must(d.t, err)
		equal(d.t, "the mark, which only moves up", mark, begin.Add(time.Minute))

		f.Digest = "b"
		_, err = d.Submit(d.t.Context(), d.g, plan.Intent{}, f)
		equal(d.t, "another request under the key is refused", errors.Is(err, runtime.ErrRefused), true)
		d.after(5*time.Minute, "1")
		d.submit("3", f)
		d.after(time.Second, "1", "3")
	})
}

func TestServiceExpiresQuestions(t *testing.T) {
	asking := step("a", "work")
	asking.Approve = &plan.Question{Text: "Go?", Timeout: time.Minute}
	withDesk(t, runtime.ServiceOptions{}, asking, func(d *desk) {
		run := d.submit("1", runtime.Firing{}).Run
		d.after(59 * time.Second)
		equal(d.t, "before its time", d.result(run).Status, plan.Waiting)
		equal(d.t, "runs that are driven", len(d.engine.Running()), 0)
		d.after(2 * time.Second)
		equal(d.t, "after its time", d.result(run).Status, plan.Rejected)
	})
}

func TestQuestionsExpireWhileEverySeatIsTaken(t *testing.T) {
	asking := step("a", "work")
	asking.Approve = &plan.Question{Text: "Go?", Timeout: 10 * time.Second}
	withDesk(t, runtime.ServiceOptions{MaxActive: 1}, asking, func(d *desk) {
		left, approved := d.submit("1", runtime.Firing{}).Run, d.submit("2", runtime.Firing{}).Run
		d.after(time.Second)
		must(t, d.Resume(d.t.Context(), approved, runtime.Directions{Approve: true}))
		d.after(10*time.Second, "2")
		equal(t, "the one that was left", d.result(left).Status, plan.Rejected)
	})
}

func TestATriggerThatIsHeldUp(t *testing.T) {
	withDesk(t, runtime.ServiceOptions{MaxQueued: 1}, step("a", "work"), func(d *desk) {
		inTurn := runtime.Firing{Trigger: "t", Overlap: runtime.OverlapQueue}
		d.submit("1", inTurn)
		d.after(time.Second, "1")
		behind := d.submit("2", inTurn).Run
		equal(t, "starting one out of turn is refused", errors.Is(d.Resume(d.t.Context(), behind, runtime.Directions{}), runtime.ErrRefused), true)
		d.submit("other", runtime.Firing{Trigger: "u", Overlap: runtime.OverlapQueue})
		d.after(time.Second, "1", "other")

		d.unloadable = errors.New("a secret is missing")
		must(t, d.Resume(d.t.Context(), behind, runtime.Directions{Cancel: true}))
		equal(t, "a queued run that does not load", d.result(behind).Status, plan.Cancelled)
	})
}

func TestARepeatNeedNotFitTodaysInputs(t *testing.T) {
	withDesk(t, runtime.ServiceOptions{}, step("a", "work"), func(d *desk) {
		first := d.submit("1", runtime.Firing{Key: "k"})
		later := generation(d.t, nil)
		later.Inputs, _ = tool.NewParams(map[string]tool.Param{"needed": {Type: "string"}})
		again, err := d.Submit(d.t.Context(), later, plan.Intent{Goal: "1"}, runtime.Firing{Key: "k"})
		must(t, err)
		equal(t, "the run", again.Run, first.Run)
	})
}

func TestStopInterruptsWhatOutlastsTheGrace(t *testing.T) {
	withDesk(t, runtime.ServiceOptions{}, undoneBy(step("a", "work"), "work"), func(d *desk) {
		run := d.submit("1", runtime.Firing{}).Run
		d.after(time.Second, "1")
		grace, cancel := context.WithTimeout(d.t.Context(), time.Second)
		defer cancel()
		d.Stop(grace)
		d.after(5*time.Minute, "1")
		equal(d.t, "the run", d.result(run).Status, plan.Interrupted)
		equal(d.t, "its step is uncertain", d.result(run).Steps[0].Uncertain, true)
		_, err := d.Submit(d.t.Context(), d.g, plan.Intent{}, runtime.Firing{})
		equal(d.t, "more work is refused", errors.Is(err, runtime.ErrBusy), true)
	})
}

// TestStopAtAnyMoment stops and starts a service again and again under random automations. With
// grace enough, that must leave no call in doubt, and the world that judges crashes content.
func TestStopAtAnyMoment(t *testing.T) {
	for seed := range seedCount() / 2 {
		synctest.Test(t, func(t *testing.T) {
			s := newSimulation(t, seed*12, crash{}) // Such seeds have a journal on disk.
			g, err := script(t.Context(), s.seed, s.call)
			must(t, err)
			var stored *plan.Result
			for ; !t.Failed() && (stored == nil || stored.Ended.IsZero()); s.review(stored) {
				service, err := s.engine.Serve(runtime.ServiceOptions{Warn: func(err error) { t.Error(err) }})
				must(t, err)
				if stored == nil {
					_, err = service.Submit(t.Context(), g, plan.Intent{}, runtime.Firing{})
				} else if stored.Status == plan.Waiting {
					err = service.Resume(t.Context(), stored.Run, s.decide(stored))
				}
				must(t, err)
				time.Sleep(time.Duration(s.person.Int64N(int64(2 * time.Second))))
				service.Stop(t.Context())
				must(t, s.engine.Close())
				synctest.Wait()
				s.boot()
				stored = s.result()
				doubted := slices.ContainsFunc(stored.Steps, func(s plan.StepResult) bool { return s.Status == plan.Interrupted })
				s.require(!doubted && !slices.ContainsFunc(stored.Waiting, func(w plan.Wait) bool { return w.Kind == plan.WaitInterrupted }), "a call is in doubt: %+v", stored)
			}
			s.conclude(stored)
		})
	}
}
