package command

import (
	"context"
	"os"
	"sync"
	"syscall"

	"github.com/nexus/nexus/cmd/internal/term"
)

// turn is the answering of one message. When a person is at the terminal, Ctrl-C cancels the turn
// and not the whole chat.
type turn struct {
	mu          sync.Mutex
	interactive bool
	ctx         context.Context // It is nil between turns.
	cancel      context.CancelCauseFunc
}

func (t *turn) setInteractive() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.interactive = true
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

func (c *chat) signalled(signal os.Signal, stopping bool) reaction {
	if signal == syscall.SIGINT && !stopping {
		var taken bool
		if taken, stopping = c.interruptTurn(); taken {
			return carryOn
		}
	}
	return c.foreground.signalled(signal, stopping)
}

// interruptTurn takes a Ctrl-C if it is meant for a turn alone. It does not take a second one for
// the same turn, and then reports that the turn is already stopping.
func (c *chat) interruptTurn() (taken, stopping bool) {
	t := &c.turn
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case !t.interactive:
		return false, false
	case t.ctx == nil:
		return true, false // One that comes just after its turn must not end the chat.
	case t.ctx.Err() != nil:
		return false, true
	}
	c.out.console.Notice(cancelling)
	t.cancel(errInterrupted)
	for _, run := range c.engine.Running() { // Those of nexus.start outlive any context.
		if !c.out.console.IsChild(run.ID) { // Its parent would take an earlier cancel for a failure.
			run.CancelBy(term.User(), "")
		}
	}
	return true, false
}
