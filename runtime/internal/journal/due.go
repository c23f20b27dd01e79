package journal

import (
	"cmp"
	"database/sql"
	"math"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/plan"
)

// DueBatch is how many sleeping runs one look gives at most, and how many others, apart from one for
// each trigger whose runs go in turn.
const DueBatch = 64

// server is [Row.Server], as the indexes have it.
const server = `iif(parent = '', script, root_script)`

// selectDue finds the runs with a status whose time has come, but for those that wait for their turn.
const selectDue = `SELECT seq, id, coalesce(owner, '') FROM runs INDEXED BY runs_due
	WHERE ` + server + ` = ? AND status = ? AND wake <= ? AND NOT (queued AND in_turn) ORDER BY wake`

const selectWoken = `SELECT seq, id, coalesce(owner, '') FROM runs INDEXED BY runs_by_alarm WHERE ` + server + ` = ? AND alarm <= ? ORDER BY alarm`

// selectInTurn finds the queued runs whose turn it is. It steps through the index from one trigger
// to the next, and reads only the oldest run of each that has not ended.
const selectInTurn = `WITH RECURSIVE oldest(n, name) AS (
	SELECT 0, '' UNION ALL
	SELECT seq, fired_by FROM oldest, runs WHERE seq = (
		SELECT seq FROM runs INDEXED BY runs_of_triggers WHERE script = ? AND fired_by > name AND ` + openFiring + ` ORDER BY fired_by, seq LIMIT 1)
) SELECT seq, id, coalesce(owner, '') FROM oldest CROSS JOIN runs ON seq = n WHERE queued AND in_turn AND wake <= ?`

// scriptsIn begins a query with the table scripts(name), which has those with a row in an index that begins
// with the script. It steps from one to the next, so a script that has no such row costs nothing.
func scriptsIn(index, condition string) string {
	return `WITH RECURSIVE scripts(name) AS (SELECT '' UNION ALL SELECT (
		SELECT ` + server + ` FROM runs INDEXED BY ` + index + ` WHERE ` + server + ` > name AND ` + condition + ` ORDER BY 1 LIMIT 1
	) FROM scripts WHERE name IS NOT NULL) `
}

// These find the scripts for which selectDue, selectWoken and selectInTurn may find a run.
var (
	scriptsDue = scriptsIn("runs_due", `wake IS NOT NULL AND NOT (queued AND in_turn)`) + `SELECT name FROM scripts WHERE EXISTS (
		SELECT 1 FROM runs INDEXED BY runs_due WHERE ` + server + ` = name AND status = ? AND wake <= ? AND NOT (queued AND in_turn))`
	scriptsWithAlarms = scriptsIn("runs_by_alarm", `alarm IS NOT NULL`)
	scriptsWoken      = scriptsWithAlarms + `SELECT name FROM scripts WHERE EXISTS (
		SELECT 1 FROM runs INDEXED BY runs_by_alarm WHERE ` + server + ` = name AND alarm <= ?)`
	scriptsInTurn = `SELECT DISTINCT script FROM queues WHERE length > 0 AND fired_by <> ''`
)

// Serves reports whether a server takes up a script's runs.
type Serves func(script string) bool

// Due returns the ids of the next queued, sleeping or interrupted runs that a server is to take up, the
// oldest first. Its cost depends neither on how many are behind them, nor on how many scripts it serves.
func (j *Journal) Due(serves Serves, passOver func(id string) bool) ([]string, error) {
	now, l := time.Now().UnixMicro(), look{journal: j, serves: serves, passOver: passOver}
	l.add(l.scripts(scriptsDue, plan.Running, now), DueBatch, selectDue, plan.Running, now)
	l.add(l.scripts(scriptsWoken, now), DueBatch, selectWoken, now)
	l.add(l.scripts(scriptsInTurn), math.MaxInt, selectInTurn, now)
	return oldestFirst(l.found), l.err
}

// Overdue is Due for the runs that have a question whose time has passed.
func (j *Journal) Overdue(serves Serves, passOver func(id string) bool) ([]string, error) {
	now, l := time.Now().UnixMicro(), look{journal: j, serves: serves, passOver: passOver}
	l.add(l.scripts(scriptsDue, plan.Waiting, now), DueBatch, selectDue, plan.Waiting, now)
	return oldestFirst(l.found), l.err
}

// look is one search for the runs that are due. It reads nothing after its first error.
type look struct {
	journal  *Journal
	serves   Serves
	passOver func(id string) bool

	found []Row
	err   error
}

