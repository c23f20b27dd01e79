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

	"github.com/gofrs/flock"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const fileName = "nexus.db"

// settings has the write-ahead log start over after 40 pages, and not 1,000: a commit that writes
// over old blocks syncs sooner than one that makes the file longer.
const settings = "_txlock=immediate&_pragma=busy_timeout(30000)&_pragma=synchronous(FULL)&_pragma=wal_autocheckpoint(40)"

// Journal is one process's handle on a state folder. It is safe for concurrent use.
type Journal struct {
	// Intercept, if set, stands in for each commit of runs' inputs. Tests count and crash them.
	Intercept func(commit func() error) error

	dir string // Empty if the journal is in memory.
	db  *sql.DB

	writing sync.Mutex // Held for a whole commit, during which the next one's group gathers.
	statements

	mu    sync.Mutex
	dirty []*Log          // Those with something to write.
	held  map[string]*Log // The runs that this journal owns, by id.
	owner string          // Its name in the column owner; empty until it first owns a run.
	lock  *flock.Flock
}

// Open opens the journal in a folder, making both if need be. With no folder, it is in memory.
func Open(dir string) (*Journal, error) {
	j := &Journal{dir: dir, held: map[string]*Log{}}
	source := url.URL{Scheme: "file", Opaque: ":memory:", RawQuery: settings}
	if dir != "" {
		if err := j.createFile(); err != nil {
			return nil, j.explain(err)
		}
		source.Opaque, source.Path = "", j.path()
	}
	var err error
	if j.db, err = sql.Open("sqlite", source.String()); err != nil {
		return nil, j.explain(err)
	}
	if dir == "" {
		j.db.SetMaxOpenConns(1) // Each connection would have a database of its own.
	}
	if err = j.migrate(migrations); err == nil {
		err = j.prepare(j.db)
	}
	if err != nil {
		_ = j.db.Close()
		return nil, j.explain(err)
	}
	return j, nil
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
	j.writing.Lock()
	defer j.writing.Unlock()
	return j.explain(errors.Join(j.db.Close(), j.resign()))
}

// transact runs fn in a transaction, which no other writer's can overlap.
func (j *Journal) transact(fn func(*sql.Tx) error) error {
	tx, err := j.db.Begin()
	if err != nil {
		return err
	}
	if err := fn(tx); err != nil {
		_ = tx.Rollback() // After a full disk, say, SQLite has done so already.
		return err
	}
	return tx.Commit()
}

// write is transact for what is not a group of logs.
func (j *Journal) write(fn func(*sql.Tx) error) error {
	j.writing.Lock()
	defer j.writing.Unlock()
	return j.explain(j.transact(fn))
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

func (j *Journal) damaged(format string, args ...any) error {
	return &Error{j.path(), fmt.Errorf("is damaged: %s. Nothing has been changed; restore it from a copy, or use another state folder", fmt.Sprintf(format, args...))}
}

// explain says what an error of SQLite or the system means for the user.
func (j *Journal) explain(err error) error {
	_, refused := errors.AsType[refusal](err)
	if _, explained := errors.AsType[*Error](err); err == nil || explained || refused {
		return err
	}
	code := 0
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		code = failure.Code() & 0xff
	}
	switch code {
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		return j.damaged("%v", err)
	case sqlite3.SQLITE_FULL:
		err = errors.New("cannot be written: the disk is full")
	case sqlite3.SQLITE_IOERR:
		err = fmt.Errorf("cannot be read or written, as when the disk is full or failing: %w", err)
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN:
		err = fmt.Errorf("cannot be opened for writing; it or its folder may be read-only: %w", err)
	case sqlite3.SQLITE_BUSY:
		err = errors.New("has been locked by another process for 30 seconds")
	default:
		err = fmt.Errorf("cannot be used: %w", err)
	}
	return &Error{j.path(), err}
}
