package journal

import (
	"database/sql"
	"encoding/json"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/secret"
)

// freeWaiter is one that has no signal, and has not expired.
type freeWaiter struct {
	id    int64
	run   string
	label []byte
}

// freeWaiters returns the oldest of a name, or all if most is negative.
func (x *exchange) freeWaiters(name []byte, most int) (found []freeWaiter, err error) {
	rows, err := x.Query(`SELECT id, run, label FROM waiters INDEXED BY waiters_free
		WHERE name = ? AND signal IS NULL AND (expires IS NULL OR expires > ?) ORDER BY id LIMIT ?`, name, x.now, most)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		var w freeWaiter
		if err := rows.Scan(&w.id, &w.run, &w.label); err != nil {
			return nil, err
		}
		found = append(found, w)
	}
	return found, rows.Err()
}

// wakeIfSignalled makes a run due if it is asleep, and a signal has been assigned to it.
const wakeIfSignalled = `UPDATE runs SET alarm = min(coalesce(alarm, ?1), ?1)
	WHERE id = ?2 AND asleep AND EXISTS (SELECT 1 FROM waiters INDEXED BY waiters_signalled WHERE run = ?2 AND signal IS NOT NULL)`

func (x *exchange) assign(signal int64, waiters ...freeWaiter) error {
	for _, w := range waiters {
		if _, err := x.Exec(`UPDATE waiters SET signal = ? WHERE id = ?`, signal, w.id); err != nil {
			return err
		}
		if _, err := x.Exec(wakeIfSignalled, x.now, w.run); err != nil {
			return err
		}
		x.signalled = append(x.signalled, w.run)
	}
	return nil
}

// passOn finds another waiter for a signal that one has declined, or else keeps it in its old place.
// It reports false for one that has expired, or was sent to all.
func (x *exchange) passOn(signal int64) (passed bool, err error) {
	var name []byte
	if err := x.QueryRow(`SELECT name FROM sent_signals WHERE id = ? AND expires > ?`, signal, x.now).Scan(&name); err != nil {
		return false, unlessNone(err)
	}
	next, err := x.freeWaiters(name, 1)
	if err == nil && next != nil {
		err = x.assign(signal, next...)
	} else if err == nil {
		_, err = x.Exec(`UPDATE sent_signals SET kept = 1 WHERE id = ?`, signal)
	}
	return true, err
}

// Signalled returns those of the runs that have been assigned a signal.
func (j *Journal) Signalled(runs []string) (signalled []string, err error) {
	list, _ := json.Marshal(runs) // Ids always encode.
	err = j.each(func(rows *sql.Rows) (bool, error) {
		var run string
		err := rows.Scan(&run)
		signalled = append(signalled, run)
		return true, err
	}, `SELECT value FROM json_each(?) WHERE EXISTS (SELECT 1 FROM waiters INDEXED BY waiters_signalled WHERE run = value AND signal IS NOT NULL)`, string(list))
	return signalled, err
}

// Signals returns those that have been assigned to the run, the oldest first. They stay so until an
// input takes or declines them. A secret that the set cannot reveal arrives masked.
func (l *Log) Signals(secrets *secret.Set) (signals []planexec.Delivery, err error) {
	if !l.Listening() {
		return nil, nil
	}
	c := codec.New(nil, revealOrMask(secrets))
	err = l.j.each(func(rows *sql.Rows) (bool, error) {
		var d planexec.Delivery
		var value []byte
		if err := rows.Scan(&d.Effect, &d.Sent, &value); err != nil {
			return false, err
		}
		err := c.Unmarshal(value, &d.Value)
		signals = append(signals, d)
		return true, err
	}, `SELECT effect, sent, value FROM waiters INDEXED BY waiters_signalled CROSS JOIN sent_signals AS s ON s.id = signal
		WHERE run = ? AND signal IS NOT NULL ORDER BY signal, effect`, l.record.ID)
	return signals, err
}

// revealOrMask reads what another process has left for a run, which must go on even if it lacks that one's secrets.
func revealOrMask(secrets *secret.Set) codec.Reveal {
	return func(ref secret.Ref) (string, error) {
		if text, err := secrets.Reveal(ref); err == nil {
			return text, nil
		}
		return ref.Mask(), nil
	}
}
