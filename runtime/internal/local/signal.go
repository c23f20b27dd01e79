package local

import (
	"context"
	"errors"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/secret"
)

// Signal implements [driver.Signals].
func (l *Driver) Signal(context.Context, driver.Signal, *secret.Set) (driver.Sent, error) {
	return driver.Sent{}, errors.ErrUnsupported
}

// Signals implements [driver.Signals].
func (l *Driver) Signals(context.Context) ([]driver.KeptSignal, []driver.Waiter, error) {
	return nil, nil, errors.ErrUnsupported
}

// DropSignals implements [driver.Signals].
func (l *Driver) DropSignals(context.Context, string) (int, error) { return 0, errors.ErrUnsupported }
