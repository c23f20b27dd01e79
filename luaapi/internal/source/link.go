package source

import (
	"io/fs"
	"os"
	"path/filepath"

	"github.com/nexus/nexus/runtime"
)

// TargetDir returns the real folder of the file that a symbolic link leads to.
// It returns "" if the path is no link, or leads nowhere or to a file beside it.
func TargetDir(path string) string {
	if !isLink(path) {
		return ""
	}
	target, err := filepath.EvalSymlinks(path)
	if own, _ := filepath.EvalSymlinks(filepath.Dir(path)); err != nil || own == filepath.Dir(target) {
		return ""
	}
	return filepath.Dir(target)
}

// TargetOf is TargetDir for the script of an origin. A stored one was found where its link led at the time.
func TargetOf(origin runtime.Origin) string {
	if _, stored := origin.Files[origin.Script]; stored {
		return origin.TargetDir
	}
	return TargetDir(origin.Script)
}

// ThroughLinks returns the name that a folder has by way of a link on a script's path, so that both
// follow that link when it is swapped. A supervisor that starts a process in current/ often leaves
// it only the real name, such as releases/7/. A folder that is under no such link keeps its name.
func ThroughLinks(dir, script string) string {
	if resolved, _ := filepath.EvalSymlinks(dir); resolved != dir {
		return dir // Somebody has named it by a link already.
	}
	for above := filepath.Dir(script); above != filepath.Dir(above); above = filepath.Dir(above) {
		if target, err := filepath.EvalSymlinks(above); err == nil && isLink(above) {
			if below, err := filepath.Rel(target, dir); err == nil && filepath.IsLocal(below) {
				return filepath.Join(above, below)
			}
		}
	}
	return dir
}

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}
