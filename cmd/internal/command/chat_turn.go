package command

import (
	"context"
	"sync"
)

// turn is the part of a chat that Ctrl-C cancels, if there is a person at a terminal to go on.
type turn struct {
	mu      sync.Mutex
	enabled bool
	ctx     context.Context // Nil between turns.
	cancel  context.CancelCauseFunc
}

func (t *turn) enable() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.enabled = true
}

func (t *turn) begin(parent context.Context) (_ context.Context, end func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.ctx, t.cancel = context.WithCancelCause(parent)
	return t.ctx, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.cancel(nil)
		t.ctx = nil
	}
}

// interruptTurn takes a Ctrl-C that is meant for a turn alone. If it does not, the command is to
// stop, and at once if the turn had already been cancelled.
func (s *session) interruptTurn() (taken, again bool) {
	t := &s.turn
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.enabled || t.ctx == nil {
		return t.enabled, false // One that comes just too late must not end the chat.
	}
	if t.ctx.Err() != nil {
		return false, true
	}
	s.console.Notice(cancelling)
	t.cancel(errInterrupted)
	for _, run := range s.engine.Running() { // Those of nexus.start outlive any context.
		run.Cancel("")
	}
	return true, false
}
