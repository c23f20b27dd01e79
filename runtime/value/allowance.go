package value

import (
	"context"
	"errors"
	"sync"
	"time"
)

const (
	// longestExcuse is how much of one wait is left out. An interpreter that is stuck for good, as on
	// a hung mount, must not keep every run from ending.
	longestExcuse = time.Minute
	// allExcuses is how much is left out in all, so that a runaway which mostly waits is stopped too.
	allExcuses = 10 * time.Minute
	// shortestRecheck keeps the timer of an allowance that has all but run out from spinning during a wait.
	shortestRecheck = 10 * time.Millisecond
)

// Allowance is a timeout that stands still while its work can only wait for the script's interpreter,
// which all runs share.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
type Allowance struct {
	outer *Allowance

	mu               sync.Mutex
	deadline         time.Time     // If there were no waits.
	excused          time.Duration // The waits that have ended.
	stillSince       time.Time     // Zero unless it stands still.
	waiting, running int
	timer            *time.Timer // Nil once the work has ended.
}

// StartAllowance is Start for a handler or a planner, whose timeout is an [Allowance].
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (t Timeout) StartAllowance(ctx context.Context) (context.Context, context.CancelFunc) {
	if t <= 0 || ctx.Value(timerKey{}) != nil {
		return t.Start(ctx)
	}
	return Allow(ctx, time.Duration(t), t)
}

// Allow is a [Timer] that keeps an [Allowance] in real time.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func Allow(parent context.Context, d time.Duration, cause error) (context.Context, context.CancelFunc) {
	inner, cancel := context.WithCancelCause(parent)
	a := &Allowance{outer: AllowanceOf(parent), deadline: time.Now().Add(d)}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.timer = time.AfterFunc(d, func() {
		if a.runOut() {
			cancel(cause)
		}
	})
	return &allowed{inner, a, cause}, func() {
		a.stop()
		cancel(nil)
	}
}

type allowanceKey struct{}

// AllowanceOf returns the innermost allowance of ctx, or nil.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func AllowanceOf(ctx context.Context) *Allowance {
	a, _ := ctx.Value(allowanceKey{}).(*Allowance)
	return a
}

// Count changes how many calls under a, which may be nil, wait for the interpreter and how many have it.
// Both matter, since work that only waits for itself must still run out of time.
func (a *Allowance) Count(waiting, running int) {
	for ; a != nil; a = a.outer {
		a.mu.Lock()
		a.waiting, a.running = a.waiting+waiting, a.running+running
		switch still := a.waiting > 0 && a.running == 0; {
		case still && a.stillSince.IsZero():
			a.stillSince = time.Now()
		case !still:
			a.excused, a.stillSince = a.excuse(), time.Time{}
		}
		a.mu.Unlock()
	}
}

// excuse returns the time that is left out so far. It needs the lock, as does due.
func (a *Allowance) excuse() time.Duration {
	if a.stillSince.IsZero() {
		return a.excused
	}
	return min(a.excused+min(time.Since(a.stillSince), longestExcuse), allExcuses)
}

func (a *Allowance) due() time.Time { return a.deadline.Add(a.excuse()) }

// runOut reports whether the time is up, and otherwise sets the timer for what is left.
func (a *Allowance) runOut() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	now := time.Now()
	left := a.due().Sub(now)
	if left > 0 && a.timer != nil {
		a.timer.Reset(max(left, shortestRecheck))
	}
	return left <= 0
}

func (a *Allowance) stop() {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.timer != nil {
		a.timer.Stop()
		a.timer = nil
	}
}

// allowed is the context of an allowance. To Go code it looks like that of any other timeout.
type allowed struct {
	context.Context
	allowance *Allowance
	cause     error
}

func (c *allowed) Deadline() (time.Time, bool) {
	c.allowance.mu.Lock()
	due := c.allowance.due()
	c.allowance.mu.Unlock()
	if outer, ok := c.Context.Deadline(); ok && outer.Before(due) {
		return outer, true
	}
	return due, true
}

func (c *allowed) Err() error {
	err := c.Context.Err()
	if err != nil && errors.Is(context.Cause(c.Context), c.cause) {
		return context.DeadlineExceeded
	}
	return err
}

func (c *allowed) Value(key any) any {
	if key == (allowanceKey{}) {
		return c.allowance
	}
	return c.Context.Value(key)
}
