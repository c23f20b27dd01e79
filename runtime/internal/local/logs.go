package local

import (
	"os"
	"path/filepath"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/logfile"
	"github.com/nexus/nexus/runtime/internal/steplog"
	"github.com/nexus/nexus/runtime/plan"
)

// Logs implements [driver.Driver].
func (l *Driver) Logs(r driver.Record, query plan.LogQuery) (plan.LogPage, error) {
	if log := l.logFile(r.ID); log != nil {
		return log.Read(query)
	}
	return plan.LogPage{Next: "0"}, nil
}

// logFile returns a run's log, or nil if the journal is in memory.
func (l *Driver) logFile(id string) *logfile.Log {
	if dir := l.journal.Dir(); dir != "" {
		return logfile.Of(filepath.Join(dir, "logs"), id)
	}
	return nil
}

// logStore is logFile for a [perform.Run].
func (l *Driver) logStore(id string) steplog.Store {
	if log := l.logFile(id); log != nil {
		return log
	}
	return nil
}

// removeFiles deletes what a pruned run has had beside the journal.
func (l *Driver) removeFiles(id string) {
	_ = os.RemoveAll(l.tempDir(id))
	if log := l.logFile(id); log != nil {
		log.Remove()
	}
}
