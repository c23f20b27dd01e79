package journal

import (
	"database/sql"
	"fmt"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// Resumption is what has to be settled in the same commit as the input that carries a run on.
type Resumption struct {
	Reopens   bool   // The run is a trigger's, and has ended. Sync may then give [driver.ErrOverlap].
	Exclusive bool   // Its trigger declares that its runs may not overlap. Format 1 did not store that for "skip".
	Handover  int64  // Unless it is zero, that one is recorded as applied, so no crash can have it applied twice.
	Warning   string // It is for the command that has left the handover.
}

// Resume prepares the first commit of a claimed run. It must come before Append.
func (l *Log) Resume(r Resumption) {
	l.j.mu.Lock()
	defer l.j.mu.Unlock()
	l.batch.resumption = &r
}

// selectOverlapping finds a run that has begun or is about to, and beside which another may not go on.
// Either of the two may say so, as the trigger may have been edited between them.
const selectOverlapping = `SELECT id FROM runs INDEXED BY runs_of_triggers WHERE script = ? AND fired_by = ? AND ` + openFiring + `
	AND (NOT queued OR owner IS NOT NULL) AND (in_turn OR ? OR (SELECT in_turn FROM runs WHERE seq = ?))`

func (r *Resumption) admit(tx *sql.Tx, l *Log) (declined, err error) {
	if r.Reopens {
		var other string
		if err := unlessNone(tx.QueryRow(selectOverlapping, l.record.Script, l.record.Trigger, r.Exclusive, l.seq).Scan(&other)); err != nil {
			return nil, err
		} else if other != "" {
			return fmt.Errorf("%w, which is %s", driver.ErrOverlap, other), nil
		}
	}
	if r.Handover != 0 {
		_, err = tx.Exec(`UPDATE handovers SET outcome = ?, part = ?, message = ? WHERE id = ?`, Applied, l.chunks, r.Warning, r.Handover)
	}
	return nil, err
}
