package local

import (
	"math"
	"os"
	"path/filepath"
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

// Find implements [driver.Driver].
func (l *Driver) Find(name string) (journal.Record, error) {
	j, err := l.Journal()
	if err != nil {
		return journal.Record{}, err
	}
	return j.Find(name)
}

// List implements [driver.Driver].
func (l *Driver) List(filter journal.Filter) (_ []journal.Record, next string, err error) {
	j, err := l.Journal()
	if err != nil {
		return nil, "", err
	}
	limit := filter.Limit
	if limit > 0 && limit < math.MaxInt {
		filter.Limit++ // One more tells whether there are older runs.
	}
	records, err := j.List(filter)
	if limit > 0 && len(records) > limit {
		return records[:limit], records[limit-1].Cursor(), err
	}
	return records, "", err
}

// Follow implements [driver.Driver].
func (l *Driver) Follow(r journal.Record, m *planexec.Machine, reveal codec.Reveal) func(driver.Visit) error {
	return l.journal.Follow(r, m, reveal)
}

// Prune implements [driver.Driver].
func (l *Driver) Prune(before time.Time) (removed, spared int, err error) {
	j, err := l.Journal()
	if err != nil {
		return 0, 0, err
	}
	return j.Prune(before, func(id string) { _ = os.RemoveAll(l.tempDir(id)) })
}

// tempDir returns the folder of a run's own files. It has to last as long as the journal does.
func (l *Driver) tempDir(id string) string {
	if dir := l.journal.Dir(); dir != "" {
		return filepath.Join(dir, "tmp", id)
	}
	return filepath.Join(os.TempDir(), "nexus-"+id)
}
