package driver

import (
	"context"
	"time"

	"github.com/nexus/nexus/runtime/secret"
)

// The limits of signals.
const (
	KeepSignalsFor = 7 * 24 * time.Hour
	MaxKeptOfName  = 1000      // Past either count, a signal that would have to be kept is refused.
	MaxKept        = 100_000   // Only the local driver can count these.
	MaxSignalSize  = 256 << 10 // Of a value, as JSON.
)

// Signal is a named value for a step that waits for it.
type Signal struct {
	Name  string
	Value any    // Nil for none.
	All   bool   // It goes to every present waiter, and is not kept.
	Key   string // If it is set, a resend within [KeepSignalsFor] sends nothing.
}

// Sent says what has become of a signal.
type Sent struct {
	Runs   []string // One for each waiter that has got it, the oldest first.
	Kept   bool
	Repeat bool // Its key has been seen, so the rest is what the first was told.

	Pending bool // It is stored, but no worker has said in time where it goes.
}

// KeptSignal is one that nobody has waited for yet. Its secrets are masked.
type KeptSignal struct {
	Name          string
	Value         any
	Sent, Expires time.Time
}

// Waiter is a step, or an item of one, that waits for a signal. Its secrets are masked.
type Waiter struct {
	Name, Run, Step string
	Item            int
	Since, Expires  time.Time // The second is zero for never.
}

// Signals passes signals between senders and runs. The engine's methods of the same names say
// what its own do. The engine has checked names and values.
type Signals interface {
	// Signal keeps the secrets, which may be nil, out of what it stores.
	Signal(context.Context, Signal, *secret.Set) (Sent, error)
	Signals(context.Context) ([]KeptSignal, []Waiter, error)
	DropSignals(ctx context.Context, name string) (dropped int, err error)
}
