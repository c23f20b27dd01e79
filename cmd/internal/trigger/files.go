package trigger

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
)

// fileSource is the source of a file trigger. It knows the files that matched at its last poll.
type fileSource struct{ files map[string]*file }

// file is one version of a file.
type file struct {
	path           string
	size, modified int64
	seen           time.Time
	fired, skipped bool
}

func newFileSource(bool) source { return &fileSource{} }

func watched(t *luaapi.Trigger) string {
	if t.Files == "" {
		return ""
	}
	return t.Name + " " + t.Files
}

func (in *fileSource) poll(ctx context.Context, t *activeTrigger) {
	files := make(map[string]*file, len(in.files))
	var settled []*file
	err := t.WalkFiles(ctx, func(path string, info fs.FileInfo) {
		f := in.files[path]
		if modified := info.ModTime().UnixNano(); f == nil || f.size != info.Size() || f.modified != modified {
			f = &file{path: path, size: info.Size(), modified: modified, seen: time.Now()}
		}
		if files[path] == nil && !f.fired && time.Since(f.seen) >= t.Settle {
			settled = append(settled, f)
		}
		files[path] = f
	})
	if err != nil {
		t.warnRarely(ctx, err)
		return
	}
	in.files = files
	slices.SortFunc(settled, func(a, b *file) int { return cmp.Or(cmp.Compare(a.modified, b.modified), cmp.Compare(a.path, b.path)) })
	for _, f := range settled {
		if f.fire(ctx, t); !f.fired {
			break // The later ones wait behind it.
		}
	}
}

func (f *file) fire(ctx context.Context, t *activeTrigger) {
	receipt, done := t.submit(ctx, t.Intent(t.runner.now(), map[string]any{"path": f.path}), runtime.Firing{
		Trigger: t.Name, Overlap: t.Overlap, Key: fmt.Sprintf("files %s %q %d %d", t.Name, f.path, f.size, f.modified),
	})
	if receipt.Skipped && !f.skipped {
		f.skipped = true
		t.warn("skipped %q for now, since run %s has not ended", f.path, receipt.Run)
	}
	f.fired = done && !receipt.Skipped
}
