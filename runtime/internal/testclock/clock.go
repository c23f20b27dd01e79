// Package testclock is the time of a test, and the signals that are sent in it.
//
// The clock stands still while anything is busy: the test itself, a task, an event's handler. Once all
// of them are blocked in it, it skips to the next thing that is due, and lets that one thing happen.
// So neither the speed of the machine nor the order of its goroutines decides what is in time.
package testclock

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/internal/fault"
)

// Clock is safe for concurrent use. It calls nothing with its lock held.
type Clock struct {
	// TakeLock has the test hold a lock until release or, unless that is zero, for a span. The test's driver sets it.
	TakeLock func(_ context.Context, name string, slots int, span time.Duration) (release func(), _ error)
	// OnDrill is told that the test is a trial. The test's driver sets it too.
	OnDrill func(*fault.Trial)

	mu        sync.Mutex
	now       time.Time
	told      bool // Somebody has asked for the time.
	busy      int  // How many goroutines may act without the clock's help.
	advancing bool
	alarms    []*alarm // The next is first.
	blocked   []*block
	runs      []*Run         // Those that are going on.
	numbers   map[string]int // Of all runs, from 1, by id.
	turns     []*turn
	hasWaits  bool // Some run has had a plan with a wait or a poll.
	mail      mail

	conductor func(stuck bool) (happen func())
}

// alarm is something that is due at a time.
type alarm struct {
	at      time.Time
	run     int // Of alarms at one time, those of no run go first, and then those of the oldest.
	ring    func()
	sleeper *block // It is woken in the place of a ring.
	pause   bool   // It is no deadline, so work may outlast it.
}

// block is a goroutine that waits: for a run to end, or else for an alarm.
type block struct {
	ctx   context.Context
	run   *Run
	woken chan struct{}
}

// New returns a clock that counts its caller as busy.
func New() *Clock {
	return &Clock{now: time.Now().Truncate(time.Second), busy: 1, numbers: map[string]int{}, mail: mail{keyed: map[string]*signal{}}}
}

// Now returns the test's time.
func (c *Clock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.told = true
	return c.now
}

// Begin sets the time that the test starts at.
func (c *Clock) Begin(at time.Time) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.told || len(c.alarms)+len(c.mail.kept) > 0 {
		return errors.New("set it before anything that uses the clock, such as nexus.now, t.signal, t.lock or a store")
	}
	c.now = at.Local()
	return nil
}

// Sleep returns once the clock has moved by d, or ctx has ended.
func (c *Clock) Sleep(ctx context.Context, d time.Duration) {
	c.mu.Lock()
	b := c.block(ctx, nil)
	stop := c.set(&alarm{at: c.now.Add(d), sleeper: b})
	c.addUpSleeps()
	c.count(-1)
	c.mu.Unlock()
	defer stop()
	c.await(b)
}

// AfterFunc calls ring when the clock has skipped d, unless it is stopped.
func (c *Clock) AfterFunc(d time.Duration, ring func()) (stop func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.set(&alarm{at: c.now.Add(d), ring: ring})
}

func (c *Clock) await(b *block) {
	select {
	case <-b.woken:
	case <-b.ctx.Done():
		c.locked(func() { c.wake(b) })
	}
}

func (c *Clock) locked(fn func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	fn()
}

// advance lets one thing happen at a time, for as long as nothing is busy.
func (c *Clock) advance() {
	for {
		var happen func()
		c.locked(func() {
			happen = c.next()
			c.advancing = happen != nil
		})
		if happen == nil {
			return
		}
		happen()
	}
}

// The methods below need the lock.

func (c *Clock) count(change int) {
	if c.busy += change; c.busy <= 0 && !c.advancing {
		c.advancing = true
		go c.advance()
	}
}

// next moves the clock to what happens next, and returns that. It returns nil if nothing may.
func (c *Clock) next() (happen func()) {
	// What has been stopped is about to act, though its goroutine may not know yet.
	c.wakeAll(func(b *block) bool { return b.ctx.Err() != nil })
	if c.busy > 0 || slices.ContainsFunc(c.runs, (*Run).awaitsCancel) {
		return nil
	}
	if take := c.nextTurn(); take != nil {
		return take
	}
	if happen := c.conducted(); happen != nil {
		return happen
	}
	if s, l := c.mail.first(c.now, nil); s != nil && (len(c.alarms) == 0 || !s.at.After(c.alarms[0].at)) {
		c.moveTo(s.at)
		return c.mail.hand(s, l)
	}
	if len(c.alarms) == 0 {
		return c.nextRest()
	}
	a := c.alarms[0]
	c.alarms = c.alarms[1:]
	if c.moveTo(a.at); a.sleeper != nil {
		c.wake(a.sleeper)
		return nil
	}
	return a.ring
}

func (c *Clock) moveTo(at time.Time) {
	if at.After(c.now) {
		c.now = at
	}
}

// addUpSleeps ends all sleeps at once in a test that has no waits. With nothing to keep in order,
// they need not wait for a call that takes real time. They use up nobody else's timeout.
func (c *Clock) addUpSleeps() {
	if c.hasWaits || slices.ContainsFunc(c.runs, func(r *Run) bool { return !r.planned }) {
		return
	}
	var slept time.Duration
	c.alarms = slices.DeleteFunc(c.alarms, func(a *alarm) bool {
		if a.sleeper != nil {
			slept += a.at.Sub(c.now)
			c.wake(a.sleeper)
		}
		return a.sleeper != nil
	})
	c.now = c.now.Add(slept)
	for _, a := range c.alarms {
		a.at = a.at.Add(slept)
	}
}

// set adds an alarm. Its stop takes the lock.
func (c *Clock) set(a *alarm) (stop func()) {
	c.alarms = insert(c.alarms, a, func(a, b *alarm) int { return cmp.Or(a.at.Compare(b.at), a.run-b.run) })
	return func() { c.locked(func() { c.alarms = remove(c.alarms, a) }) }
}

// block notes a goroutine that is about to wait. The caller counts it out.
func (c *Clock) block(ctx context.Context, on *Run) *block {
	b := &block{ctx, on, make(chan struct{})}
	c.blocked = append(c.blocked, b)
	return b
}

func (c *Clock) wake(b *block) { c.wakeAll(func(other *block) bool { return other == b }) }

// wakeAll counts goroutines as busy before they run, so that the clock cannot move in between.
func (c *Clock) wakeAll(such func(*block) bool) {
	c.blocked = slices.DeleteFunc(c.blocked, func(b *block) bool {
		woken := such(b)
		if woken {
			c.busy++
			close(b.woken)
		}
		return woken
	})
}

// insert keeps a list sorted, with an item after its equals.
func insert[T any](list []T, item T, compare func(a, b T) int) []T {
	i, _ := slices.BinarySearchFunc(list, item, func(a, b T) int { return cmp.Or(compare(a, b), -1) })
	return slices.Insert(list, i, item)
}

func remove[T comparable](list []T, item T) []T {
	if i := slices.Index(list, item); i >= 0 {
		return slices.Delete(list, i, i+1)
	}
	return list
}
