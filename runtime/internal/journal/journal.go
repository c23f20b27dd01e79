// Package journal keeps runs in SQLite, as the inputs of their state machines.
// docs/durability.md describes the format.
package journal

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const fileName = "nexus.db"

// The settings of connections. On macOS, only fullfsync gets past the drive's own cache; whichever
// connection closes last makes a checkpoint, so all have it. The write-ahead log starts over after
// 40 pages, and not 1,000: a commit that writes over old blocks syncs sooner than one that makes the
// file longer. The writer waits for a lock in short turns, between which it may give up.
const (
	syncSettings  = "_pragma=synchronous(FULL)&_pragma=fullfsync(ON)&_pragma=checkpoint_fullfsync(ON)"
	readSettings  = syncSettings + "&_pragma=busy_timeout(30000)"
	writeSettings = syncSettings + "&_pragma=busy_timeout(100)&_pragma=wal_autocheckpoint(40)&_txlock=immediate"
)

// mostReaders caps the connections that read. No code may ask for one while it holds another.
const mostReaders = 8

const mostSyncing = 256

// How long a write waits for another process's lock.
const (
	commandPatience  = 30 * time.Second
	serverPatience   = 2 * time.Second // It then answers that it is in trouble, and goes on trying.
	stoppingPatience = 500 * time.Millisecond
)

// Journal is one process's handle on a state folder. It is safe for concurrent use.
type Journal struct {
	// Intercept, if set, stands in for each commit of runs' inputs. Tests count and crash them.
	Intercept func(commit func() error) error
	// OnSignal, if set, is told of a run that this journal may have assigned a signal to. It must not block.
	OnSignal func(run string)
	// OnLetter is the same for a letter.
	OnLetter func(run string)

	dir    string  // Empty if the journal is in memory.
	db     *sql.DB // For reading.
	writer *sql.DB // It has one connection, so no number of readers holds up a commit.

	recovery atomic.Pointer[recovery] // Nil unless it is a server's.
	watchers watchers

	writing sync.Mutex    // Held for a whole commit, during which the next one's group gathers.
	syncing chan struct{} // It bounds the runs that wait for writing, since Go takes quadratic time for thousands at one mutex.

	mu    sync.Mutex
	dirty []*Log          // Those with something to write.
	held  map[string]*Log // The runs that this journal owns, by id.
	owner string          // Its name in the column owner; empty until it first owns a run.
	lock  *flock.Flock
}

// Open opens the journal in a folder, making both if need be. With no folder, it is in memory.
func Open(dir string) (*Journal, error) {
	j := newJournal(dir)
	if dir != "" {
		if err := j.createFile(); err != nil {
			return nil, j.explain(err)
		}
		j.writer, j.db = j.connect(writeSettings), j.connect(readSettings)
		j.db.SetMaxOpenConns(mostReaders)
		j.db.SetMaxIdleConns(mostReaders)
	}
	if err := j.migrate(migrations); err != nil {
		_ = j.Close()
		return nil, j.explain(err)
	}
	return j, nil
}

// newJournal returns one that is connected only if it is in memory.
func newJournal(dir string) *Journal {
	j := &Journal{dir: dir, held: map[string]*Log{}, syncing: make(chan struct{}, mostSyncing)}
	if dir == "" {
		j.writer = j.connect(writeSettings)
		j.db = j.writer // Each connection would have a database of its own.
	}
	return j
}

// Absent reports whether Open would have to make the journal in a folder.
func Absent(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, fileName))
	return dir != "" && errors.Is(err, fs.ErrNotExist)
}

// connect returns a pool of one connection, which is opened when it is first needed.
func (j *Journal) connect(settings string) *sql.DB {
	source := url.URL{Scheme: "file", Opaque: ":memory:", RawQuery: settings}
	if j.dir != "" {
		source.Opaque, source.Path = "", j.path()
	}
	db := sql.OpenDB(connector{j, source.String()})
	db.SetMaxOpenConns(1)
	return db
}

func (j *Journal) path() string { return filepath.Join(j.dir, fileName) }

