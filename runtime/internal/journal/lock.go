package journal

import (
	"database/sql"
	"encoding/hex"
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/locks"
	"github.com/nexus/nexus/runtime/internal/planexec"
)

// Locks change in the same commit as the input that causes that, and so do the letters that tell of it.
// A name may hold a secret, so locks are found by their hashes. Their labels and steps are stored masked.

func lockKey(name string) string { return hex.EncodeToString(hashOf(name)) }

// lockRule applies one of those of [locks].
type lockRule func(t locks.Table, now int64) []locks.News

// changeLocks applies a rule at a time, and posts its news.
func (x *exchange) changeLocks(now int64, rule lockRule) error {
	t := &lockTable{tx: x.Tx}
	for _, news := range rule(t, now) {
		if t.err == nil {
			t.err = x.post(news.Run, news.Letter(now))
		}
	}
	return t.err
}

// noteLocks returns what effects do to the locks. That happens at their input's time, which in a test is its clock's.
func (l *Log) noteLocks(at time.Time, effects []planexec.Effect) (changes []change) {
	add := func(rule lockRule) {
		changes = append(changes, func(x *exchange) error { return x.changeLocks(at.UnixMicro(), rule) })
	}
	for _, e := range effects {
		switch op := e.Op.(type) {
		case *planexec.Acquire:
			r, label := op.LockRequest, l.masked(op.Name)
			r.Name, r.Step = lockKey(r.Name), l.masked(r.Step)
			add(func(t locks.Table, now int64) []locks.News { return locks.Acquire(t, r, label, now) })
		case *planexec.Release:
			add(func(t locks.Table, now int64) []locks.News { return locks.Release(t, op.Ticket, now) })
		case *planexec.Expire:
			add(func(t locks.Table, now int64) []locks.News { return locks.Expire(t, op.Ticket, now) })
		}
	}
	return changes
}

func (l *Log) masked(text string) (masked string) {
	stored, _ := l.codec.Marshal(text) // Any string encodes, and is read back.
	_ = codec.New(nil, codec.Masked).Unmarshal(stored, &masked)
	return masked
}

// Locks is that of [driver.Locks].
func (j *Journal) Locks() ([]driver.Lock, error) {
	var entries []locks.Entry
	err := j.each(func(rows *sql.Rows) (bool, error) {
		e, err := scanLock(rows)
		entries = append(entries, e)
		return true, err
	}, selectLocks+`ORDER BY turn`)
	return locks.List(entries), err
}

// ReleaseLock is that of [driver.Locks]. It also takes a name as it is listed, with its secrets masked.
func (j *Journal) ReleaseLock(name, run, by, reason string) (places []driver.LockPlace, err error) {
	err = j.exchange(func(x *exchange) error {
		key := lockKey(name)
		const find = `SELECT name FROM locks WHERE granted AND (name = ?1 OR entry ->> 'label' = ?2) AND ?3 IN ('', entry ->> 'run') ORDER BY name <> ?1, turn`
		if err := x.QueryRow(find, key, name, run).Scan(&key); err != nil {
			return unlessNone(err)
		}
		return x.changeLocks(x.now, func(t locks.Table, now int64) []locks.News {
			revoked, news := locks.Revoke(t, key, run, by, reason, now)
			for _, e := range revoked {
				places = append(places, e.Place())
			}
			return news
		})
	})
	if err != nil {
		return nil, err
	}
	return places, nil
}

// TakeLock gives a lock to something that is no run, if there is room. It returns the function that gives it back.
func (j *Journal) TakeLock(r planexec.LockRequest) (release func(now time.Time) error, err error) {
	label, granted := r.Name, false
	r.Name = lockKey(label)
	err = j.exchange(func(x *exchange) error {
		return x.changeLocks(r.Since, func(t locks.Table, now int64) []locks.News {
			news := locks.Acquire(t, r, label, now)
			if granted = news[len(news)-1].State == planexec.LockGranted; !granted {
				news = append(news, locks.Release(t, r.Ticket, now)...)
			}
			return news
		})
	})
	if !granted || err != nil {
		return nil, err
	}
	return func(now time.Time) error {
		return j.exchange(func(x *exchange) error {
			return x.changeLocks(now.UnixMicro(), func(t locks.Table, now int64) []locks.News { return locks.Release(t, r.Ticket, now) })
		})
	}, nil
}

// releaseAbandonedLocks frees those of runs that are gone, or can never go on.
func (x *exchange) releaseAbandonedLocks() error {
	t := &lockTable{tx: x.Tx}
	// Waiters go first, or they would be granted what the holders give back.
	for _, e := range t.all(`WHERE NOT EXISTS (SELECT 1 FROM runs WHERE id = entry ->> 'run' AND (resumable OR ended IS NULL)) ORDER BY granted, turn DESC`) {
		if err := x.changeLocks(x.now, func(t locks.Table, now int64) []locks.News { return locks.Release(t, e.Ticket, now) }); err != nil {
			return err
		}
	}
	return t.err
}
