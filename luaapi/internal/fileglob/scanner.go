package fileglob

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// The cost of a walk is counted in the entries that it lists.
const (
	folderCost = 10   // What it costs to open a folder or look up a name.
	cheapWalk  = 2000 // A walk of no more is made at every scan.
	scanBudget = 100  // What dearer walks may cost, on average, for each scan.
)

// Scanner finds the files of a glob again and again, at a cost that does not grow with those that
// stay as they are. It walks a large tree only now and then, and in between only what has changed,
// which may miss a file that is rewritten in place.
type Scanner struct {
	root, glob string
	large      bool     // The latest whole walk was not cheap.
	rest       int      // How many scans are to pass before the next.
	changes    *changes // Nil unless it is large.
}

// NewScanner returns a scanner for an absolute glob. If it scans more than once, it must be closed.
func NewScanner(glob string) *Scanner {
	root, rest := Split(glob)
	return &Scanner{root: root, glob: rest}
}

// Scan visits the regular files that match, and the links to such. It may visit one twice. Unless it
// reports that it was whole, it has left out files that an earlier scan visited.
// A folder that does not exist has no files.
func (s *Scanner) Scan(ctx context.Context, visit func(path string, info fs.FileInfo)) (whole bool, err error) {
	if s.rest > 0 {
		s.rest--
		changed := s.changes.take()
		if len(changed) == 0 {
			return false, nil
		} else if !changed["."] {
			return false, s.walk(ctx, newView(s.root, changed, s.changes), visit)
		}
	}
	if s.Close(); s.large {
		s.changes = newChanges(s.root)
	}
	all := newView(s.root, map[string]bool{".": true}, s.changes)
	err = s.walk(ctx, all, visit)
	if s.large = all.cost > cheapWalk; s.large && s.changes != nil && err == nil {
		s.rest = all.cost / scanBudget
	}
	return true, err
}

func (s *Scanner) walk(ctx context.Context, v *view, visit func(path string, info fs.FileInfo)) error {
	// The walk passes over what it cannot read, which is right only for a folder further down.
	folder, err := os.Open(s.root + "/")
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	_ = folder.Close() // Nothing was written.
	return walk(v, s.glob, func(name string) error {
		path := filepath.Join(s.root, name)
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			visit(path, info)
		}
		return ctx.Err()
	})
}

// Close lets go of the folders that it watches.
func (s *Scanner) Close() {
	if s.changes != nil {
		s.changes.close()
	}
	s.changes, s.rest = nil, 0
}
