package watch

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/source"
)

// Files is what some work found in the files that it read or looked for, by their absolute paths.
type Files map[string]content

type content struct {
	text      string
	found     bool
	targetDir string // A script that is linked to another folder has other modules, even if its text is the same.
}

// Saw notes what came of reading a file.
func (f Files) Saw(path, text string, err error) {
	if err != nil {
		text = ""
	}
	f[path] = content{text, err == nil, source.TargetDir(path)}
}

// Changed returns the paths that both know, and differ on, in order.
func (f Files) Changed(later Files) (paths []string) {
	for path, before := range f {
		if after, known := later[path]; known && after != before {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}

// Torn reports whether later may have caught a save halfway, with a file emptied or moved away.
func (f Files) Torn(later Files) bool {
	return slices.ContainsFunc(f.Changed(later), func(path string) bool { return later[path].text == "" })
}

// place is an entry of a folder or, with no name, its list of entries.
type place struct{ folder, name string }

type places map[place]bool

// places returns those at which something has to happen for one of the files to change.
func (f Files) places() places {
	all := places{}
	for path := range f {
		all.follow(path)
	}
	return all
}

const mostLinks = 40 // As in Linux. Any more are a loop.

// follow walks a path as the kernel would. It adds each symlink on the way, and the place where it ends.
func (p places) follow(path string) {
	dir, rest := "/", strings.Split(path, "/")
	for links := 0; len(rest) > 0 && links < mostLinks; {
		name, next := rest[0], filepath.Join(dir, rest[0])
		rest = rest[1:]
		info, err := os.Lstat(next)
		if err == nil && info.IsDir() {
			dir = next
			continue
		}
		if p[place{dir, name}] = true; err != nil || info.Mode()&fs.ModeSymlink == 0 {
			return
		}
		target, _ := os.Readlink(next) // If it has just gone, its folder is the one to watch.
		rest = append(strings.Split(target, "/"), rest...)
		if links++; filepath.IsAbs(target) {
			dir = "/"
		}
	}
	p[place{folder: dir}] = true
}
