package local

import (
	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
)

// Origin implements [driver.Driver].
func (l *Driver) Origin(r driver.Record) (driver.Origin, error) {
	row, err := l.journal.Find(r.ID)
	if err != nil {
		return driver.Origin{}, err
	}
	return l.journal.Origin(row, codec.Masked)
}
