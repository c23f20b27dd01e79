package local

import (
	"context"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// Locks implements [driver.Locks].
func (l *Driver) Locks(context.Context) ([]driver.Lock, error) {
	j, err := l.journalIfAny()
	if j == nil {
		return nil, err
	}
	return j.Locks()
}

// ReleaseLock implements [driver.Locks].
func (l *Driver) ReleaseLock(_ context.Context, name, run, by, reason string) ([]driver.LockPlace, error) {
	j, err := l.journalIfAny()
	if j == nil {
		return nil, err
	}
	return j.ReleaseLock(name, run, by, reason)
}
