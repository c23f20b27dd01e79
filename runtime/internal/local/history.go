package local

import (
	"context"
	"math"
	"os"
	"path/filepath"

	"github.com/nexus/nexus/runtime/internal/backup"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/replay"
)

// Find implements [driver.Driver].
func (l *Driver) Find(name string) (driver.Record, error) {
	j, err := l.Journal()
	if err != nil {
		return driver.Record{}, err
	}
	row, err := j.Find(name)
	return row.Record, err
}

// List implements [driver.Driver].
func (l *Driver) List(filter driver.Filter) (records []driver.Record, next string, err error) {
	j, err := l.Journal()
	if err != nil {
		return nil, "", err
	}
	limit := filter.Limit
	if limit > 0 && limit < math.MaxInt {
		filter.Limit++ // One more tells whether there are older runs.
	}
	rows, err := j.List(filter)
	if limit > 0 && len(rows) > limit {
		rows, next = rows[:limit], rows[limit-1].Cursor()
	}
	for _, row := range rows {
		records = append(records, row.Record)
	}
	return records, next, err
}

// Follow implements [driver.Driver].
func (l *Driver) Follow(r driver.Record, p *replay.Player) func(replay.Visit) error {
	row, err := l.journal.Find(r.ID)
	if err != nil {
		return func(replay.Visit) error { return err }
	}
	return l.journal.Follow(row, p)
}

// Watch implements [driver.Driver].
func (l *Driver) Watch(r driver.Record, changed func()) (stop func()) {
	return l.journal.Watch(r.ID, changed)
}

// Prune implements [driver.Driver].
func (l *Driver) Prune(ctx context.Context, options driver.PruneOptions) (removed, spared int, err error) {
	j, err := l.Journal()
	if err != nil {
		return 0, 0, err
	}
	return j.Prune(ctx, options, l.removeFiles)
}

// Backup implements [driver.Driver].
func (l *Driver) Backup(ctx context.Context, path string) (runs int, err error) {
	return backup.Write(ctx, l.host.StateDir, path)
}

// tempDir returns the folder of a run's own files. It has to last as long as the journal does.
func (l *Driver) tempDir(id string) string {
	if dir := l.journal.Dir(); dir != "" {
		return filepath.Join(dir, "tmp", id)
	}
	if l.test != nil {
		return filepath.Join(l.test.temp, id)
	}
	return filepath.Join(os.TempDir(), "nexus-"+id)
}
