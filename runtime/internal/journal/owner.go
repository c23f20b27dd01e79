package journal

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// A process owns runs under a name, and holds a lock on the file of that name for as long as it
// lives. The system drops the lock when it dies, so there is no lease to wait out or to lose.

func (j *Journal) lockPath(owner string) string {
	return filepath.Join(j.dir, "owners", filepath.Base(owner))
}

// self returns this journal's name as an owner, taking the lock the first time.
func (j *Journal) self() (string, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.owner != "" {
		return j.owner, nil
	}
	name := fmt.Sprintf("%d-%s", os.Getpid(), rand.Text()[:12])
	if j.dir != "" {
		lock := flock.New(j.lockPath(name))
		if err := os.MkdirAll(filepath.Dir(lock.Path()), 0o700); err != nil {
			return "", j.explain(err)
		}
		if err := lock.Lock(); err != nil {
			return "", j.explain(err)
		}
		j.lock = lock
	}
	j.owner = name
	return name, nil
}

func (j *Journal) resign() error {
	if j.lock == nil {
		return nil
	}
	_ = os.Remove(j.lock.Path()) // One that is left is only untidy.
	return j.lock.Close()
}

// owned reports whether a live process owns the run. In doubt, one does.
func (j *Journal) owned(r *Row) bool {
	j.mu.Lock()
	mine, held := r.Owner == j.owner, j.held[r.ID] != nil
	j.mu.Unlock()
	if mine || r.Owner == "" {
		return held && r.Owner != ""
	}
	return j.lives(r.Owner)
}

func (j *Journal) lives(owner string) bool {
	lock := flock.New(j.lockPath(owner), flock.SetFlag(os.O_RDONLY))
	defer func() { _ = lock.Close() }()
	free, err := lock.TryRLock()
	return !free && !errors.Is(err, fs.ErrNotExist)
}

// sweepOwners removes the files of dead owners. A new one may not have been locked yet.
func (j *Journal) sweepOwners() {
	files, _ := os.ReadDir(filepath.Join(j.dir, "owners"))
	for _, file := range files {
		if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > time.Hour && !j.lives(file.Name()) {
			_ = os.Remove(j.lockPath(file.Name()))
		}
	}
}

// Process returns the id of the process that owns the run, or last did without giving it up.
func (r *Row) Process() string {
	pid, _, _ := strings.Cut(r.Owner, "-")
	return pid
}
