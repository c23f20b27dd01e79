package journal

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"sync"
	"syscall"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/tool"
)

const (
	firstRetry, slowestRetry = 100 * time.Millisecond, time.Second

	// trialSize is more than a usual commit writes, so that a disk with only a few blocks left still counts as full.
	trialSize = 128 << 10
)

// ErrKept marks the error of a commit that the journal will try again. What it held is still in memory.
var ErrKept = errors.New("kept in memory")

// recovery is what a server's journal needs to outlast a full disk, another process's lock and the like.
// From a write that fails until one works again, the journal is in trouble: it keeps what runs
// append, refuses all else at once, and leaves the retries to one goroutine.
type recovery struct {
	warn    func(error)
	serving context.Context
	giveUp  context.CancelFunc
	begun   chan struct{} // It wakes that goroutine.
	working sync.WaitGroup

	// The journal's mu guards these.
	trouble error
	over    chan struct{} // It is closed when the trouble ends.

	// The journal's writing guards these.
	files     *files
	kept      []*entry // The failed commit's, but for those that were refused.
	abandoned []*Log   // Their rows still name this journal as the owner.
}

// Recover has the journal outlast trouble from now on, until GiveUp. Warn hears when any begins and ends.
func (j *Journal) Recover(warn func(error)) error {
	if _, err := j.self(); err != nil { // With the disk full, its file could not be made.
		return err
	}
	j.writing.Lock()
	defer j.writing.Unlock()
	if j.recovery.Load() != nil {
		return nil
	}
	files, err := j.noteFiles()
	if err != nil {
		return j.explain(err)
	}
	r := &recovery{warn: warn, files: files, begun: make(chan struct{}, 1)}
	r.serving, r.giveUp = context.WithCancel(context.Background())
	j.recovery.Store(r)
	r.working.Go(func() { j.keepTrying(r) })
	return nil
}

// GiveUp ends the retries, and the waits for them.
func (j *Journal) GiveUp() {
	if r := j.recovery.Load(); r != nil {
		r.giveUp()
		r.working.Wait()
	}
}

// Trouble returns why nothing can be written now, or nil. The error matches [driver.ErrUnavailable].
func (j *Journal) Trouble() error {
	if trouble, _ := j.troubled(); trouble != nil {
		return tool.Mark(trouble, driver.ErrUnavailable)
	}
	return nil
}

// Health is Trouble after a fresh look at the files.
func (j *Journal) Health() error {
	if err := j.files().checkNames(); err != nil {
		return tool.Mark(j.explain(err), driver.ErrUnavailable)
	}
	return j.Trouble()
}

func (j *Journal) troubled() (trouble error, over <-chan struct{}) { //nolint:staticcheck // The error is the subject here.
	r := j.recovery.Load()
	if r == nil {
		return nil, nil
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	return r.trouble, r.over
}

// unreadableNow returns the trouble if it is that the files are gone: what they hold is no longer true.
func (j *Journal) unreadableNow() error {
	if err := j.Trouble(); errors.Is(err, errReplaced) {
		return err
	}
	return nil
}

// AwaitRecovery returns when the journal is out of trouble, or false if it gives up first.
func (l *Log) AwaitRecovery() bool {
	j := l.j
	trouble, over := j.troubled()
	if trouble == nil {
		return true
	}
	select {
	case <-over:
		return true
	case <-j.recovery.Load().serving.Done():
		return false
	}
}

// TryWrite finds out whether a commit would work now, and changes nothing.
func (j *Journal) TryWrite() error {
	j.writing.Lock()
	defer j.writing.Unlock()
	return j.attempt(func() error { return j.intercepted(func() error { return j.transact(trial) }) })
}

func trial(tx *sql.Tx) error {
	_, err := tx.Exec(`INSERT INTO sources VALUES (x'', zeroblob(?)); DELETE FROM sources WHERE hash = x''`, trialSize)
	return err
}

// mayPass reports whether an error comes of the circumstances, and not of what was to be written.
func mayPass(err error) bool {
	_, ofSystem := errors.AsType[syscall.Errno](err)
	return ofSystem || errors.Is(err, errReplaced) || slices.Contains([]int{
		sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_READONLY,
		sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_NOMEM, sqlite3.SQLITE_PROTOCOL,
	}, codeOf(err))
}

// noteFailure reports whether a failure puts the journal in trouble. The caller holds writing.
func (j *Journal) noteFailure(err error) bool {
	r := j.recovery.Load()
	if r == nil || !mayPass(err) {
		return false
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	if r.trouble == nil {
		r.over = make(chan struct{})
		select {
		case r.begun <- struct{}{}:
		default:
		}
	}
	r.trouble = j.explain(err)
	return true
}

// keepTrying looks after the files while all is well, and tries to write while it is not.
func (j *Journal) keepTrying(r *recovery) {
	var told error // The trouble that warn has last heard of.
	for pause := slowestRetry; ; {
		select {
		case <-r.serving.Done():
			return
		case <-r.begun:
		case <-time.After(pause):
			j.retry(r)
		}
		switch trouble, _ := j.troubled(); {
		case trouble != nil && (told == nil || errors.Is(trouble, errReplaced) != errors.Is(told, errReplaced)):
			told, pause = trouble, firstRetry
			r.warn(fmt.Errorf("%w; nothing starts meanwhile, and outcomes are kept in memory", trouble))
		case trouble == nil && told != nil:
			told, pause = nil, slowestRetry
			r.warn(&Error{j.path(), errors.New("can be written again; the runs carry on")})
		default:
			pause = min(2*pause, slowestRetry)
		}
	}
}

func (j *Journal) retry(r *recovery) {
	j.writing.Lock()
	defer j.writing.Unlock()
	if j.noteFailure(r.files.check()) || j.Trouble() == nil {
		return
	}
	if kept := r.kept; kept != nil {
		if r.kept = nil; !j.commit(kept) {
			return
		}
	}
	if j.noteFailure(j.intercepted(func() error {
		return j.transact(func(tx *sql.Tx) error {
			for _, l := range r.abandoned {
				if err := l.disown(tx); err != nil {
					return err
				}
			}
			return trial(tx)
		})
	})) {
		return
	}
	for _, l := range r.abandoned {
		l.drop()
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	r.abandoned, r.trouble = nil, nil
	close(r.over)
}
