package journal

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
)

// lazyDelay is how long inputs may wait for a commit that something else needs.
const lazyDelay = 2 * time.Millisecond

// goneOwner is what a run is left with if it is abandoned after a write, which may have been made.
const goneOwner = "gone"

// Log is a run that this journal owns, open for appending. It is safe for concurrent use.
type Log struct {
	j      *Journal
	record Row
	self   string       // The journal's name as an owner.
	words  *codec.Words // Of the run's lines.

	// The journal's mu guards these.
	codec   *codec.Codec
	batch   batch
	state   driver.State
	text    *string      // It has been set, and is for the next input.
	listed  bool         // It is among the dirty.
	listens map[int]bool // The effects that it has waiters for.

	lastLetter atomic.Int64 // The latest that an input has taken.

	released bool // Only the goroutine that calls Release uses it.

	// The journal's writing guards these.
	seq        int64 // It means nothing until the run is stored.
	chunks     int64
	stored     bool
	givenUp    bool   // Its release is on disk, with all that came before.
	asked      bool   // Its next commit is of a request, which trouble refuses: a firing, or directions.
	kept       bool   // A batch of it waits for the journal's next try.
	priorOwner string // The owner to leave it with if it is abandoned: none, or a dead one.
	err        error  // Once a write has failed, a later one would leave a gap.
}

// batch is what a log has to write.
type batch struct {
	lines   []byte
	state   *driver.State
	text    *string
	sources *driver.Sources
	changes []change
	release bool
	err     error

	firing     *driver.Firing // Of a new run, which is stored only if that is admitted.
	resumption *Resumption    // Of a claimed run, which goes on only if that is admitted.
	declined   error
}

func (b *batch) onlyLines() bool {
	return b.state == nil && b.text == nil && b.sources == nil && b.changes == nil && b.err == nil
}

// change is what an input does to other tables than its run's, in the same commit.
type change func(*exchange) error

// Create begins the log of a new run. Nothing is written before its first Sync.
func (j *Journal) Create(record driver.Record, sources *driver.Sources) (_ *Log, err error) {
	r := Row{Record: record}
	if r.Owner, err = j.self(); err != nil {
		return nil, err
	}
	words := new(codec.Words)
	l := &Log{j: j, record: r, self: r.Owner, words: words, codec: sources.Codec.Fresh().Annotate(words), batch: batch{sources: sources}, listens: map[int]bool{}}
	j.mu.Lock()
	defer j.mu.Unlock()
	j.held[r.ID] = l
	return l, nil
}

// Parts returns how many commits have added to the run's inputs.
func (l *Log) Parts() int64 {
	l.j.writing.Lock()
	defer l.j.writing.Unlock()
	return l.chunks
}

func (l *Log) drop() {
	l.j.mu.Lock()
	defer l.j.mu.Unlock()
	if l.j.held[l.record.ID] == l {
		delete(l.j.held, l.record.ID)
	}
}

// chunkID keeps a run's rows together and in order, with no index to write.
func chunkID(seq, chunk int64) int64 { return seq<<32 + chunk }

// countParts reads only the last, since they have no gaps.
const countParts = `SELECT coalesce(max(id) - ?1 + 1, 0) FROM inputs WHERE id BETWEEN ?1 AND ?2`

// Row returns the run as it was when it was created or claimed.
func (l *Log) Row() Row { return l.record }

// Use says which secrets to keep out of the log and, unless nil, the sources that the run has from now on.
func (l *Log) Use(secrets *secret.Set, sources *driver.Sources) {
	l.j.mu.Lock()
	defer l.j.mu.Unlock()
	l.codec, l.batch.sources = codec.New(secrets, nil).Annotate(l.words), sources
}

// Require makes a new run's first commit depend on a firing. If that starts no run, Sync gives a
// [*driver.Declined]. It must come before Append.
func (l *Log) Require(f *driver.Firing) {
	l.j.mu.Lock()
	defer l.j.mu.Unlock()
	l.batch.firing, l.asked = f, f != nil
}

