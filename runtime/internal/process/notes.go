package process

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
)

// Notes is a copy of the list of running commands in a state folder. By it [EndLeftovers] finds
// what the reaper has not killed, as when that was killed too.
//
// The file is locked for as long as this process lives. The lock is fcntl's, which Linux drops
// before a dying process's flocks, so whoever can claim a dead process's run also finds its notes free.
type Notes struct {
	dir  string
	file *os.File // Nil until there is a command.
	path string
}

func notesDir(stateDir string) string { return filepath.Join(stateDir, "commands") }

// placePrefix begins the name of each file whose process ids mean what they mean here.
func placePrefix() (string, error) {
	name, err := place()
	return fmt.Sprintf("%016x-", hash(name)), err
}

// isNotesName reports whether a name begins with the prefix of some place.
func isNotesName(name string) bool {
	place, _, found := strings.Cut(name, "-")
	return found && len(place) == 16 && strings.Trim(place, "0123456789abcdef") == ""
}

// ownMark is in the names of this process's files. It must not open one of those a second time,
// since closing that would drop the lock.
var ownMark = sync.OnceValue(rand.Text)

// KeepNotes has all commands of this process noted in a state folder, until Close. With no folder it does nothing.
func KeepNotes(stateDir string) *Notes {
	n := &Notes{dir: notesDir(stateDir)}
	running.mu.Lock()
	defer running.mu.Unlock()
	if stateDir != "" {
		if running.notes = append(running.notes, n); running.busy() {
			running.write(0, len(running.entries))
		}
	}
	return n
}

// Close removes the notes.
func (n *Notes) Close() {
	running.mu.Lock()
	defer running.mu.Unlock()
	running.notes = slices.DeleteFunc(running.notes, func(other *Notes) bool { return other == n })
	if n.file != nil {
		_, _ = os.Remove(n.path), n.file.Close() // EndLeftovers removes one that stays.
		n.file = nil
	}
}

func (n *Notes) write(text []byte, offset int64) {
	if n.file != nil || n.create() == nil {
		_, _ = n.file.WriteAt(text, offset)
	}
}

// create gives the file its name once it is locked, so that it is never taken for a dead process's.
func (n *Notes) create() error {
	prefix, err := placePrefix()
	if err != nil {
		return err
	}
	_ = os.Mkdir(n.dir, 0o700) // It is mostly there.
	file, err := os.CreateTemp(n.dir, ".")
	if err != nil {
		return err
	}
	path := filepath.Join(n.dir, prefix+ownMark()+filepath.Base(file.Name()))
	if err = syscall.FcntlFlock(file.Fd(), syscall.F_SETLK, &syscall.Flock_t{Type: syscall.F_WRLCK}); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()), file.Close())
	}
	n.file, n.path = file, path
	return nil
}
