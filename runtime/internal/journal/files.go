package journal

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	sqlite3 "modernc.org/sqlite/lib"
)

var errReplaced = errors.New("has been removed or replaced under the server")

// files tells whether the state folder still holds the journal that a server has open. SQLite would
// go on writing to files that have lost their names, and report each commit as made.
//
// A file that is removed or moved has another identity, or none. A copy that is written over the
// database leaves its identity alone, but takes the servers' count of their commits back.
// It is nil, and its checks pass, for a journal that is in memory or is no server's.
type files struct {
	j     *Journal
	known []knownFile // It never changes.

	// The journal's writing guards these.
	commits     int64       // The count at this journal's last commit.
	checkpoint  int64       // The count in the database file alone, without the write-ahead log,
	file        fs.FileInfo // as that file last was.
	overwritten error
}

type knownFile struct {
	path string
	info fs.FileInfo
}

func (j *Journal) noteFiles() (*files, error) {
	if j.dir == "" {
		return nil, nil
	}
	f := &files{j: j}
	// Without the owner's file, other processes would take this one's runs over.
	for _, path := range []string{j.path(), j.path() + "-wal", j.path() + "-shm", j.lock.Path()} {
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		f.known = append(f.known, knownFile{path, info})
	}
	return f, f.check()
}

func (j *Journal) files() *files {
	if r := j.recovery.Load(); r != nil {
		return r.files
	}
	return nil
}

func (f *files) replaced(how string) error {
	return &Error{f.j.path(), fmt.Errorf("%w (%s); restart the server to go on with what is there now", errReplaced, how)}
}

// checkNames needs no lock.
func (f *files) checkNames() error {
	if f == nil {
		return nil
	}
	for _, known := range f.known {
		info, err := os.Stat(known.path)
		if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) || err == nil && !os.SameFile(info, known.info) {
			name, _ := filepath.Rel(f.j.dir, known.path) // It was made by joining the two.
			return f.replaced(name + " is gone, or is another file")
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (f *files) check() error {
	if err := f.checkNames(); f == nil || err != nil {
		return err
	}
	info, err := os.Stat(f.j.path())
	if err != nil {
		return err
	}
	if f.file == nil || !info.ModTime().Equal(f.file.ModTime()) || info.Size() != f.file.Size() {
		// While a checkpoint is under way, or only partly done, the file may not be readable by itself.
		if count, err := f.countInFile(); err == nil {
			f.noteIfBehind(count, f.checkpoint)
			f.checkpoint = count
		}
		f.file = info
	}
	return f.overwritten
}

func (f *files) noteIfBehind(count, before int64) {
	if count < before {
		f.overwritten = f.replaced("an older copy has been written over it")
	}
}

// countInFile goes through SQLite, since to close the file in any other way would drop this process's locks on it.
func (f *files) countInFile() (count int64, err error) {
	db := f.j.connect("mode=ro&immutable=1")
	defer func() { _ = db.Close() }()
	err = db.QueryRow(`SELECT count FROM commits`).Scan(&count)
	if code := codeOf(err); code == sqlite3.SQLITE_ERROR || code == sqlite3.SQLITE_NOTADB {
		return 0, nil // It has no such table.
	}
	return count, err
}

// commit runs fn in a transaction and commits that. It counts only one that changes something, so
// that any other still costs no sync.
func (f *files) commit(tx *sql.Tx, fn func(*sql.Tx) error) error {
	var count, changes int64
	if err := tx.QueryRow(`SELECT count, total_changes() FROM commits`).Scan(&count, &changes); err != nil && codeOf(err) != sqlite3.SQLITE_ERROR {
		return err
	}
	if f.noteIfBehind(count, f.commits); f.overwritten != nil {
		return f.overwritten
	}
	if err := fn(tx); err != nil {
		return err
	}
	raise, err := tx.Exec(`UPDATE commits SET count = count + 1 WHERE total_changes() <> ?`, changes)
	if err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	raised, _ := raise.RowsAffected() // SQLite always knows.
	f.commits = count + raised
	return nil
}
