package std

import (
	"context"
	"time"

	"github.com/nexus/nexus/runtime/value"
)

func sleep(c *Call) (any, error) {
	d, err := value.Duration(c.Value(1))
	c.Check(1, err)
	return nil, c.Wait(func(ctx context.Context) error { return pause(ctx, d) })
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