// createFile makes the database private before SQLite would make it readable by all.
func (j *Journal) createFile() (err error) {
	if j.dir, err = filepath.Abs(j.dir); err != nil {
		return err
	}
	if err := os.MkdirAll(j.dir, 0o700); err != nil {
		return err
	}
	// An existing one is not opened: closing it would drop this process's locks on it.
	file, err := os.OpenFile(j.path(), os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}

// Dir returns the state folder, or "" if the journal is in memory.
func (j *Journal) Dir() string { return j.dir }

// Close gives up the runs that the journal still owns, as the end of the process would.
func (j *Journal) Close() error {
	j.GiveUp()
	j.watchers.close()
	j.writing.Lock()
	defer j.writing.Unlock()
	return j.explain(errors.Join(j.db.Close(), j.writer.Close(), j.resign()))
}

// transact runs fn in a transaction, which no other writer's can overlap.
func (j *Journal) transact(fn func(*sql.Tx) error) error {
	var tx *sql.Tx
	if err := j.awaitLock(func() (err error) {
		tx, err = j.writer.Begin()
		return err
	}); err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // After a commit, or a full disk, there is nothing to roll back.
	if f := j.files(); f != nil {
		return f.commit(tx, fn)
	}
	if err := fn(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// awaitLock repeats something that the writer does, for as long as it is worth waiting for another process's lock.
func (j *Journal) awaitLock(try func() error) error {
	for began := time.Now(); ; time.Sleep(time.Millisecond) { // SQLite does not always wait by itself.
		if err := try(); codeOf(err) != sqlite3.SQLITE_BUSY || time.Since(began) >= j.patience() {
			return err
		}
	}
}

func (j *Journal) patience() time.Duration {
	switch r := j.recovery.Load(); {
	case r == nil:
		return commandPatience
	case j.Trouble() != nil:
		return 0
	case r.serving.Err() != nil:
		return stoppingPatience
	}
	return serverPatience
}

// write is transact for what is not a group of logs.
func (j *Journal) write(fn func(*sql.Tx) error) error {
	j.writing.Lock()
	defer j.writing.Unlock()
	return j.attempt(func() error { return j.transact(fn) })
}

// attempt writes, unless the journal is in trouble. The caller holds writing.
func (j *Journal) attempt(write func() error) error {
	if err := j.Trouble(); err != nil {
		return err
	}
	err := j.files().check()
	if err == nil {
		err = write()
	}
	if j.noteFailure(err) {
		return j.Trouble()
	}
	return j.explain(err)
}

// Error is a failure to read or write the journal.
type Error struct {
	Path string
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("the journal %s %v", e.Path, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// refusal is an error of the journal's own, which explain leaves as it is.
type refusal struct{ error }

func (r refusal) Unwrap() error { return r.error }

// reworded is an error of SQLite in plainer words.
type reworded struct {
	text  string
	cause error
}

func (r reworded) Error() string { return r.text }
func (r reworded) Unwrap() error { return r.cause }

// codeOf returns SQLite's primary result code, or zero for an error that is not SQLite's.
func codeOf(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

func (j *Journal) damaged(format string, args ...any) error {
	return &Error{j.path(), fmt.Errorf("is damaged: %s. Nothing has been changed; restore it from a copy, or use another state folder", fmt.Sprintf(format, args...))}
}

// explain says what an error of SQLite or the system means for the user.
func (j *Journal) explain(err error) error {
	_, refused := errors.AsType[refusal](err)
	if _, explained := errors.AsType[*Error](err); err == nil || explained || refused {
		return err
	}
	switch codeOf(err) {
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		return j.damaged("%v", err)
	case sqlite3.SQLITE_FULL:
		err = reworded{"cannot be written: the disk is full", err}
	case sqlite3.SQLITE_IOERR:
		err = fmt.Errorf("cannot be read or written, as when the disk is full or failing: %w", err)
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN:
		err = fmt.Errorf("cannot be opened for writing; it or its folder may be read-only: %w", err)
	case sqlite3.SQLITE_BUSY:
		if j.recovery.Load() != nil {
			err = reworded{"is locked by another process, which may be suspended", err}
		} else {
			err = reworded{"has been locked by another process for 30 seconds", err}
		}
	default:
		err = fmt.Errorf("cannot be used: %w", err)
	}
	return &Error{j.path(), err}
}
