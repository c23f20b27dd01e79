package journal

import (
	"bytes"
	"database/sql"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
)

func hasFired(tx *sql.Tx, schedule []byte, at int64) (fired bool, err error) {
	const query = `SELECT EXISTS (SELECT 1 FROM fired_times WHERE schedule = ?1 AND last >= ?2 AND first <= ?2 AND (?2 - first) % step = 0)`
	err = tx.QueryRow(query, schedule, at).Scan(&fired)
	return fired, err
}

// noteFired adds a time that has not fired. It extends the row before it, if that has one time or the same spacing.
func noteFired(tx *sql.Tx, schedule []byte, at int64) error {
	const extend = `UPDATE fired_times SET step = ?2 - last, last = ?2 WHERE schedule = ?1 AND (first = last OR last + step = ?2)
		AND last = (SELECT max(last) FROM fired_times WHERE schedule = ?1 AND last < ?2) RETURNING 1`
	var extended bool
	if err := unlessNone(tx.QueryRow(extend, schedule, at).Scan(&extended)); err != nil || extended {
		return err
	}
	_, err := tx.Exec(`INSERT INTO fired_times VALUES (?1, ?2, ?2, 1)`, schedule, at)
	return err
}

// NoteFired adds a schedule's time, for a firing that is recorded elsewhere.
func (j *Journal) NoteFired(script, trigger string, at time.Time) error {
	return j.write(func(tx *sql.Tx) error {
		if fired, err := hasFired(tx, scoped(script, trigger), at.Unix()); err != nil || fired {
			return err
		}
		return noteFired(tx, scoped(script, trigger), at.Unix())
	})
}

// NotedTimes returns those in a range that a schedule has fired for, since such times have been noted.
func (j *Journal) NotedTimes(script, trigger string, in driver.Seconds) (times []int64, err error) {
	err = j.each(func(rows *sql.Rows) (bool, error) {
		var first, last, step int64
		if err := rows.Scan(&first, &last, &step); err != nil {
			return false, err
		}
		for at := first + max(0, in.From-first+step-1)/step*step; at <= min(last, in.To); at += step {
			times = append(times, at)
		}
		return true, nil
	}, `SELECT first, last, step FROM fired_times WHERE schedule = ? AND last >= ? AND first <= ?`, scoped(script, trigger), in.From, in.To)
	return times, err
}

// TimesOfRuns returns those in a range that a schedule's stored runs are for.
func (j *Journal) TimesOfRuns(script, trigger string, in driver.Seconds) (times []int64, err error) {
	const query = `SELECT lines FROM runs INDEXED BY runs_by_script_and_trigger CROSS JOIN inputs ON inputs.id = seq << 32
		WHERE script = ? AND fired_by = ? AND fired_by <> '' AND started >= ?`
	err = j.each(func(rows *sql.Rows) (bool, error) {
		var lines sql.RawBytes
		err := rows.Scan(&lines)
		first, _, _ := bytes.Cut(lines, []byte("\n"))
		if due, scheduled := driver.DueOf(first); scheduled && in.Has(due) {
			times = append(times, due)
		}
		return true, err
	}, query, script, trigger, in.EarliestStart().UnixMicro())
	return times, err
}
