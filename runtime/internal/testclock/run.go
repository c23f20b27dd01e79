package testclock

import (
	"context"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

// Run is a run as the clock knows it.
type Run struct {
	clock   *Clock
	id      string
	number  int
	post    func(effect int, fact planexec.Fact)
	starter context.Context // Its end cancels the run. It is nil for a run in the background.

	began, reallyBegan time.Time

	// The clock's lock guards the rest.
	planned, cancelled, rested, ended bool
}

// Join adds a run that ctx starts, to which post gives inputs.
func (c *Clock) Join(ctx context.Context, id string, post func(effect int, fact planexec.Fact)) *Run {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.numbers[id] == 0 {
		c.numbers[id] = len(c.numbers) + 1
	}
	r := &Run{clock: c, id: id, number: c.numbers[id], post: post, began: c.now, reallyBegan: time.Now()}
	if perform.Awaited(ctx) {
		r.starter = ctx
	}
	c.runs = append(c.runs, r)
	return r
}

// Leave removes a run that has ended, or rests. It must still count as busy.
func (r *Run) Leave() {
	c := r.clock
	c.mu.Lock()
	defer c.mu.Unlock()
	r.ended, c.runs = true, remove(c.runs, r)
	c.turns = slices.DeleteFunc(c.turns, func(t *turn) bool { return t.of == r })
	c.wakeAll(func(b *block) bool { return b.run == r })
	c.addUpSleeps()
}

// Number counts the test's runs from 1. One that is resumed keeps its own.
func (r *Run) Number() int { return r.number }

// AwaitedBy says that the end of ctx cancels the run.
func (r *Run) AwaitedBy(ctx context.Context) { r.clock.locked(func() { r.starter = ctx }) }

// Busy changes the count of what keeps the clock from moving.
func (r *Run) Busy(change int) { r.clock.locked(func() { r.clock.count(change) }) }

// Await lets the clock move until the run has left, or ctx has ended.
func (r *Run) Await(ctx context.Context) {
	c := r.clock
	c.mu.Lock()
	if r.ended {
		c.mu.Unlock()
		return
	}
	b := c.block(ctx, r)
	c.count(-1)
	c.mu.Unlock()
	c.await(b)
}

// Stamp notes the run's next input, and returns its time. In a test that has no waits, work takes
// the time that it really does.
func (r *Run) Stamp(fact planexec.Fact) time.Time {
	c := r.clock
	c.mu.Lock()
	defer c.mu.Unlock()
	r.rested = false
	switch fact := fact.(type) {
	case *planexec.Started:
		c.hasWaits = c.hasWaits || slices.ContainsFunc(fact.Finally, planexec.MayWait)
	case *planexec.Planned:
		c.hasWaits = c.hasWaits || fact.Plan != nil && slices.ContainsFunc(fact.Plan.Steps, planexec.MayWait)
		r.planned = true
		c.addUpSleeps()
	case *planexec.Returned:
		c.hasWaits = c.hasWaits || fact.Delegation != nil && fact.Delegation.Ask != nil
	case *planexec.Cancelled:
		r.cancelled = true
	case *planexec.Rested:
		r.rested = true
	}
	switch {
	case c.hasWaits:
		return c.now
	case r.planned:
		return r.began.Add(time.Since(r.reallyBegan))
	}
	return r.began // A machine's time never goes back, and the plan may yet have waits.
}

// At calls ring at a time, unless it is stopped.
func (r *Run) At(at time.Time, ring func()) (stop func()) {
	r.clock.mu.Lock()
	defer r.clock.mu.Unlock()
	return r.clock.set(&alarm{at: at, run: r.number, ring: ring})
}

func (r *Run) awaitsCancel() bool { return r.starter != nil && r.starter.Err() != nil && !r.cancelled }

// nextRest gives up on a run, as nothing is left to come. It is the youngest that somebody waits
// for, since the others may yet be signalled by whoever that is.
func (c *Clock) nextRest() (rest func()) {
	for _, r := range slices.Backward(c.runs) {
		if !r.rested && slices.ContainsFunc(c.blocked, func(b *block) bool { return b.run == r }) {
			r.rested = true // One that is not idle refuses, and the next is tried.
			return func() { r.post(0, &planexec.Rested{}) }
		}
	}
	return nil
}
