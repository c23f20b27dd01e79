package vm

import (
	"bytes"
	"context"
	"io"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// patience is how long a write keeps the lock, so that an ordinary print does not count as waiting.
const patience = 50 * time.Millisecond

// A sink is a writer that may block, which its users can stop waiting for.
// A write that has begun goes on, and later ones queue behind it.
type sink struct {
	to      io.Writer
	busy    chan struct{}
	printed func(context.Context, []byte) // Nil but for the standard streams.
}

func newSink(to io.Writer) *sink { return &sink{to: to, busy: make(chan struct{}, 1)} }

// write owns data from now on. It raises if the call stops.
func (s *sink) write(L *lua.LState, data []byte) error {
	t := threadOf(L)
	if s.printed != nil {
		s.printed(t.call.ctx, data)
	}
	var rest func(ctx context.Context) error
	select {
	case s.busy <- struct{}{}:
		began, result := time.Now(), s.begin(data)
		select {
		case err := <-result:
			t.vm.turn.instructions -= int(time.Since(began).Microseconds()) // or a slow reader would make turns endless
			return err
		case <-time.After(patience):
			rest = func(ctx context.Context) error { return outcome(ctx, result) }
		}
	default:
		rest = func(ctx context.Context) error { return s.queue(ctx, data) }
	}
	err := Wait(L, rest)
	t.throwIfStopped()
	return err
}

func (s *sink) queue(ctx context.Context, data []byte) error {
	select {
	case s.busy <- struct{}{}:
		return outcome(ctx, s.begin(data))
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// begin takes over the caller's hold on busy.
func (s *sink) begin(data []byte) <-chan error {
	result := make(chan error, 1)
	go func() {
		_, err := s.to.Write(data)
		<-s.busy
		result <- err
	}()
	return result
}

func outcome(ctx context.Context, result <-chan error) error {
	select {
	case err := <-result:
		return err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// until returns a writer for use without the lock, which gives up when ctx ends.
func (s *sink) until(ctx context.Context) io.Writer {
	return writerFunc(func(data []byte) error { return s.queue(ctx, bytes.Clone(data)) })
}

type writerFunc func(data []byte) error

func (write writerFunc) Write(data []byte) (int, error) {
	if err := write(data); err != nil {
		return 0, err
	}
	return len(data), nil
}
