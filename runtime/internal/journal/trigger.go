package journal

import (
	"database/sql"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
)

const selectPause = `SELECT who, reason, since, until FROM pauses WHERE script = ? AND fired_by = ?`

func scanPause(row interface{ Scan(...any) error }) (p driver.Pause, err error) {
	var since, until sql.NullInt64
	err = row.Scan(&p.By, &p.Reason, &since, &until)
	p.Since, p.Until = timeOf(since), timeOf(until)
	return p, err
}

// LatestPause returns a zero one if the trigger has had none.
func (j *Journal) LatestPause(script, trigger string) (p driver.Pause, err error) {
	err = j.each(func(rows *sql.Rows) (_ bool, err error) {
		p, err = scanPause(rows)
		return false, err
	}, selectPause, script, trigger)
	return p, err
}

// Pause leaves a pause that is in force as it is.
func (j *Journal) Pause(script, trigger string, p driver.Pause) error {
	return j.exec(`INSERT INTO pauses VALUES (?1, ?2, ?3, ?4, ?5, NULL)
		ON CONFLICT DO UPDATE SET who = ?3, reason = ?4, since = ?5, until = NULL WHERE until IS NOT NULL`,
		script, trigger, p.By, p.Reason, p.Since.UnixMicro())
}

// Unpause ends a trigger's pause, if one is in force.
func (j *Journal) Unpause(script, trigger string) error {
	return j.exec(`UPDATE pauses SET until = ? WHERE script = ? AND fired_by = ? AND until IS NULL`, time.Now().UnixMicro(), script, trigger)
}

// handOverIfWaiting passes over a run whose turn it is and that has an owner, since that one is beginning.
const handOverIfWaiting = `INSERT INTO handovers (run, script, directions, part)
	SELECT id, ?1, ?3, 1 FROM runs WHERE id = (SELECT run FROM latest_firings WHERE script = ?1 AND fired_by = ?2) AND queued
	AND (owner IS NULL OR seq > (SELECT min(seq) FROM runs INDEXED BY runs_of_triggers WHERE script = ?1 AND fired_by = ?2 AND ` + openFiring + `))`

// replaceWaiting puts a new run in the place of the one that waits. That one's cancel is a handover,
// which whoever takes the run up applies first, so it cannot start once this is committed.
func replaceWaiting(tx *sql.Tx, r *Row) error {
	cancel, err := codec.New(nil, nil).Marshal(driver.Directions{Cancel: true, Reason: driver.ReplacedBy(r.ID)}, json.OmitZeroStructFields(true))
	if err == nil {
		_, err = tx.Exec(handOverIfWaiting, r.Script, r.Trigger, cancel)
	}
	if err == nil {
		_, err = tx.Exec(`REPLACE INTO latest_firings VALUES (?, ?, ?)`, r.Script, r.Trigger, r.ID)
	}
	return err
}

// Terms returns those of the script's latest server, or zero ones.
func (j *Journal) Terms(script string) (t driver.Terms, err error) {
	err = j.each(func(rows *sql.Rows) (bool, error) { return false, rows.Scan(&t.MaxQueued, &t.Dir) },
		`SELECT max_queued, dir FROM server_terms WHERE script = ?`, script)
	return t, err
}

// NoteTerms writes only if they have changed.
func (j *Journal) NoteTerms(script string, t driver.Terms) error {
	if known, err := j.Terms(script); err != nil || known == t {
		return err
	}
	return j.exec(`REPLACE INTO server_terms VALUES (?, ?, ?)`, script, t.MaxQueued, t.Dir)
}
