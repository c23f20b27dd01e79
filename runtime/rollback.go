package runtime

import (
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// RollbackPreview is what [Directions.Rollback] would do to a run.
type RollbackPreview struct {
	Run  string
	Undo []plan.Undo // In order. A child run's work is one entry, with a preview of its own.
	Kept []plan.Undo // The work that may have changed something, and has no undo.
}

// PreviewRollback changes nothing. If the named run cannot be rolled back, the error matches [ErrRefused].
func (e *Engine) PreviewRollback(name string) (*RollbackPreview, error) {
	var known secret.Set
	var m planexec.Machine
	record, err := driver.Replay(e.driver, name, replay.Masking(&m, &known))
	if err == nil {
		err = driver.RefuseIfLost(record)
	}
	if err != nil {
		return nil, err
	}
	undo, kept, err := m.PreviewRollback()
	if err != nil {
		return nil, driver.Refuse(record.ID, err)
	}
	return &RollbackPreview{record.ID, secret.Mask(&known, undo), secret.Mask(&known, kept)}, nil
}
