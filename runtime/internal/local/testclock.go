package local

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/testclock"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// maxTestTries ends a poll that would otherwise take all of a test's real time.
const maxTestTries = 1000

// testDriver leaves time and signals to a test's clock.
type testDriver struct {
	*Driver
	clock *testclock.Clock
	fail  func(error)
	drill *drill // Nil unless the test is a trial.
	temp  string // The folder of its runs' own, as their ids may be another test's too.
}

// OpenForTest is [Open] for runs on a test's clock. It tells fail of a run that would never end.
func OpenForTest(clock *testclock.Clock, fail func(error)) driver.Open {
	return func(host driver.Host) driver.Driver {
		l := &Driver{host: host}
		l.test = &testDriver{Driver: l, clock: clock, fail: fail, temp: filepath.Join(os.TempDir(), "nexus-test-"+perform.NewID())}
		clock.TakeLock, clock.OnDrill = l.test.takeLock, l.test.startDrill
		return l.test
	}
}

// Close implements [driver.Driver].
func (d *testDriver) Close() error { return errors.Join(d.Driver.Close(), os.RemoveAll(d.temp)) }

// Signal implements [driver.Signals].
func (d *testDriver) Signal(ctx context.Context, s driver.Signal, _ *secret.Set) (driver.Sent, error) {
	return d.clock.Signal(ctx, s)
}

// testRun is a run's place on a test's clock. The run's lock guards it.
type testRun struct {
	*testclock.Run
	run  *Run
	fail func(error)

	driving bool            // Its drive has something to do.
	dead    bool            // A drill has crashed it. It counts as busy until it has left.
	timed   map[string]bool // The asks that have a deadline, by id.
	worked  time.Duration   // How much of its timeout it has used, in real time.
}

// join returns nil outside a test.
func (d *testDriver) join(ctx context.Context, r *Run) *testRun {
	if d == nil {
		return nil
	}
	post := func(effect int, fact planexec.Fact) { r.post(effect, fact) }
	t := &testRun{Run: d.clock.Join(ctx, r.id, post), run: r, fail: d.fail, driving: true, timed: map[string]bool{}}
	t.Busy(+1)
	return t
}

// apply gives the machine an input, and then the signals that were kept for what it now listens for.
func (t *testRun) apply(effect int, fact planexec.Fact) {
	if open, ok := fact.(*planexec.Unanswered); ok && t.timed[open.Request] {
		return // The run would rest, and never meet the deadline.
	}
	// A cancel stops holding the clock once it is stamped, which is before its effects do.
	t.Busy(+1)
	defer t.Busy(-1)
	if d := t.run.drilled; d != nil {
		d.hear(fact)
	}
	t.run.applyAt(t.Stamp(fact), effect, fact)
	for !t.run.over {
		effect, signal := t.TakeKept()
		if signal == nil {
			return
		}
		t.run.stop(effect)
		t.run.applyAt(t.Stamp(signal), effect, signal)
	}
}

// take carries out the effects that wait, and returns the rest.
func (t *testRun) take(effects []planexec.Effect, now time.Time) (rest []planexec.Effect) {
	t.beginRound()
	for _, e := range effects {
		if d := t.run.drilled; d != nil && d.withholds(e) {
			continue
		}
		switch op := e.Op.(type) {
		case *planexec.Sleep:
			t.run.stops[e.ID] = t.sleep(op, now, func() { t.run.post(e.ID, &planexec.Woke{}) })
			continue
		case *planexec.Listen:
			t.run.stops[e.ID] = t.Listen(e.ID, op.Name)
			continue
		case *planexec.Ask:
			if op.Event.Name == bus.StepAskRequest && op.Event.Fields()["expires"] != nil {
				t.timed[op.Request] = true
			}
		}
		rest = append(rest, e)
	}
	return rest
}

func (t *testRun) beginRound() {
	if !t.driving {
		t.driving = true
		t.Busy(+1)
	}
}

func (t *testRun) sleep(op *planexec.Sleep, now time.Time, wake func()) (stop func()) {
	switch about := op.Subject(); {
	case op.Wait && t.pollsForEver(about):
		err := fmt.Errorf("step %q: its poll has no timeout, and was not true in %d tries", about.Step, about.Attempt)
		t.fail(err)
		return t.At(now, func() { t.run.Cancel("", err.Error()) })
	case t.run.drilled != nil && (op.Wait || op.Delay):
		return t.run.drilled.sleep(op, wake)
	case op.Wait:
		return t.At(op.Until, wake)
	case op.Delay:
		ctx, cancel := context.WithCancel(t.run.ctx)
		t.Busy(+1)
		go func() {
			defer t.Busy(-1)
			if t.run.program.World.Sleep(ctx, op.Until.Sub(now)) == nil {
				wake()
			}
		}()
		return cancel
	case about.Step == "": // The run's timeout is in real time, while the machine counts the clock's.
		since, timer := time.Now(), time.AfterFunc(t.run.machine.Settings.RunTimeout-t.worked, wake)
		return func() {
			timer.Stop()
			t.worked += time.Since(since)
		}
	default: // So is an approval's.
		timer := time.AfterFunc(op.Until.Sub(now), wake)
		return func() { timer.Stop() }
	}
}

// pollsForEver reports whether a wait is a poll's that has had its tries, with no deadline or signal to come.
func (t *testRun) pollsForEver(about planexec.Subject) bool {
	if about.Attempt < maxTestTries || t.SignalsToCome() {
		return false
	}
	return !slices.ContainsFunc(t.run.machine.Result().Waiting, func(w plan.Wait) bool {
		return w.Kind != plan.WaitTool && !w.Expires.IsZero()
	})
}

// The driver calls the rest outside a test too, on nil.

// count keeps the clock from moving while an effect is being performed.
func (t *testRun) count(change int) {
	if t != nil {
		t.Busy(change)
	}
}

// endRound lets the clock move, unless the drive has more to do.
func (t *testRun) endRound() {
	if t == nil {
		return
	}
	t.run.mu.Lock()
	defer t.run.mu.Unlock()
	if t.driving && !t.dead && t.run.queue == nil && len(t.run.wake) == 0 {
		t.driving = false
		t.Busy(-1)
	}
}

// await lets the clock move while its caller waits for the run.
func (t *testRun) await(ctx context.Context) {
	if t != nil {
		t.Await(ctx)
	}
}

// leave comes after the last round, for which the drive still counts as busy.
func (t *testRun) leave() {
	if t != nil {
		t.Leave()
		t.Busy(-1)
	}
}
