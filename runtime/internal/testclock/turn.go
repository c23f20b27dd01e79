package testclock

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/internal/fault"
)

// In a drill, work takes turns. One is given when nothing is busy, before the clock moves, so that only
// one thing happens at a time, and always in the same order.

// Rank says which turns go first. Within one, those of the oldest run do, by their effects.
type Rank int

// The ranks.
const (
	First Rank = iota
	Letters
	Work
	Late
	Last // It also lets the clock move to the end of a pause.
	NotNow
)

type turn struct {
	of     *Run
	effect int
	rank   func() Rank // It is called with the clock's lock held.
	take   func()
}

// Drill makes the test a trial, which begins at a given time and has the named faults. It must come before any run.
func (c *Clock) Drill(start time.Time, faults []string) *fault.Trial {
	c.mu.Lock()
	c.now, c.hasWaits = start, true
	c.mu.Unlock()
	trial := fault.NewTrial(faults)
	c.OnDrill(trial)
	return trial
}

// Settle returns once everything else is blocked. No turn is given meanwhile.
func (c *Clock) Settle(ctx context.Context) {
	c.mu.Lock()
	b := c.block(ctx, nil)
	c.turns = append(c.turns, &turn{of: new(Run), rank: Always(First), take: func() { c.locked(func() { c.wake(b) }) }})
	c.count(-1)
	c.mu.Unlock()
	c.await(b)
}

// Always returns a rank that does not change.
func Always(rank Rank) func() Rank { return func() Rank { return rank } }

// InTurn has take called in its turn, unless the run has left by then. It must not block on the clock.
func (r *Run) InTurn(effect int, rank func() Rank, take func()) {
	c := r.clock
	c.mu.Lock()
	defer c.mu.Unlock()
	if !r.ended {
		c.turns = append(c.turns, &turn{r, effect, rank, take})
		c.count(0)
	}
}

// Pause is [Run.At] for a sleep that is no deadline.
func (r *Run) Pause(until time.Time, ring func()) (stop func()) {
	r.clock.mu.Lock()
	defer r.clock.mu.Unlock()
	return r.clock.set(&alarm{at: until, run: r.number, ring: ring, pause: true})
}

// pauseEndsNext needs the lock.
func (c *Clock) pauseEndsNext() bool {
	if len(c.alarms) == 0 || !c.alarms[0].pause {
		return false
	}
	s, _ := c.mail.first(c.now, nil)
	return s == nil || s.at.After(c.alarms[0].at)
}

// nextTurn needs the lock, and returns nil if no turn can be given.
func (c *Clock) nextTurn() (take func()) {
	if len(c.turns) == 0 {
		return nil
	}
	next := slices.MinFunc(c.turns, func(a, b *turn) int {
		return cmp.Or(int(a.rank()-b.rank()), a.of.number-b.of.number, a.effect-b.effect)
	})
	if rank := next.rank(); rank == NotNow || rank == Last && c.pauseEndsNext() {
		return nil
	}
	c.turns = remove(c.turns, next)
	return next.take
}
