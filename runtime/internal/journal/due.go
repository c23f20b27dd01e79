package journal

import (
	"database/sql"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/plan"
)

// heldUp holds for a run r that is queued behind another of its trigger's.
const heldUp = `(queued AND in_turn AND EXISTS (
	SELECT 1 FROM runs INDEXED BY runs_of_triggers WHERE script = r.script AND fired_by = r.fired_by AND seq < r.seq AND ` + openFiring + `))`

// Due returns the runs of a script that a server is to take up now, the oldest first: those whose
// questions are overdue, or else the others.
func (j *Journal) Due(script string, overdue bool) ([]Row, error) {
	records, err := j.rows(driver.Filter{}, ` AS r INDEXED BY runs_to_wake WHERE script = ? AND wake <= ? AND (status = 'waiting') = ? AND NOT `+heldUp+` ORDER BY seq`,
		script, time.Now().UnixMicro(), overdue)
	return slices.DeleteFunc(records, func(r Row) bool { return r.Live }), err
}

// HeldUp reports whether the run is queued behind another of its trigger's.
func (j *Journal) HeldUp(r Row) (held bool, err error) {
	err = j.db.QueryRow(`SELECT `+heldUp+` FROM runs AS r WHERE seq = ?`, r.seq).Scan(&held)
	return held, j.explain(err)
}

// Asking returns the oldest run of a trigger that has not ended, if that waits for a person.
func (j *Journal) Asking(script, trigger string) (id string) {
	const query = `SELECT iif(status = 'waiting', id, '') FROM runs INDEXED BY runs_of_triggers WHERE script = ? AND fired_by = ? AND ` + openFiring + ` ORDER BY seq`
	_ = j.db.QueryRow(query, script, trigger).Scan(&id) // It is only for a warning.
	return id
}

// Due reports whether the run's time to be taken up has come.
func (r *Row) Due() bool { return !r.Wake.IsZero() && !r.Wake.After(time.Now()) }

// WakeInterrupted makes a script's interrupted runs due.
func (j *Journal) WakeInterrupted(script string) error {
	records, err := j.List(driver.Filter{Script: script, Status: plan.Interrupted})
	if err != nil || records == nil {
		return err
	}
	return j.write(func(tx *sql.Tx) error {
		for _, r := range records {
			// Somebody else may have taken it up meanwhile, and even have let go of it.
			const query = `UPDATE runs SET wake = started WHERE seq = ? AND coalesce(owner, '') = ? AND status = ?`
			if _, err := tx.Exec(query, r.seq, r.Owner, r.stored.Status); err != nil {
				return err
			}
		}
		return nil
	})
}
