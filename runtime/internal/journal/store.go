package journal

import (
	"database/sql"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// sweepBatch is how many expired entries a write removes. It adds at most one, so they cannot pile up.
const sweepBatch = 100

const entryQuery = `SELECT label, value, version, coalesce(expires, 0), turn_since, turn_until FROM store_entries WHERE store = ? AND key = ?`

func scanEntry(scan func(...any) error) (e driver.Entry, err error) {
	err = scan((*[]byte)(&e.Label), (*[]byte)(&e.Value), &e.Version, &e.Expires, &e.Turn.Since, &e.Turn.Until)
	return e, unlessNone(err)
}

// ReadEntry is that of [driver.Stores].
func (j *Journal) ReadEntry(store, key string) (e driver.Entry, err error) {
	err = j.each(func(rows *sql.Rows) (_ bool, err error) {
		e, err = scanEntry(rows.Scan)
		return false, err
	}, entryQuery, store, key)
	return e, err
}

// ListEntries is that of [driver.Stores].
func (j *Journal) ListEntries(store string) (map[string]driver.Entry, error) {
	entries := map[string]driver.Entry{}
	return entries, j.each(func(rows *sql.Rows) (bool, error) {
		var key string
		var e driver.Entry
		err := rows.Scan(&key, (*[]byte)(&e.Label), &e.Version, &e.Expires)
		entries[key] = e
		return true, err
	}, `SELECT key, label, version, coalesce(expires, 0) FROM store_entries WHERE store = ? AND version <> ''`, store)
}

// WriteEntry is that of [driver.Stores].
func (j *Journal) WriteEntry(store string, w driver.Write) (written driver.Written, err error) {
	err = j.write(func(tx *sql.Tx) error {
		old, err := scanEntry(tx.QueryRow(entryQuery, store, w.Key).Scan)
		if err != nil {
			return err
		}
		var e driver.Entry
		switch e, written = old.After(w); {
		case e.Version == old.Version && e.Turn == old.Turn:
			return nil // So an update that has only lost costs no sync.
		case e.Empty():
			_, err = tx.Exec(`DELETE FROM store_entries WHERE store = ? AND key = ?`, store, w.Key)
		default:
			_, err = tx.Exec(`REPLACE INTO store_entries VALUES (?, ?, ?, ?, nullif(?, 0), ?, ?, ?)`,
				store, w.Key, []byte(e.Label), e.Version, e.Expires, e.Turn.Since, e.Turn.Until, []byte(e.Value))
		}
		if err != nil {
			return err
		}
		return sweepEntries(tx, w.Now, sweepBatch)
	})
	return written, err
}

// sweepEntries removes so many of those that have expired, or all if most is negative.
func sweepEntries(tx *sql.Tx, now int64, most int) error {
	_, err := tx.Exec(`DELETE FROM store_entries WHERE rowid IN (SELECT rowid FROM store_entries WHERE expires <= ? LIMIT ?)`, now, most)
	return err
}
