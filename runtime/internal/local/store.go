package local

import (
	"context"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// ReadEntry implements [driver.Stores].
func (l *Driver) ReadEntry(_ context.Context, store, key string) (driver.Entry, error) {
	j, err := l.journalIfAny()
	if j == nil {
		return driver.Entry{}, err
	}
	return j.ReadEntry(store, key)
}

// ListEntries implements [driver.Stores].
func (l *Driver) ListEntries(_ context.Context, store string) (map[string]driver.Entry, error) {
	j, err := l.journalIfAny()
	if j == nil {
		return nil, err
	}
	return j.ListEntries(store)
}

// WriteEntry implements [driver.Stores].
func (l *Driver) WriteEntry(_ context.Context, store string, w driver.Write) (driver.Written, error) {
	open := l.Journal
	if w.Value == nil {
		open = l.journalIfAny
	}
	j, err := open()
	if j == nil {
		return driver.Written{}, err
	}
	return j.WriteEntry(store, w)
}
