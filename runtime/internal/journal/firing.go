package journal

import (
	"crypto/sha256"
	"database/sql"
	"errors"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// scoped returns the stored form of a script's key, which has a fixed size and holds no secret.
func scoped(script, key string) []byte {
	sum := sha256.Sum256([]byte(script + "\x00" + key))
	return sum[:]
}

// admit records a firing, in the transaction that would store its run.
func admit(tx *sql.Tx, f *driver.Firing, r *Row, queued bool) (declined, err error) {
	key := scoped(r.Script, f.Key.Name)
	declined = f.AdmitTo(&earlier{tx: tx, key: key, due: f.Due, run: r, queued: queued})
	if _, ok := errors.AsType[*driver.Declined](declined); !ok && declined != nil {
		return nil, declined
	}
	if f.MovesMark(declined) {
		err = moveMark(tx, r.Script, f.Mark)
	}
	if declined == nil && err == nil && f.Key.Name != "" {
		var expires time.Time
		if f.Key.TTL > 0 {
			expires = r.Started.Add(f.Key.TTL)
		}
		_, err = tx.Exec(`REPLACE INTO firings VALUES (?, ?, ?, ?)`, key, f.Key.Digest, r.ID, micros(expires))
	}
	if declined == nil && err == nil && !f.Due.IsZero() {
		err = noteFired(tx, scoped(r.Script, r.Trigger), f.Due.Unix())
	}
	if declined == nil && err == nil && f.Latest {
		err = replaceWaiting(tx, r)
	}
	return declined, err
}

// earlier implements [driver.History].
type earlier struct {
	tx     *sql.Tx
	key    []byte
	due    time.Time
	run    *Row
	queued bool
}

func (e *earlier) SameKey() (run, digest string, err error) {
	err = e.tx.QueryRow(selectFiring, e.key, e.run.Started.UnixMicro()).Scan(&run, &digest)
	return run, digest, unlessNone(err)
}

func (e *earlier) SameDue() (bool, error) {
	return hasFired(e.tx, scoped(e.run.Script, e.run.Trigger), e.due.Unix())
}

func (e *earlier) LatestPause() (driver.Pause, error) {
	p, err := scanPause(e.tx.QueryRow(selectPause, e.run.Script, e.run.Trigger))
	return p, unlessNone(err)
}

const selectUnended = `SELECT id FROM runs INDEXED BY runs_of_triggers WHERE script = ? AND fired_by = ? AND ` + openFiring + ` ORDER BY seq`

func (e *earlier) Unended() (run string, err error) {
	err = e.tx.QueryRow(selectUnended, e.run.Script, e.run.Trigger).Scan(&run)
	return run, unlessNone(err)
}

func (e *earlier) QueueHas(n int) (has bool, err error) {
	const query = `SELECT length >= ?3 FROM queues WHERE script = ?1 AND fired_by = ?2`
	if e.queued {
		err = e.tx.QueryRow(query, e.run.Script, e.run.Trigger, n).Scan(&has)
	}
	return has, unlessNone(err)
}

// Queued returns how many of a trigger's runs wait for their turn.
func (j *Journal) Queued(script, trigger string) (n int, err error) {
	err = j.each(func(rows *sql.Rows) (bool, error) { return false, rows.Scan(&n) },
		`SELECT length FROM queues WHERE script = ? AND fired_by = ?`, script, trigger)
	return n, err
}

func unlessNone(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	return err
}

const selectFiring = `SELECT run, digest FROM firings WHERE key = ? AND (expires IS NULL OR expires > ?)`

// Recall returns what a firing with the key would be told if it is a repeat, or else nil.
func (j *Journal) Recall(script, key string) *driver.Declined {
	d := &driver.Declined{Repeat: true}
	if j.unreadableNow() == nil && j.db.QueryRow(selectFiring, scoped(script, key), time.Now().UnixMicro()).Scan(&d.Run, &d.Digest) == nil {
		return d
	}
	return nil
}

// openFiring is the condition of the index runs_of_triggers.
const openFiring = `ended IS NULL AND fired_by <> ''`

const selectMark = `SELECT time FROM marks WHERE series = ?`

func moveMark(tx *sql.Tx, script string, to driver.Mark) error {
	_, err := tx.Exec(`INSERT INTO marks VALUES (?, ?) ON CONFLICT DO UPDATE SET time = max(time, excluded.time)`, scoped(script, to.Series), to.Time.UnixMicro())
	return err
}

// MoveMark moves a series' mark up, for a firing that is recorded elsewhere.
func (j *Journal) MoveMark(script string, to driver.Mark) error {
	return j.write(func(tx *sql.Tx) error { return moveMark(tx, script, to) })
}

// Mark returns the time of a series' latest firing. A series with none is marked now.
func (j *Journal) Mark(script, series string) (time.Time, error) {
	var at int64
	key := scoped(script, series)
	err := j.db.QueryRow(selectMark, key).Scan(&at)
	if errors.Is(err, sql.ErrNoRows) {
		err = j.write(func(tx *sql.Tx) error {
			return tx.QueryRow(`INSERT INTO marks VALUES (?, ?) ON CONFLICT DO UPDATE SET time = time RETURNING time`, key, time.Now().UnixMicro()).Scan(&at)
		})
	}
	return time.UnixMicro(at), j.explain(err)
}