// Append adds an input, with the state that it has left the run in, and its effects. Calls must not overlap.
func (l *Log) Append(in planexec.Input, state driver.State, effects ...planexec.Effect) {
	line, err := l.codec.Encode(in)
	letters, unsent := l.noteLetters(in, effects)
	locks := l.noteLocks(in.At, effects)
	l.change(func(b *batch) {
		if b.err = errors.Join(b.err, err, unsent); b.lines == nil {
			b.lines = line
		} else {
			b.lines = append(b.lines, line...)
		}
		b.changes = append(b.changes, slices.Concat(l.noteWaiters(in, effects), letters, locks)...)
		b.text, l.text = cmp.Or(l.text, b.text), nil
		oldRow := l.record.seq != 0 && !l.record.summarized // It has to say that it is summarized now.
		if state != l.state || b.text != nil && oldRow {
			l.state, b.state = state, new(state)
		}
	})
}

func (l *Log) change(edit func(*batch)) {
	l.j.mu.Lock()
	defer l.j.mu.Unlock()
	if edit(&l.batch); !l.listed {
		l.listed, l.j.dirty = true, append(l.j.dirty, l)
	}
}

// Sync returns once all that has been appended is on disk. Whoever comes first commits for all.
// It does not wait for trouble to end. The error then matches [driver.ErrUnavailable] if the firing
// or the claim has come to nothing, and [ErrKept] if the run may go on after [Log.AwaitRecovery].
func (l *Log) Sync() error {
	j := l.j
	j.syncing <- struct{}{}
	defer func() { <-j.syncing }()
	j.writing.Lock()
	defer j.writing.Unlock()
	if j.Trouble() == nil {
		if entries := l.takeGroup(); entries != nil {
			j.commit(entries)
		}
	}
	trouble, _ := j.troubled()
	if trouble == nil || l.err != nil {
		return l.err
	}
	if l.asked {
		l.err = j.Trouble()
		return l.err
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	if l.kept || l.listed {
		return tool.Mark(fmt.Errorf("%w; the latest of run %s is only in memory", trouble, l.record.ID), ErrKept)
	}
	return nil
}

// takeGroup returns what all logs have to write, or nil if this one has nothing.
func (l *Log) takeGroup() (entries []*entry) {
	j := l.j
	j.mu.Lock()
	defer j.mu.Unlock()
	if !l.listed {
		return nil
	}
	for _, dirty := range j.dirty {
		entries, dirty.batch, dirty.listed = append(entries, &entry{Log: dirty, batch: dirty.batch}), batch{}, false
	}
	j.dirty = nil
	return entries
}

// Confirm returns once the firing, or the first input since the claim, is on disk or has come to nothing.
func (l *Log) Confirm() error {
	err := l.Sync()
	l.j.writing.Lock()
	defer l.j.writing.Unlock()
	if l.asked {
		return err
	}
	return nil // What has become of later inputs is the run's business.
}

// SyncSoon is Sync in the background, after a moment in which another commit may do the job.
func (l *Log) SyncSoon() (cancel func() bool) {
	return time.AfterFunc(lazyDelay, func() { _ = l.Sync() }).Stop // The next Sync has the error.
}

// Release is Sync that also gives the run up. After [ErrKept], it or Abandon must be called again.
func (l *Log) Release() error {
	if !l.released {
		l.released = true
		l.change(func(b *batch) {
			b.release, b.state = true, new(l.state)
			l.codec = nil // A log that is kept for the next claim must not keep its generation.
		})
	}
	err := l.Sync()
	if !errors.Is(err, ErrKept) && !errors.Is(err, driver.ErrUnavailable) {
		l.drop()
	}
	return err
}

// Abandon gives the run up with nothing more written, as if this process had died or, if it has
// tried to write nothing, had never claimed it. It reports whether the run is in the journal.
func (l *Log) Abandon() (stored bool) {
	j := l.j
	j.writing.Lock()
	defer j.writing.Unlock()
	l.err = cmp.Or(l.err, errors.New("the run has been given up"))
	if _ = j.attempt(func() error { return j.transact(l.disown) }); j.Trouble() != nil {
		r := j.recovery.Load()
		r.abandoned = append(r.abandoned, l)
	} else {
		l.drop() // If the write has failed, the run is let go when the process ends.
	}
	return l.stored
}

func (l *Log) disown(tx *sql.Tx) error {
	const query = `UPDATE runs SET owner = nullif(?, ''), format = iif(?, format, ?) WHERE id = ? AND owner = ?`
	_, err := tx.Exec(query, l.priorOwner, l.priorOwner == goneOwner, l.record.format, l.record.ID, l.self)
	return err
}