// scripts returns those that a query finds, and that are served.
func (l *look) scripts(query string, args ...any) (scripts []string) {
	if l.err == nil {
		scripts, l.err = l.journal.texts(query, args...)
	}
	return slices.DeleteFunc(scripts, func(script string) bool { return !l.serves(script) })
}

// add takes the first runs of each script from a query, whose first argument is the script.
func (l *look) add(scripts []string, limit int, query string, args ...any) {
	for _, script := range scripts {
		if l.err == nil {
			var rows []Row
			rows, l.err = l.journal.unowned(limit, l.passOver, query, append([]any{script}, args...)...)
			l.found = append(l.found, rows...)
		}
	}
}

var selectNextAlarms = scriptsWithAlarms + `SELECT name, (
	SELECT alarm FROM runs INDEXED BY runs_by_alarm WHERE ` + server + ` = name AND alarm > ? ORDER BY alarm LIMIT 1
) FROM scripts WHERE name IS NOT NULL`

// NextAlarm returns when the first of a server's runs is to be woken after a time, or zero.
func (j *Journal) NextAlarm(serves Serves, after time.Time) (time.Time, error) {
	var first sql.NullInt64
	err := j.each(func(rows *sql.Rows) (bool, error) {
		var script string
		var alarm sql.NullInt64
		err := rows.Scan(&script, &alarm)
		if alarm.Valid && (!first.Valid || alarm.Int64 < first.Int64) && serves(script) {
			first = alarm
		}
		return true, err
	}, selectNextAlarms, after.UnixMicro())
	return timeOf(first), err
}

// unowned returns the first runs of a query that nothing drives, with only their seq, id and owner.
func (j *Journal) unowned(limit int, passOver func(id string) bool, query string, args ...any) (found []Row, err error) {
	err = j.each(func(rows *sql.Rows) (bool, error) {
		var r Row
		err := rows.Scan(&r.seq, &r.ID, &r.Owner)
		if err == nil && !passOver(r.ID) && !j.owned(&r) {
			found = append(found, r)
		}
		return len(found) < limit, err
	}, query, args...)
	return found, err
}

func oldestFirst(runs []Row) (ids []string) {
	slices.SortFunc(runs, func(a, b Row) int { return cmp.Compare(a.seq, b.seq) })
	for _, r := range runs {
		ids = append(ids, r.ID)
	}
	return slices.Compact(ids)
}

// HeldUp reports whether the run is queued behind another of its trigger's.
func (j *Journal) HeldUp(r Row) (held bool, err error) {
	const query = `SELECT in_turn AND EXISTS (
		SELECT 1 FROM runs INDEXED BY runs_of_triggers WHERE script = r.script AND fired_by = r.fired_by AND seq < r.seq AND ` + openFiring + `
	) FROM runs AS r WHERE seq = ?`
	if r.Queued && r.Trigger != "" {
		err = j.db.QueryRow(query, r.seq).Scan(&held)
	}
	return held, j.explain(err)
}

// Asking returns the oldest run of a trigger that has not ended, if that waits for a person.
func (j *Journal) Asking(script, trigger string) (id string) {
	const query = `SELECT iif(status = 'waiting' AND (asking OR NOT asleep), id, '') FROM runs INDEXED BY runs_of_triggers WHERE script = ? AND fired_by = ? AND ` + openFiring + ` ORDER BY seq`
	_ = j.db.QueryRow(query, script, trigger).Scan(&id) // It is only for a warning.
	return id
}

// Ahead returns the oldest run of a trigger that has not ended, if any.
func (j *Journal) Ahead(script, trigger string) (id string) {
	_ = j.db.QueryRow(selectUnended, script, trigger).Scan(&id) // It is only for an event.
	return id
}

// Due reports whether the run's time to be taken up has come.
func (r *Row) Due() bool { return passed(r.Wake) || passed(r.Alarm) }

func passed(t time.Time) bool { return !t.IsZero() && !t.After(time.Now()) }

// WakeInterrupted makes a script's interrupted runs due.
func (j *Journal) WakeInterrupted(script string) error {
	records, err := j.rows(driver.Filter{Status: plan.Interrupted}, ` INDEXED BY runs_driven WHERE `+driven)
	if records = slices.DeleteFunc(records, func(r Row) bool { return r.Server() != script }); err != nil || len(records) == 0 {
		return err
	}
	return j.write(func(tx *sql.Tx) error {
		for _, r := range records {
			// Somebody else may have taken it up meanwhile, and even have let go of it.
			const query = `UPDATE runs SET wake = started WHERE seq = ? AND coalesce(owner, '') = ? AND status = ? AND NOT asleep`
			if _, err := tx.Exec(query, r.seq, r.Owner, r.stored.Status); err != nil {
				return err
			}
		}
		return nil
	})
}
