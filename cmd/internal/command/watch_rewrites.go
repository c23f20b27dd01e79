package command

import (
	"os"
	"time"
)

// Nothing says who has written a file. One that changes during so many runs in a row is taken to be the runs' own work.
const (
	rewriteStreak       = 2
	editedRewriteStreak = 5 // For a file that has also been saved between runs, as people do.
)

// clockSlack allows for the kernel's stamping files with a coarser clock than ours.
const clockSlack = 10 * time.Millisecond

// rewrites tells a run's own changes to the watched files from a person's saves.
type rewrites struct {
	runs         int
	began, ended time.Time // Of the latest.
	files        map[string]fileHistory
}

type fileHistory struct {
	edited  bool // It has been saved while no run was going.
	lastRun int  // The latest during which it has changed.
	streak  int  // During how many in a row it has.
}

// ran notes that a run has gone on between two times.
func (r *rewrites) ran(began, ended time.Time) {
	r.runs, r.began, r.ended = r.runs+1, began.Add(-clockSlack), ended
}

// explain reports whether all the changes seem to be the latest run's own work.
func (r *rewrites) explain(paths []string) bool {
	all := len(paths) > 0
	for _, path := range paths {
		written := r.ended // A file that is gone may have gone during the run.
		if info, err := os.Stat(path); err == nil {
			written = info.ModTime()
		}
		all = r.note(path, written) && all
	}
	return all
}

// note records a change, and reports whether it seems to be the latest run's.
func (r *rewrites) note(path string, written time.Time) bool {
	if r.files == nil {
		r.files = map[string]fileHistory{}
	}
	file := r.files[path]
	switch {
	case written.After(r.ended):
		r.files[path] = fileHistory{edited: true}
		return false
	case written.Before(r.began):
		return false
	case file.lastRun == r.runs-1:
		file.streak++
	case file.lastRun != r.runs:
		file.streak = 1
	}
	file.lastRun = r.runs
	r.files[path] = file
	if file.edited {
		return file.streak >= editedRewriteStreak
	}
	return file.streak >= rewriteStreak
}
