package runtime

import (
	"context"
	"fmt"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/waitfor"
	"github.com/nexus/nexus/runtime/tool"
)

// Lock is one that is in use. It has a Name, its Slots, its Holders, and its Waiters in the order of their turns.
type Lock = driver.Lock

// LockPlace is a Run's Step, with its Item, that has a lock or waits for it. Hold says that it is for
// the whole run, and Lender names the run whose place it shares, if any. Since is when it asked, and
// Expires when a waiter gives up, or zero.
type LockPlace = driver.LockPlace

// Locks returns those that have a holder or a waiter, by name. Secrets are masked.
func (e *Engine) Locks(ctx context.Context) ([]Lock, error) {
	return e.driver.Locks(ctx)
}

// ReleaseLock takes a lock by force from all of its holders or, if run is an id, from that one. It
// returns them, or none if nobody had it. Each goes on without it, and records by whom and why.
func (e *Engine) ReleaseLock(ctx context.Context, name, run, by, reason string) ([]LockPlace, error) {
	name, err := waitfor.Name(name)
	if err != nil {
		return nil, tool.Mark(fmt.Errorf("lock: %w", err), ErrInput)
	}
	return e.driver.ReleaseLock(ctx, name, run, by, reason)
}
