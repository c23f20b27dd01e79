package driver

import (
	"context"
	"time"
)

// Locks is what people can do with a driver's locks. Runs take theirs by effects.
type Locks interface {
	// Locks returns those that have a holder or a waiter, by name. Secrets are masked.
	Locks(context.Context) ([]Lock, error)
	// ReleaseLock takes a lock from all of its holders, or from that run alone, and returns them.
	ReleaseLock(_ context.Context, name, run, by, reason string) ([]LockPlace, error)
}

// Lock is one that is in use.
type Lock struct {
	Name    string
	Slots   int
	Holders []LockPlace
	Waiters []LockPlace // In the order of their turns.
}

// LockPlace is a step that has a lock, or waits for it.
type LockPlace struct {
	Run, Step string
	Item      int
	Hold      bool      // It is for the whole run.
	Lender    string    // The run whose place it shares, if any.
	Since     time.Time // Of the request.
	Expires   time.Time // When a waiter gives up. Zero for never.
}
