package trigger

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"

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
	err := walk(ctx, t.Files, func(path string, info fs.FileInfo) {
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

// walk visits the regular files that match, and the links to such.
func walk(ctx context.Context, glob string, visit func(path string, info fs.FileInfo)) error {
	root, pattern := doublestar.SplitPattern(glob)
	root = strings.ReplaceAll(root, `\\`, `\`) // The one escape that the library leaves in.
	// The library passes over what it cannot read, which is right only for a folder further down.
	folder, err := os.Open(root + "/")
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	_ = folder.Close() // Nothing was written.
	options := []doublestar.GlobOption{doublestar.WithNoHidden()}
	if strings.Contains(pattern, "**") {
		options = append(options, doublestar.WithNoFollow()) // Links may go round in a circle.
	}
	return doublestar.GlobWalk(os.DirFS(root), pattern, func(name string, _ fs.DirEntry) error {
		path := filepath.Join(root, name)
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			visit(path, info)
		}
		return ctx.Err()
	}, options...)
}
