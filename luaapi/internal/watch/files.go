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

// folders returns those in which something has to happen for one of the files to change.
func (f Files) folders() map[string]bool {
	folders := map[string]bool{}
	for path := range f {
		follow(path, folders)
	}
	return folders
}

const mostLinks = 40 // As in Linux. Any more are a loop.

// follow walks a path as the kernel would. It adds the folder of each symlink on the way, and the
// last folder that it reaches.
func follow(path string, folders map[string]bool) {
	dir, rest := "/", strings.Split(path, "/")
	for links := 0; len(rest) > 0 && links < mostLinks; {
		next := filepath.Join(dir, rest[0])
		rest = rest[1:]
		info, err := os.Lstat(next)
		if err == nil && info.IsDir() {
			dir = next
			continue
		}
		if err != nil || info.Mode()&fs.ModeSymlink == 0 {
			break
		}
		target, _ := os.Readlink(next) // If it has just gone, its folder is the one to watch.
		folders[dir], rest = true, append(strings.Split(target, "/"), rest...)
		if links++; filepath.IsAbs(target) {
			dir = "/"
		}
	}
	folders[dir] = true
}
