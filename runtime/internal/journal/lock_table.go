package journal

import (
	"cmp"
	"database/sql"
	"encoding/json"

	"github.com/nexus/nexus/runtime/internal/locks"
)

// lockTable is a [locks.Table] within a transaction.
type lockTable struct {
	tx  *sql.Tx
	err error // The first.
}

const selectLocks = `SELECT entry FROM locks `

func scanLock(rows *sql.Rows) (e locks.Entry, err error) {
	var data []byte
	if err = rows.Scan(&data); err == nil {
		err = json.Unmarshal(data, &e)
	}
	return e, err
}

func (t *lockTable) all(where string, args ...any) (found []locks.Entry) {
	if t.err != nil {
		return nil
	}
	rows, err := t.tx.Query(selectLocks+where, args...)
	if t.err = err; err != nil {
		return nil
	}
	defer func() { _ = rows.Close() }()
	for t.err == nil && rows.Next() {
		var e locks.Entry
		e, t.err = scanLock(rows)
		found = append(found, e)
	}
	if t.err = cmp.Or(t.err, rows.Err()); t.err != nil {
		return nil
	}
	return found
}

func (t *lockTable) first(where string, args ...any) (locks.Entry, bool) {
	if found := t.all(where+` LIMIT 1`, args...); found != nil {
		return found[0], true
	}
	return locks.Entry{}, false
}

func (t *lockTable) exec(query string, args ...any) {
	if t.err == nil {
		_, t.err = t.tx.Exec(query, args...)
	}
}

func (t *lockTable) Get(ticket string) (locks.Entry, bool) {
	return t.first(`WHERE ticket = ?`, ticket)
}

func (t *lockTable) Put(e locks.Entry) {
	data, _ := json.Marshal(e) // It has only strings and numbers.
	t.exec(`REPLACE INTO locks VALUES (?, ?, ?, ?, ?, ?, ?)`, e.Turn, e.Ticket, e.Name, e.Lender, e.Granted, e.Owner, string(data))
	t.exec(`DELETE FROM lock_pins WHERE ticket = ?`, e.Ticket)
	for _, owner := range e.Pins() {
		t.exec(`INSERT INTO lock_pins VALUES (?, ?)`, e.Ticket, owner)
	}
}

func (t *lockTable) Delete(ticket string) {
	t.exec(`DELETE FROM locks WHERE ticket = ?`, ticket)
	t.exec(`DELETE FROM lock_pins WHERE ticket = ?`, ticket)
}

func (t *lockTable) NextTurn() int64 {
	last, _ := t.first(`ORDER BY turn DESC`)
	return last.Turn + 1
}

func (t *lockTable) Holders(q locks.Queue) []locks.Entry {
	return t.all(`INDEXED BY locks_by_queue WHERE name = ? AND lender = ? AND granted = 1 ORDER BY turn`, q.Name, q.Lender)
}

func (t *lockTable) NextWaiter(q locks.Queue, after int64) (locks.Entry, bool) {
	return t.first(`INDEXED BY locks_by_queue WHERE name = ? AND lender = ? AND granted = 0 AND turn > ? ORDER BY turn`, q.Name, q.Lender, after)
}

func (t *lockTable) Latest(name, owner string, before int64) (locks.Entry, bool) {
	return t.first(`INDEXED BY locks_by_owner WHERE owner = ? AND name = ? AND turn < ? ORDER BY turn DESC`, owner, name, before)
}

func (t *lockTable) Owned(owner string) []locks.Entry {
	return t.all(`INDEXED BY locks_by_owner WHERE owner = ? ORDER BY turn`, owner)
}

func (t *lockTable) Pinned(e locks.Entry) bool {
	_, found := t.first(`WHERE ticket = (SELECT ticket FROM lock_pins WHERE owner = ? AND ticket <> ?)`, e.Owner, e.Ticket)
	return found
}
