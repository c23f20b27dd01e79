package journal

import (
	"cmp"
	"database/sql"
	"hash/crc32"
	"time"
)

// commit writes each log's batch, all in one transaction.
func (j *Journal) commit(logs []*Log, batches []batch) {
	commit := func() error {
		return j.transact(func(tx *sql.Tx) error {
			for i, l := range logs {
				if err := l.write(tx, &batches[i]); err != nil {
					return err
				}
			}
			return nil
		})
	}
	var err error
	if j.Intercept != nil {
		err = j.Intercept(commit)
	} else {
		err = commit()
	}
	for i, l := range logs {
		// What a firing was told holds only if the commit does: it may repeat one of the same group.
		l.err = cmp.Or(l.err, j.explain(err), batches[i].declined)
		// A commit that is reported as failed may still have been made.
		l.stored, l.heir = l.stored || l.err == nil, "gone"
	}
}

func (l *Log) write(tx *sql.Tx, b *batch) (err error) {
	if l.err == nil {
		l.err = l.j.explain(b.err)
	}
	if l.err != nil {
		return nil // The others' batches are still good.
	}
	if b.firing != nil {
		if b.declined, err = b.firing.admit(tx, &l.record, b.state.Queued); b.declined != nil || err != nil {
			return err
		}
	}
	exec := func(query string, args ...any) (result sql.Result) {
		if err == nil {
			result, err = tx.Exec(query, args...)
		}
		return result
	}
	if s := b.sources; s != nil {
		// A damaged copy is mended, or no new run of the same files could ever be resumed.
		exec(`INSERT INTO sources (hash, content) VALUES (?, ?) ON CONFLICT DO UPDATE SET content = excluded.content WHERE content <> excluded.content`, s.hash[:], s.content)
	}
	if r, s := &l.record, b.state; s != nil && l.seq == 0 {
		inserted := exec(`INSERT INTO runs (id, format, sources, script, dir, goal, started, status, error, ended, resumable, owner, fired_by, in_turn, queued, wake)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			r.ID, Format, b.sources.hash[:], r.Script, r.Dir, r.Goal, r.Started.UnixMicro(), s.Status, s.Error, micros(s.Ended), s.Resumable, r.Owner,
			r.Trigger, b.firing != nil && b.firing.InTurn, s.Queued, micros(s.Wake))
		if err == nil {
			l.seq, err = inserted.LastInsertId()
		}
	} else if s != nil {
		exec(`UPDATE runs SET status = ?, error = ?, ended = ?, resumable = ?, queued = ?, wake = ? WHERE seq = ?`,
			s.Status, s.Error, micros(s.Ended), s.Resumable, s.Queued, micros(s.Wake), l.seq)
	}
	if b.sources != nil && b.lines != nil && l.chunks > 0 {
		exec(`UPDATE runs SET sources = ? WHERE seq = ?`, b.sources.hash[:], l.seq)
	}
	if b.release {
		exec(`UPDATE runs SET owner = NULL WHERE id = ?`, l.record.ID)
	}
	if b.lines != nil && err == nil {
		_, err = tx.Stmt(l.j.insertInput).Exec(chunkID(l.seq, l.chunks), crc32.ChecksumIEEE(b.lines), b.lines)
		l.chunks++
	}
	return err
}

func micros(t time.Time) any {
	if t.IsZero() {
		return nil
	}
	return t.UnixMicro()
}

func timeOf(micros sql.NullInt64) time.Time {
	if !micros.Valid {
		return time.Time{}
	}
	return time.UnixMicro(micros.Int64)
}
