package fake

import (
	"context"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/value"
)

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
	return context.WithValue(ctx, timeoutsKey{}, append(timeoutsOf(ctx), t)), func() {
		forget()
		cancel()
		end(nil)
	}
}

// Now returns a time that only sleeps move.
func (w *World) Now() time.Time {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.now
}

// Sleep moves the clock at once, but no further than the timeout that ends ctx.
func (w *World) Sleep(ctx context.Context, d time.Duration) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	for d > 0 && ctx.Err() == nil {
		running := slices.DeleteFunc(slices.Clone(timeoutsOf(ctx)), func(t *timeout) bool { return t.left == 0 })
		stride := d
		for _, t := range running {
			stride = min(stride, t.left)
		}
		w.now, d = w.now.Add(stride), d-stride
		for _, t := range running {
			if t.left -= stride; t.left == 0 {
				t.expire()
			}
		}
	}
	return context.Cause(ctx)
}
