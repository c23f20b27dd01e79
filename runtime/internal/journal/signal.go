package journal

import (
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
)

// A signal is either kept, or assigned to a waiter until that one's run records or declines it. A name
// may hold a secret, so names are matched by their hashes, and shown by their labels.

func hashOf(text string) []byte {
	sum := sha256.Sum256([]byte(text))
	return sum[:]
}

// Signal assigns a signal to its oldest waiter, or else keeps it.
func (j *Journal) Signal(s driver.Signal, secrets *secret.Set) (sent driver.Sent, err error) {
	c := codec.New(secrets, nil)
	label, _ := c.Marshal(s.Name) // Any string encodes.
	value, err := c.Marshal(s.Value)
	if err != nil {
		return sent, err
	}
	err = j.exchange(func(x *exchange) (err error) {
		if err = x.removeExpired(); err == nil {
			sent, err = x.once(s, func() (driver.Sent, error) { return x.send(s, label, value) })
		}
		return err
	})
	if err != nil {
		return driver.Sent{}, err
	}
	return sent, nil
}

func (x *exchange) expiry() int64 { return x.now + driver.KeepSignalsFor.Microseconds() }

func (x *exchange) removeExpired() error {
	_, err := x.Exec(`DELETE FROM sent_signals WHERE kept AND expires <= ?1; DELETE FROM signal_keys WHERE expires <= ?1`, x.now)
	return err
}

// once calls send, unless the signal's key has been seen.
func (x *exchange) once(s driver.Signal, send func() (driver.Sent, error)) (sent driver.Sent, err error) {
	if s.Key == "" {
		return send()
	}
	content, err := codec.New(nil, nil).Marshal([]any{s.Name, s.Value, s.All})
	if err != nil {
		return sent, err
	}
	key, digest := hashOf(s.Key), hashOf(string(content))
	var runs []byte
	err = x.QueryRow(`SELECT digest = ?, runs, kept FROM signal_keys WHERE key = ?`, digest, key).Scan(&sent.Repeat, &runs, &sent.Kept)
	switch {
	case sent.Repeat:
		return sent, json.Unmarshal(runs, &sent.Runs)
	case err == nil:
		return sent, refusal{tool.Mark(errors.New("the key has been used for another signal"), driver.ErrRefused)}
	case !errors.Is(err, sql.ErrNoRows):
		return sent, err
	}
	if sent, err = send(); err == nil {
		runs, _ = json.Marshal(sent.Runs) // Ids always encode.
		_, err = x.Exec(`INSERT INTO signal_keys VALUES (?, ?, ?, ?, ?)`, key, digest, runs, sent.Kept, x.expiry())
	}
	return sent, err
}

func (x *exchange) send(s driver.Signal, label, value []byte) (sent driver.Sent, err error) {
	name, most := hashOf(s.Name), 1
	if s.All {
		most = -1
	}
	waiters, err := x.freeWaiters(name, most)
	switch {
	case err != nil:
	case waiters != nil:
		label = waiters[0].label // The run may know of a secret in it that the sender does not.
	case s.All:
		return sent, nil
	default:
		sent.Kept, err = true, x.checkRoom(name)
	}
	if err != nil {
		return sent, err
	}
	var id int64
	const insert = `INSERT INTO sent_signals (name, label, sent, expires, kept, value) VALUES (?, ?, ?, ?, ?, ?) RETURNING id`
	if err := x.QueryRow(insert, name, label, x.now, sql.NullInt64{Int64: x.expiry(), Valid: !s.All}, sent.Kept, value).Scan(&id); err != nil {
		return sent, err
	}
	err = x.assign(id, waiters...)
	sent.Runs = x.signalled
	return sent, err
}

func (x *exchange) checkRoom(name []byte) error {
	var ofName, all int
	const query = `SELECT coalesce((SELECT count FROM kept_counts WHERE name = ?), 0), coalesce((SELECT count FROM kept_counts WHERE name = x''), 0)`
	full := func(format string, limit int) error {
		return refusal{tool.Mark(fmt.Errorf("nothing waits for the signal, and "+format, limit), driver.ErrBusy)}
	}
	switch err := x.QueryRow(query, name).Scan(&ofName, &all); {
	case err != nil:
		return err
	case ofName >= driver.MaxKeptOfName:
		return full("those kept of its name are at their limit of %d", driver.MaxKeptOfName)
	case all >= driver.MaxKept:
		return full("the kept signals are at their limit of %d", driver.MaxKept)
	}
	return nil
}

// KeptSignals returns those that have not expired, the oldest first.
func (j *Journal) KeptSignals() (kept []driver.KeptSignal, err error) {
	c := codec.New(nil, codec.Masked)
	err = j.each(func(rows *sql.Rows) (bool, error) {
		var s driver.KeptSignal
		var label, value []byte
		var sent, expires sql.NullInt64
		if err := rows.Scan(&label, &value, &sent, &expires); err != nil {
			return false, err
		}
		s.Sent, s.Expires = timeOf(sent), timeOf(expires)
		err := errors.Join(c.Unmarshal(label, &s.Name), c.Unmarshal(value, &s.Value))
		kept = append(kept, s)
		return true, err
	}, `SELECT label, value, sent, expires FROM sent_signals WHERE kept AND expires > ? ORDER BY id`, time.Now().UnixMicro())
	return kept, err
}

// DropSignals removes the kept signals of a name.
func (j *Journal) DropSignals(name string) (dropped int, err error) {
	err = j.write(func(tx *sql.Tx) error {
		x := newExchange(tx)
		if err := x.removeExpired(); err != nil {
			return err
		}
		deleted, err := tx.Exec(`DELETE FROM sent_signals WHERE kept AND name = ?`, hashOf(name))
		if err == nil {
			n, _ := deleted.RowsAffected() // SQLite always knows.
			dropped = int(n)
		}
		return err
	})
	return dropped, err
}
