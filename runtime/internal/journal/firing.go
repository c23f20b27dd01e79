package journal

import (
	"crypto/sha256"
	"database/sql"
	"errors"
	"time"
)

// Firing is the cause of a new run, and the conditions on which that is stored.
type Firing struct {
	Trigger string
	InTurn  bool // The run leaves the queue only when the trigger's earlier runs have ended.
	Alone   bool // There is no run unless they have ended now.

	Key, Digest string
	TTL         time.Duration
	Series      string
	Time        time.Time

	MaxQueued int // For each trigger, so that one that is held up refuses no other.
}

// Declined says why a firing has started no run.
type Declined struct {
	Repeat, Skipped, Full bool
	Run                   string // The first firing's, or the one in the way.
	Digest                string // The first firing's.
}

func (*Declined) Error() string { return "the firing starts no run" }

// scoped returns the stored form of a script's key, which has a fixed size and holds no secret.
func scoped(script, key string) []byte {
	sum := sha256.Sum256([]byte(script + "\x00" + key))
	return sum[:]
}

// admit records the firing, in the transaction that would store its run.
func (f *Firing) admit(tx *sql.Tx, r *Record, queued bool) (declined, err error) {
	var d Declined
	holds := func(query string, args []any, into ...any) bool {
		failure := tx.QueryRow(query, args...).Scan(into...)
		if !errors.Is(failure, sql.ErrNoRows) {
			err = errors.Join(err, failure)
		}
		return failure == nil
	}
	key := scoped(r.Script, f.Key)
	switch {
	case f.Key != "" && holds(selectFiring, []any{key, r.Started.UnixMicro()}, &d.Run, &d.Digest):
		d.Repeat = true
	case f.Alone && holds(`SELECT id FROM runs INDEXED BY runs_of_triggers WHERE script = ? AND fired_by = ? AND `+openFiring, []any{r.Script, f.Trigger}, &d.Run):
		d.Skipped = true
	case queued && holds(`SELECT 1 FROM runs INDEXED BY runs_queued WHERE script = ? AND fired_by = ? AND queued LIMIT 1 OFFSET ?`, []any{r.Script, f.Trigger, f.MaxQueued - 1}, &d.Full):
		return &d, err
	}
	if f.Series != "" && err == nil {
		err = moveMark(tx, r.Script, f.Series, f.Time)
	}
	if d.Repeat || d.Skipped {
		return &d, err
	}
	if f.Key != "" && err == nil {
		var expires time.Time
		if f.TTL > 0 {
			expires = r.Started.Add(f.TTL)
		}
		_, err = tx.Exec(`REPLACE INTO firings VALUES (?, ?, ?, ?)`, key, f.Digest, r.ID, micros(expires))
	}
	return nil, err
}

const selectFiring = `SELECT run, digest FROM firings WHERE key = ? AND (expires IS NULL OR expires > ?)`

// Recall returns what a firing with the key would be told if it is a repeat, or else nil.
func (j *Journal) Recall(script, key string) *Declined {
	d := &Declined{Repeat: true}
	if j.db.QueryRow(selectFiring, scoped(script, key), time.Now().UnixMicro()).Scan(&d.Run, &d.Digest) == nil {
		return d
	}
	return nil
}

// openFiring is the condition of the index runs_of_triggers.
const openFiring = `ended IS NULL AND fired_by <> ''`

func moveMark(tx *sql.Tx, script, series string, to time.Time) error {
	_, err := tx.Exec(`INSERT INTO marks VALUES (?, ?) ON CONFLICT DO UPDATE SET time = max(time, excluded.time)`, scoped(script, series), to.UnixMicro())
	return err
}

// MoveMark moves a series' mark up, for a firing that is recorded elsewhere.
func (j *Journal) MoveMark(script, series string, to time.Time) error {
	return j.write(func(tx *sql.Tx) error { return moveMark(tx, script, series, to) })
}

// Mark returns the time of a series' latest firing. A series with none is marked now.
func (j *Journal) Mark(script, series string) (time.Time, error) {
	var at int64
	key := scoped(script, series)
	err := j.db.QueryRow(`SELECT time FROM marks WHERE series = ?`, key).Scan(&at)
	if errors.Is(err, sql.ErrNoRows) {
		err = j.write(func(tx *sql.Tx) error {
			return tx.QueryRow(`INSERT INTO marks VALUES (?, ?) ON CONFLICT DO UPDATE SET time = time RETURNING time`, key, time.Now().UnixMicro()).Scan(&at)
		})
	}
	return time.UnixMicro(at), j.explain(err)
}
