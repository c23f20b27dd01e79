package journal

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"hash/crc32"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/plan"
)

const (
	// A damaged copy is mended, or no new run of the same files could ever be resumed.
	keepSources = `INSERT INTO sources (hash, content) VALUES (?, ?) ON CONFLICT DO UPDATE SET content = excluded.content WHERE content <> excluded.content`
	insertRun   = `INSERT INTO runs (status, error, ended, resumable, queued, wake, served, asleep, alarm, yes_by, asking, owner,
		attention, unresumable, failed_optional, failed_items, summarized, id, format, sources, script, dir, goal, started, fired_by, in_turn, parent, called, lineage, root_script, path, started_by)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`
	updateRun = `UPDATE runs SET status = ?, error = ?, ended = ?, resumable = ?, queued = ?, wake = ?, served = served OR ?,
		asleep = ?, alarm = ?, yes_by = ?, asking = ?, owner = ?,
		attention = ?, unresumable = ?, failed_optional = ?, failed_items = ?, summarized = summarized OR ? WHERE seq = ?`
)

// entry is one log's part of a commit.
type entry struct {
	*Log
	batch  batch
	unsure bool // A commit of it has been reported as failed, but may have been made.
}

// commit writes each log's batch, all in one transaction. It reports false if it has met trouble.
func (j *Journal) commit(entries []*entry) bool {
	err := j.files().check()
	if err == nil {
		err = j.intercepted(func() error { return j.writeAll(entries) })
		tried := !errors.Is(err, errReplaced) // That is found before anything is written.
		if err == nil {
			err = j.files().check() // They may have been removed meanwhile.
		}
		for _, e := range entries {
			e.unsure = e.unsure || tried && err != nil
		}
	}
	troubled := j.noteFailure(err)
	for _, e := range entries {
		if troubled {
			e.keepOrRefuse()
		} else {
			e.finish(err)
		}
	}
	return !troubled
}

func (j *Journal) intercepted(commit func() error) error {
	if j.Intercept != nil {
		return j.Intercept(commit)
	}
	return commit()
}

func (j *Journal) writeAll(entries []*entry) error {
	if e := entries[0]; len(entries) == 1 && j.recovery.Load() == nil && e.batch.onlyLines() && e.err == nil {
		return j.awaitLock(func() error { return e.writeLines(j.writer.Exec, e.batch.lines) }) // One statement is a transaction by itself.
	}
	var g group
	defer func() { j.announce(&g.exchange) }() // If the commit has failed, the runs only look in vain.
	return j.transact(func(tx *sql.Tx) error {
		g = group{exchange: newExchange(tx)}
		for _, e := range entries {
			if e.err = cmp.Or(e.err, j.explain(e.batch.err)); e.err != nil {
				continue // The others' batches are still good.
			}
			made, err := e.alreadyMade(tx.QueryRow)
			if err == nil && !made {
				err = e.write(&g, &e.batch)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// alreadyMade reports whether a commit that was reported as failed has stored the entry after all.
// SQLite shows a commit to readers only once it has synced it, so one that can be read is on disk.
func (e *entry) alreadyMade(query func(string, ...any) *sql.Row) (made bool, err error) {
	switch {
	case !e.unsure:
	case e.batch.lines != nil:
		err = query(`SELECT 1 FROM runs, inputs WHERE runs.id = ? AND inputs.id = (seq << 32) + ?`, e.record.ID, e.chunks).Scan(&made)
	case e.batch.release:
		err = query(`SELECT owner IS NOT ? FROM runs WHERE id = ?`, e.self, e.record.ID).Scan(&made)
	}
	return made, unlessNone(err)
}

// finish records how the entry's commit has ended for good.
func (e *entry) finish(err error) {
	// What a firing was told holds only if the commit does: it may repeat one of the same group.
	e.err = cmp.Or(e.err, e.j.explain(err), e.batch.declined)
	if e.err == nil && e.batch.lines != nil {
		e.chunks++
	}
	e.givenUp = e.givenUp || e.err == nil && e.batch.release
	// A commit that is reported as failed may still have been made.
	e.stored, e.priorOwner = e.stored || e.err == nil, goneOwner
	e.asked, e.kept = e.asked && e.err != nil, false
}

// keepOrRefuse deals with an entry whose commit has met trouble.
func (e *entry) keepOrRefuse() {
	j := e.j
	made, err := e.alreadyMade(j.writer.QueryRow)
	if e.unsure {
		err = cmp.Or(j.files().check(), err)
	}
	switch {
	case e.err != nil:
	case made && err == nil:
		e.finish(nil)
	case !e.asked:
		r := j.recovery.Load()
		if e.kept, r.kept = true, append(r.kept, e); err == nil {
			e.unsure = false
		}
	case err == nil:
		e.err = j.Trouble()
	default:
		trouble, _ := j.troubled()
		e.finish(fmt.Errorf("%w; whether it has recorded this is not known", trouble))
	}
}

// group is the transaction of a commit.
type group struct {
	exchange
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
		_, err = g.Exec(keepSources, s.Hash[:], s.JSON)
	}
	if b.sources != nil && b.lines != nil && l.chunks > 0 && err == nil {
		_, err = g.Exec(`UPDATE runs SET sources = ? WHERE seq = ?`, b.sources.Hash[:], l.seq)
	}
	if b.state != nil && err == nil {
		err = l.writeRow(g, b)
	}
	if b.text != nil && err == nil {
		_, err = g.Exec(keepText, l.seq, *b.text)
	}
	if r := &l.record; b.state != nil && b.state.Status == plan.Completed && r.Trigger != "" && err == nil {
		err = moveMark(g.Tx, r.Script, driver.Success(r.Trigger, b.state.Ended))
	}
	for _, change := range b.changes {
		if err == nil {
			err = change(&g.exchange)
		}
	}
	if b.state != nil && b.state.Asleep && err == nil { // A signal may have come that the run has not seen.
		_, err = g.Exec(wakeIfSignalled, g.now, l.record.ID)
	}
	if b.state != nil && (b.state.Asleep || b.release) && err == nil { // So may a letter.
		_, err = g.Exec(wakeIfWrittenTo, g.now, l.record.ID)
	}
	if err != nil {
		return err
	}
	return l.writeLines(g.Exec, b.lines)
}

func (l *Log) writeRow(g *group, b *batch) error {
	r, s := &l.record, b.state
	state := []any{
		string(s.Status), s.Error, micros(s.Ended), s.Resumable, s.Queued, micros(s.Wake), s.Served,
		s.Asleep, micros(s.Alarm), s.YesBy, s.Asking, sql.NullString{String: l.self, Valid: !b.release},
		string(s.Attention), s.Unresumable, s.Failures.Optional, s.Failures.Items, b.text != nil || !l.stored,
	}
	if l.stored {
		_, err := g.Exec(updateRun, append(state, l.seq)...)
		return err
	}
	inserted, err := g.Exec(insertRun, append(state,
		r.ID, Format, b.sources.Hash[:], r.Script, r.Dir, r.Goal, r.Started.UnixMicro(), r.Trigger, b.firing.Exclusive(),
		r.Parent, r.Called, string(r.Lineage), r.rootScript, r.Path, r.StartedBy)...)
	if err == nil {
		l.seq, err = inserted.LastInsertId()
	}
	return err
}

func (l *Log) writeLines(exec func(string, ...any) (sql.Result, error), lines []byte) (err error) {
	if lines != nil {
		_, err = exec(`INSERT INTO inputs (id, checksum, lines) VALUES (?, ?, ?)`, chunkID(l.seq, l.chunks), crc32.ChecksumIEEE(lines), lines)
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
