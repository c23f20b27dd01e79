package perform

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nexus/nexus/runtime/value"
)

// grace is how long work has to stop before it is left behind: longer than a command can take.
var grace = 3 * time.Second

// stopped is the error of work whose context ended. It matches the context's cause.
type stopped struct{ error }

func (s stopped) Unwrap() error { return s.error }

// guard runs work with a timeout, if that is positive. A panic is an error. So is a result that
// comes after the context has ended, and work that ignores its context is left behind.
func guard[T any](ctx context.Context, timeout time.Duration, work func(context.Context) (T, error)) (T, error) {
	if ctx.Err() != nil {
		return *new(T), stopped{context.Cause(ctx)}
	}
	ctx, cancel := value.Timeout(timeout).Start(ctx)
	defer cancel()
	type outcome struct {
		result T
		err    error
		late   bool
	}
	done := make(chan outcome, 1)
	go func() {
		GrowStack()
		o := outcome{err: errors.New("its goroutine exited")}
		defer func() {
			if r := recover(); r != nil {
				o.err = fmt.Errorf("panic: %v", r)
			}
			o.late = ctx.Err() != nil
			done <- o
		}()
		o.result, o.err = work(ctx)
	}()

	o := outcome{late: true}
	select {
	case o = <-done:
	case <-ctx.Done():
		select {
		case o = <-done:
		case <-time.After(grace):
		}
	}
	if !o.late {
		return o.result, o.err
	}
	if cause := context.Cause(ctx); !errors.Is(o.err, cause) {
		o.err = cause // Otherwise the work's own error also says where it was.
	}
	return *new(T), stopped{o.err}
}
