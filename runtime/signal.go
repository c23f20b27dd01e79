package runtime

import (
	"context"
	"fmt"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/waitfor"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// Signal is a named value for a step that waits for it.
//
// Value is nil for none. With All, it goes to every present waiter and is not kept. With a Key, a
// resend within seven days sends nothing, and is told what the first was.
type Signal driver.Signal

// Sent says what has become of a signal: it has gone to Runs, or is Kept, or with [Signal.All]
// perhaps neither. Repeat says that its key had been seen. On Temporal, Pending says that it is stored,
// but that no worker has said in time where it goes.
type Sent driver.Sent

// KeptSignal is one that nobody has waited for yet, with its Name and Value, and when it was Sent and Expires.
type KeptSignal driver.KeptSignal

// Waiter is the Step of a Run, or an Item of that, which has waited for the signal Name Since some time.
// Expires is zero for never.
type Waiter driver.Waiter

// Signal gives a signal to its oldest waiter or else keeps it, and returns once that is stored. The
// generation, which may be nil, says what is secret in it. The error matches [ErrInput] if its name
// or value is bad, [ErrBusy] if too many are kept, and [ErrRefused] if its key was used for another.
func (e *Engine) Signal(ctx context.Context, g *Generation, s Signal) (_ Sent, err error) {
	if perform.Previewing(ctx) {
		return Sent{}, fmt.Errorf("signal %q cannot be sent while a plan is only looked at", s.Name)
	}
	if s.Name, err = signalName(s.Name); err != nil {
		return Sent{}, err
	}
	if s.Value, err = signalValue(s.Value); err != nil {
		return Sent{}, tool.Mark(fmt.Errorf("signal %q: %w", s.Name, err), ErrInput)
	}
	var secrets *secret.Set
	if g != nil {
		secrets = g.program.Secrets
	}
	sent, err := e.driver.Signal(ctx, driver.Signal(s), secrets)
	return Sent(sent), err
}

func signalName(name string) (string, error) {
	name, err := waitfor.Name(name)
	if err != nil {
		return "", tool.Mark(fmt.Errorf("signal: %w", err), ErrInput)
	}
	return name, nil
}

func signalValue(v any) (any, error) {
	v, err := value.Normalize(v)
	if err != nil {
		return nil, err
	}
	if size := len(value.Text(v)); size > driver.MaxSignalSize {
		return nil, fmt.Errorf("its value has %d bytes, which is past the limit of %d KiB", size, driver.MaxSignalSize>>10)
	}
	return v, nil
}

// Signals returns the signals that are kept, and the steps that wait for one, each the oldest first.
func (e *Engine) Signals(ctx context.Context) (kept []KeptSignal, waiters []Waiter, err error) {
	signals, steps, err := e.driver.Signals(ctx)
	for _, s := range signals {
		kept = append(kept, KeptSignal(s))
	}
	for _, w := range steps {
		waiters = append(waiters, Waiter(w))
	}
	return kept, waiters, err
}

// DropSignals removes the kept signals of a name, and returns how many there were.
func (e *Engine) DropSignals(ctx context.Context, name string) (int, error) {
	name, err := signalName(name)
	if err != nil {
		return 0, err
	}
	return e.driver.DropSignals(ctx, name)
}
