package perform

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/nexus/nexus/runtime/value"
)

// grace is how long work has to stop before it is left behind, once none of its commands runs.
var grace = 3 * time.Second

// commandCount counts the commands that are running for some guarded work, at any depth.
type commandCount struct {
	running atomic.Int32
	outer   *commandCount
}

func (c *commandCount) add(change int32) {
	for ; c != nil; c = c.outer {
		c.running.Add(change)
	}
}

// stopped is the error of work whose context ended. It matches the context's cause.
type stopped struct{ error }

func (s stopped) Unwrap() error { return s.error }

// guard runs work with a timeout, if that is positive. A panic is an error. So is a result that
// comes after the context has ended, and work that ignores its context is left behind. A command
// never is, however long its kill_after, or it could still run beside its own undo or repeat.
func guard[T any](ctx context.Context, timeout time.Duration, work func(context.Context) (T, error)) (T, error) {
	if ctx.Err() != nil {
		return *new(T), stopped{context.Cause(ctx)}
	}
	ctx, cancel := value.Timeout(timeout).Start(ctx)
	defer cancel()
	s := scopeOf(ctx)
	s.commands = &commandCount{outer: s.commands}
	ctx = s.into(ctx)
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
		for waiting := true; waiting; {
			busy := s.commands.running.Load() > 0
			select {
			case o = <-done:
				waiting = false
			case <-time.After(grace):
				waiting = busy || s.commands.running.Load() > 0
			}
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
