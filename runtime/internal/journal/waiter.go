package journal

import (
	"database/sql"
	"errors"
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

// A run has a waiter for each of its pending Listens. It is added and removed in the same commit as
// the input that causes that, so no crash can lose a signal, or have it taken twice.

// noteWaiters returns what an input with its effects does to the run's waiters. The caller holds the journal's mu.
func (l *Log) noteWaiters(in planexec.Input, effects []planexec.Effect) (changes []change) {
	remove := func(effect int, taken bool) {
		if l.listens[effect] {
			delete(l.listens, effect)
			changes = append(changes, func(x *exchange) error { return x.removeWaiter(l.record.ID, effect, taken) })
		}
	}
	for _, e := range effects {
		switch op := e.Op.(type) {
		case *planexec.Stop:
			remove(e.ID, false)
		case *planexec.Listen:
			if !l.listens[e.ID] { // A resume asks for it again.
				l.listens[e.ID] = true
				changes = append(changes, l.newWaiter(e.ID, op, in.At))
			}
		}
	}
	switch fact := in.Fact.(type) {
	case *planexec.Signalled:
		remove(in.Effect, true)
	case *planexec.Resumed:
		for _, d := range fact.Signals {
			remove(d.Effect, true)
		}
	}
	return changes
}

// newWaiter adds one, with the oldest signal that is kept for it.
func (l *Log) newWaiter(effect int, op *planexec.Listen, since time.Time) change {
	name, subject := hashOf(op.Name), op.Subject()
	label, _ := l.codec.Marshal(op.Name) // Any string encodes.
	step, _ := l.codec.Marshal(subject.Step)
	return func(x *exchange) error {
		w := freeWaiter{run: l.record.ID}
		const insert = `INSERT INTO waiters (run, effect, name, label, step, item, since, expires) VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`
		if err := x.QueryRow(insert, w.run, effect, name, label, step, subject.Item, since.UnixMicro(), micros(op.Expires)).Scan(&w.id); err != nil {
			return err
		}
		var signal int64
		const take = `UPDATE sent_signals SET kept = 0 WHERE id = (
			SELECT id FROM sent_signals INDEXED BY signals_kept WHERE kept AND name = ? AND expires > ? ORDER BY id LIMIT 1) RETURNING id`
		if err := x.QueryRow(take, name, x.now).Scan(&signal); err != nil {
			return unlessNone(err)
		}
		return x.assign(signal, w)
	}
}

// removeWaiter also uses up the waiter's signal if the run has taken that, and passes it on if not.
func (x *exchange) removeWaiter(run string, effect int, taken bool) error {
	var signal sql.NullInt64
	if err := x.QueryRow(`DELETE FROM waiters WHERE run = ? AND effect = ? RETURNING signal`, run, effect).Scan(&signal); err != nil || !signal.Valid {
		return unlessNone(err)
	}
	if !taken {
		if passed, err := x.passOn(signal.Int64); passed || err != nil {
			return err
		}
	}
	_, err := x.Exec(`DELETE FROM sent_signals WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM waiters WHERE signal = ?1)`, signal)
	return err
}

// readListens finds the waiters of a run that has been claimed.
func (l *Log) readListens() error {
	listens := map[int]bool{}
	err := l.j.each(func(rows *sql.Rows) (bool, error) {
		var effect int
		err := rows.Scan(&effect)
		listens[effect] = true
		return true, err
	}, `SELECT effect FROM waiters WHERE run = ?`, l.record.ID)
	l.j.mu.Lock()
	defer l.j.mu.Unlock()
	l.listens = listens
	return err
}

// Listening reports whether the run waits for any signal.
func (l *Log) Listening() bool {
	l.j.mu.Lock()
	defer l.j.mu.Unlock()
	return len(l.listens) > 0
}

// Waiters returns those that a signal could go to, the oldest first.
func (j *Journal) Waiters() (waiters []driver.Waiter, err error) {
	c := codec.New(nil, codec.Masked)
	err = j.each(func(rows *sql.Rows) (bool, error) {
		var w driver.Waiter
		var label, step []byte
		var since, expires sql.NullInt64
		if err := rows.Scan(&w.Run, &label, &step, &w.Item, &since, &expires); err != nil {
			return false, err
		}
		w.Since, w.Expires = timeOf(since), timeOf(expires)
		err := errors.Join(c.Unmarshal(label, &w.Name), c.Unmarshal(step, &w.Step))
		waiters = append(waiters, w)
		return true, err
	}, `SELECT run, label, step, item, since, expires FROM waiters WHERE signal IS NULL AND (expires IS NULL OR expires > ?) ORDER BY id`, time.Now().UnixMicro())
	return waiters, err
}

// WaitersWithSignals returns those of a run that have been assigned a signal, with only their step and item.
func (j *Journal) WaitersWithSignals(run string) (map[driver.Waiter]bool, error) {
	c, waiters := codec.New(nil, codec.Masked), map[driver.Waiter]bool{}
	return waiters, j.each(func(rows *sql.Rows) (bool, error) {
		var w driver.Waiter
		var step []byte
		if err := rows.Scan(&step, &w.Item); err != nil {
			return false, err
		}
		err := c.Unmarshal(step, &w.Step)
		waiters[w] = true
		return true, err
	}, `SELECT step, item FROM waiters INDEXED BY waiters_signalled WHERE run = ? AND signal IS NOT NULL`, run)
}
