package journal

import (
	"cmp"
	"database/sql"
	"hash/crc32"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// statements are those of a commit, which would take longer to parse than to run.
type statements struct {
	keepSources, insertRun, updateRun, insertInput *sql.Stmt
}

func (s *statements) prepare(db *sql.DB) (err error) {
	prepare := func(query string) (stmt *sql.Stmt) {
		if err == nil {
			stmt, err = db.Prepare(query)
		}
		return stmt
	}
	// A damaged copy is mended, or no new run of the same files could ever be resumed.
	s.keepSources = prepare(`INSERT INTO sources (hash, content) VALUES (?, ?) ON CONFLICT DO UPDATE SET content = excluded.content WHERE content <> excluded.content`)
	s.insertRun = prepare(`INSERT INTO runs (status, error, ended, resumable, queued, wake, served, owner, id, format, sources, script, dir, goal, started, fired_by, in_turn)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`)
	s.updateRun = prepare(`UPDATE runs SET status = ?, error = ?, ended = ?, resumable = ?, queued = ?, wake = ?, served = served OR ?, owner = ? WHERE seq = ?`)
	s.insertInput = prepare(`INSERT INTO inputs (id, checksum, lines) VALUES (?, ?, ?)`)
	return err
}

// commit writes each log's batch, all in one transaction.
func (j *Journal) commit(logs []*Log, batches []batch) {
	commit := func() error {
		if b := &batches[0]; len(logs) == 1 && b.state == nil && b.sources == nil && b.resumption == nil && logs[0].err == nil && b.err == nil {
			return logs[0].writeLines(j.insertInput, b.lines) // One statement is a transaction by itself.
		}
		return j.transact(func(tx *sql.Tx) error {
			g := group{Tx: tx, statements: statements{tx.Stmt(j.keepSources), tx.Stmt(j.insertRun), tx.Stmt(j.updateRun), tx.Stmt(j.insertInput)}}
			for i, l := range logs {
				if l.err = cmp.Or(l.err, j.explain(batches[i].err)); l.err != nil {
					continue // The others' batches are still good.
				}
				if err := l.write(&g, &batches[i]); err != nil {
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
		l.stored, l.priorOwner = l.stored || l.err == nil, "gone"
	}
}

// group is the transaction of a commit.
type group struct {
	*sql.Tx
	statements
	kept *driver.Sources // The latest that it has written.
}

func (l *Log) write(g *group, b *batch) (err error) {
	if b.firing != nil {
		if b.declined, err = admit(g.Tx, b.firing, &l.record, b.state.Queued); b.declined != nil || err != nil {
			return err
		}
	}
	if b.resumption != nil {
		if b.declined, err = b.resumption.admit(g.Tx, l); b.declined != nil || err != nil {
			return err
		}
	}
	if s := b.sources; s != nil && s != g.kept {
		g.kept = s
		_, err = g.keepSources.Exec(s.Hash[:], s.JSON)
	}
	if b.sources != nil && b.lines != nil && l.chunks > 0 && err == nil {
		_, err = g.Exec(`UPDATE runs SET sources = ? WHERE seq = ?`, b.sources.Hash[:], l.seq)
	}
	if b.state != nil && err == nil {
		err = l.writeRow(g, b)
	}
	if err != nil {
		return err
	}
	return l.writeLines(g.insertInput, b.lines)
}

func (l *Log) writeRow(g *group, b *batch) error {
	r, s := &l.record, b.state
	state := []any{string(s.Status), s.Error, micros(s.Ended), s.Resumable, s.Queued, micros(s.Wake), s.Served, sql.NullString{String: l.self, Valid: !b.release}}
	if l.seq != 0 {
		_, err := g.updateRun.Exec(append(state, l.seq)...)
		return err
	}
	inserted, err := g.insertRun.Exec(append(state,
		r.ID, Format, b.sources.Hash[:], r.Script, r.Dir, r.Goal, r.Started.UnixMicro(), r.Trigger, b.firing.Exclusive())...)
	if err == nil {
		l.seq, err = inserted.LastInsertId()
	}
	return err
}

func (l *Log) writeLines(insert *sql.Stmt, lines []byte) (err error) {
	if lines != nil {
		_, err = insert.Exec(chunkID(l.seq, l.chunks), crc32.ChecksumIEEE(lines), lines)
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
