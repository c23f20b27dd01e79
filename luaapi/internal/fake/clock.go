package fake

import (
	"context"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/value"
)

// Clock is a test's time.
type Clock interface {
	Now() time.Time
	Sleep(context.Context, time.Duration)
	AfterFunc(time.Duration, func()) (stop func())
}

// timeout is how long some work may still sleep. Only its own sleeps count, so that steps which
// run side by side end alike in whatever order they are scheduled.
type timeout struct {
	left   time.Duration
	expire func()
}

type timeoutsKey struct{}

func timeoutsOf(ctx context.Context) []*timeout {
	timeouts, _ := ctx.Value(timeoutsKey{}).([]*timeout)
	return slices.Clip(timeouts)
}

// Timer is a timeout that sleeps use up, as well as the real time that is not spent waiting for other Lua.
func (w *World) Timer(ctx context.Context, d time.Duration, cause error) (context.Context, context.CancelFunc) {
	ctx, end := context.WithCancelCause(ctx)
	ctx, cancel := value.Allow(ctx, d, cause)
	t := &timeout{d, func() { end(cause) }}
	forget := context.AfterFunc(w.life, t.expire)
	stop := w.clock.AfterFunc(d, t.expire) // The work may wait for a run that waits.
	return context.WithValue(ctx, timeoutsKey{}, append(timeoutsOf(ctx), t)), func() {
		forget()
		stop()
		cancel()
		end(nil)
	}
}

// Now implements [world.World].
func (w *World) Now() time.Time { return w.clock.Now() }

// Sleep takes no real time, and goes no further than the timeout that ends ctx.
func (w *World) Sleep(ctx context.Context, d time.Duration) error {
	for d > 0 && ctx.Err() == nil {
		stride, usedUp := w.spend(timeoutsOf(ctx), d)
		w.clock.Sleep(ctx, stride)
		d -= stride
		for _, t := range usedUp {
			t.expire()
		}
	}
	return context.Cause(ctx)
}

// spend takes as much of d from the timeouts as all of them have left.
func (w *World) spend(timeouts []*timeout, d time.Duration) (spent time.Duration, usedUp []*timeout) {
	w.mu.Lock()
	defer w.mu.Unlock()
	running := slices.DeleteFunc(slices.Clone(timeouts), func(t *timeout) bool { return t.left == 0 })
	for _, t := range running {
		d = min(d, t.left)
	}
	for _, t := range running {
		if t.left -= d; t.left == 0 {
			usedUp = append(usedUp, t)
		}
	}
	return d, usedUp
}
