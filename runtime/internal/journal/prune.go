package journal

import (
	"database/sql"
	"errors"
	"time"
)

// pruneBatch is how many runs go in one transaction, which holds up every other writer.
const pruneBatch = 500

// Prune removes the runs that ended before a time with nothing left to do or undo, and the sources
// that no run needs any more. It calls forget with each,
// and returns how many runs it removed, and how many as old it spared.
func (j *Journal) Prune(before time.Time, forget func(id string)) (removed, spared int, err error) {
	for after, more := int64(0), true; more && err == nil; {
		var ids []string
		err = j.write(func(tx *sql.Tx) (err error) {
			ids, after, err = pruneSome(tx, before, after)
			return err
		})
		if more = len(ids) == pruneBatch; err == nil {
			removed += len(ids)
			for _, id := range ids {
				forget(id)
			}
		}
	}
	if err != nil {
		return removed, 0, err
	}
	j.sweepOwners()
	err = j.write(func(tx *sql.Tx) error {
		if _, err := tx.Exec(`DELETE FROM sources WHERE hash NOT IN (SELECT sources FROM runs);
			DELETE FROM signals WHERE run NOT IN (SELECT id FROM runs WHERE resumable);
			DELETE FROM handovers WHERE run NOT IN (SELECT id FROM runs);
			DELETE FROM firings WHERE expires < ?`, time.Now().UnixMicro()); err != nil {
			return err
		}
		x := newExchange(tx)
		if err := x.removeExpired(); err != nil {
			return err
		}
		if err := sweepEntries(tx, x.now, -1); err != nil {
			return err
		}
		return tx.QueryRow(`SELECT count(*) FROM runs WHERE coalesce(ended, started) < ?`, before.UnixMicro()).Scan(&spared)
	})
	return removed, spared, err
}

func pruneSome(tx *sql.Tx, before time.Time, after int64) (ids []string, last int64, err error) {
	const next = `DELETE FROM runs WHERE seq = (
		SELECT seq FROM runs WHERE seq > ? AND ended < ? AND NOT resumable AND owner IS NULL ORDER BY seq LIMIT 1
	) RETURNING seq, id`
	for len(ids) < pruneBatch {
		var id string
		if err := tx.QueryRow(next, after, before.UnixMicro()).Scan(&after, &id); errors.Is(err, sql.ErrNoRows) {
			break
		} else if err != nil {
			return nil, 0, err
		}
		if _, err := tx.Exec(`DELETE FROM inputs WHERE id BETWEEN ? AND ?`, chunkID(after, 0), chunkID(after+1, -1)); err != nil {
			return nil, 0, err
		}
		ids = append(ids, id)
	}
	return ids, after, nil
}
