package local

import (
	"context"
	"fmt"
	"slices"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/fault"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// orCrash adds a kind of crash to some faults. There is none while an observer is at work, or a call
// that does not wait for this run, since nobody could say whether that has had its effect.
func (d *drilled) orCrash(kinds []fault.Kind, crash fault.Kind) []fault.Kind {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, other := range d.runs {
		if other.run != nil && perform.Publishing(other.run.ctx) || other.midway > 0 && !d.descendsFrom(other) {
			return kinds
		}
	}
	return append(kinds, crash)
}

func (d *drilled) descendsFrom(other *drilled) bool {
	return d.parent != nil && (d.parent == other || d.parent.descendsFrom(other))
}

func (d *drilled) mayDie(at fault.Point, crash fault.Kind) (died bool) {
	if died = d.Meet(at, d.orCrash(nil, crash)...) != fault.None; died {
		d.crash()
	}
	return died
}

// crash ends every drive with nothing more stored or published. It is called in a turn, so nothing else is busy.
// All runs are locked meanwhile: no cancel may reach one, and none may end before the test knows of the crash.
func (d *drill) crash() {
	runs := d.driver.running()
	slices.SortFunc(runs, func(a, b *Run) int { return a.test.Number() - b.test.Number() })
	for _, r := range runs {
		r.mu.Lock()
		r.drilled.die()
	}
	d.Die()
	for _, r := range runs {
		r.mu.Unlock()
		r.stopAll()
		r.pause()
	}
}

// die needs the run's lock. Its last inputs say that the calls which wait for their turns have not begun.
func (d *drilled) die() {
	r := d.run
	calls := r.machine.Calls()
	d.locked(func() {
		d.left, calls = append(d.left, d), slices.DeleteFunc(calls, func(effect int) bool { return !d.unbegun[effect] })
	})
	for _, effect := range calls {
		r.apply(effect, &planexec.Deferred{})
	}
	r.test.beginRound()
	r.over, r.pausing, r.test.dead = true, true, true
}

// resume takes up the runs that a crash has left, parents first, and lets none go on until all are back.
func (d *drill) resume(ctx context.Context) (*plan.Result, error) {
	var left []*drilled
	var foreground *drilled
	d.locked(func() { left, d.left, foreground = d.left, nil, d.foreground })
	for _, crashed := range left {
		if dead := crashed.latest(); dead.test.dead { // Otherwise, its parent has taken it up.
			if _, err := d.driver.Resume(ctx, dead.id, driver.Directions{}); err != nil {
				return nil, fmt.Errorf("the run cannot be resumed after the crash: %w", err)
			}
			d.driver.clock.Settle(ctx)
		}
	}
	defer d.driver.host.Active.Wait()
	if foreground == nil {
		return nil, nil
	}
	return foreground.latest().Wait(context.WithoutCancel(ctx))
}

func (d *drilled) latest() (r *Run) {
	d.locked(func() { r = d.run })
	return r
}

// giveWord tells the truth about the calls that were interrupted: one that has had its effect is skipped.
func (d *drilled) giveWord(resumed *planexec.Resumed) {
	for _, call := range d.run.machine.InDoubt() {
		var done bool
		d.locked(func() { done = d.done[call.Key] })
		name := d.pointOf(&call).Name
		if resumed.By = byDrill; done {
			resumed.Skip = append(resumed.Skip, call.Step)
			d.Tell(name + ": a person says to skip it, as it has had its effect")
		} else {
			resumed.Retry = append(resumed.Retry, call.Step)
			d.Tell(name + ": a person says to retry it")
		}
	}
}
