package std

import (
	"context"
	"fmt"
)

// detach runs what cannot be interrupted, and leaves it behind if the caller must stop.
func detach[T any](c *Call, do func() (T, error)) (result T, err error) {
	type outcome struct {
		result T
		err    error
	}
	err = c.Wait(func(ctx context.Context) error {
		done := make(chan outcome, 1)
		go func() {
			var o outcome
			defer func() {
				if r := recover(); r != nil {
					o.err = fmt.Errorf("internal error: %v", r)
				}
				done <- o
			}()
			o.result, o.err = do()
		}()
		select {
		case o := <-done:
			result = o.result
			return o.err
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	})
	return result, err
}

// compute is detach for work on so many bytes. A little is done at once, so no other Lua runs meanwhile.
func compute[T any](c *Call, bytes int, do func() (T, error)) (T, error) {
	if bytes < 256<<10 {
		return do()
	}
	return detach(c, do)
}
