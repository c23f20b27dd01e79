package vm

import (
	"context"
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

// Detach runs what cannot be interrupted, without the lock, and leaves it behind if the call must stop.
func Detach[T any](L *lua.LState, do func() (T, error)) (result T, err error) {
	type outcome struct {
		result T
		err    error
	}
	err = Wait(L, func(ctx context.Context) error {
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

// Compute is Detach for work on so many bytes. A little is done at once, so no other Lua runs meanwhile.
func Compute[T any](L *lua.LState, bytes int, do func() (T, error)) (T, error) {
	if bytes < 256<<10 {
		return do()
	}
	return Detach(L, do)
}
