package journal

import (
	"database/sql"
	"fmt"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// resumption is what has to be settled in the same commit as the input that carries a run on.
type resumption struct {
	reopens  bool
	handover int64
}

// Resume prepares the first commit of a claimed run, and must come before Append. If it reopens a
// trigger's run that has ended, Sync may give [driver.ErrOverlap]. Unless handover is zero, the commit
// also records that one as applied, so that no crash can have it applied twice.
func (l *Log) Resume(reopens bool, handover int64) {
	l.j.mu.Lock()
	defer l.j.mu.Unlock()
	l.batch.resumption = &resumption{reopens, handover}
}

// selectOverlapping finds a run that has begun or is about to, and beside which another may not go on.
// Either of the two may say so, as the trigger may have been edited between them.
const selectOverlapping = `SELECT id FROM runs INDEXED BY runs_of_triggers WHERE script = ? AND fired_by = ? AND ` + openFiring + `
	AND (NOT queued OR owner IS NOT NULL) AND (in_turn OR (SELECT in_turn FROM runs WHERE seq = ?))`

func (r *resumption) admit(tx *sql.Tx, l *Log) (declined, err error) {
	if r.reopens {
		var other string
		if err := unlessNone(tx.QueryRow(selectOverlapping, l.record.Script, l.record.Trigger, l.seq).Scan(&other)); err != nil {
			return nil, err
		} else if other != "" {
			return fmt.Errorf("%w, which is %s", driver.ErrOverlap, other), nil
		}
	}
	if r.handover != 0 {
		_, err = tx.Exec(`UPDATE handovers SET outcome = ?, part = ? WHERE id = ?`, Applied, l.chunks, r.handover)
	}
	return nil, err
}
