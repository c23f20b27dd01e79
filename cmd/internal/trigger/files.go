package trigger

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
)

// rechecksPerPoll is how many known files are looked at by a poll whose scan was not whole.
const rechecksPerPoll = 1000

// fileSource is the source of a file trigger.
type fileSource struct {
	scanner luaapi.FileScanner
	writers writers
	polls   int
	files   map[string]*file // Those that matched at the last whole scan, or have since.
	waiting []*file          // Those that have yet to fire, the oldest first.
	found   []*file          // The same, until they are put in their places.
	round   []*file          // Those whose turn to be checked again is still to come.
}

// file is one version of a file.
type file struct {
	path           string
	size, modified int64
	seen           time.Time // When it was first.
	poll           int       // The latest to see it.
	over, skipped  bool      // It is over once it has fired, changed or gone.
}

func newFileSource(bool) source { return &fileSource{files: map[string]*file{}} }

func watched(t *luaapi.Trigger) string {
	if t.Files == "" {
		return ""
	}
	return t.Name + " " + t.Files
}

func (in *fileSource) poll(ctx context.Context, t *activeTrigger) {
	if in.polls++; in.scanner == nil {
		in.scanner = t.ScanFiles()
	}
	whole, err := in.scanner.Scan(ctx, in.note)
	if err != nil {
		t.warnRarely(ctx, err)
		return
	}
	if whole {
		for _, f := range in.files {
			if f.poll != in.polls {
				in.forget(f)
			}
		}
	} else {
		in.recheckSome()
	}
	now := time.Now()
	in.lineUp(now)
	for _, f := range in.waiting {
		if now.Sub(f.seen) >= t.Settle && !in.writers.have(f.path, f.seen) && in.unchanged(f) {
			if f.fire(ctx, t); !f.over {
				break // The later ones wait behind it.
			}
		}
	}
}

func (in *fileSource) close() { in.scanner.Close() }

// note takes in how a file looks now.
func (in *fileSource) note(path string, info fs.FileInfo) {
	f := in.files[path]
	if modified := info.ModTime().UnixNano(); f == nil || f.size != info.Size() || f.modified != modified {
		if f != nil {
			f.over = true
		}
		f = &file{path: path, size: info.Size(), modified: modified}
		in.files[path], in.found = f, append(in.found, f)
	}
	f.poll = in.polls
}

func (in *fileSource) forget(f *file) {
	f.over = true
	delete(in.files, f.path)
}

// recheckSome goes round the known files, for the changes that the system does not report.
func (in *fileSource) recheckSome() {
	if len(in.round) == 0 {
		in.round = slices.Collect(maps.Values(in.files))
	}
	some := min(len(in.round), rechecksPerPoll)
	for _, f := range in.round[:some] {
		in.recheck(f.path)
	}
	in.round = in.round[some:]
}

func (in *fileSource) recheck(path string) {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		in.note(path, info)
	} else if f := in.files[path]; f != nil {
		in.forget(f)
	}
}

// lineUp brings the list of waiting files up to date.
func (in *fileSource) lineUp(now time.Time) {
	for _, f := range in.found {
		f.seen = now
	}
	in.waiting = slices.DeleteFunc(append(in.waiting, in.found...), func(f *file) bool { return f.over })
	if in.found != nil {
		slices.SortFunc(in.waiting, func(a, b *file) int { return cmp.Or(cmp.Compare(a.modified, b.modified), cmp.Compare(a.path, b.path)) })
	}
	in.found = nil
}

// unchanged looks at a file before it fires, since a scan may have passed over it.
func (in *fileSource) unchanged(f *file) bool {
	in.recheck(f.path)
	return !f.over
}

func (f *file) fire(ctx context.Context, t *activeTrigger) {
	receipt, done := t.submit(ctx, t.Intent(t.runner.now(), map[string]any{"path": f.path}), runtime.Firing{
		Trigger: t.Name, Overlap: t.Overlap, Key: f.key(t),
	})
	if receipt.Skipped && !f.skipped {
		f.skipped = true
		t.warn("skipped %q for now, since run %s has not ended", f.path, receipt.Run)
	}
	f.over = done && !receipt.Skipped && !receipt.Paused
}

// key is what makes a later firing of this version a repeat.
func (f *file) key(t *activeTrigger) string {
	return fmt.Sprintf("files %s %q %d %d", t.Name, t.script.StablePath(f.path), f.size, f.modified)
}
