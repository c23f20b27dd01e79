package reload

import (
	"errors"
	"io/fs"
	"maps"
	"slices"

	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/value"
)

// sameOrigin leaves the variables out, since another load here would read the same ones. A resume
// compares them with those that the generation was made with.
func sameOrigin(a, b runtime.Origin) bool {
	return sameLoad(a, b) && a.TargetDir == b.TargetDir && maps.Equal(a.Files, b.Files) && slices.Equal(a.Absent, b.Absent)
}

func sameLoad(a, b runtime.Origin) bool {
	return a.Script == b.Script && a.Dir == b.Dir &&
		maps.EqualFunc(a.Settings, b.Settings, func(a, b any) bool { return value.Text(a) == value.Text(b) })
}

// fits reports whether a load of wanted would read just what has been read for loaded. A child's script is
// asked for with its parent's files, so wanted may hold more, and what it lacks is looked up on the disk.
func fits(loaded, wanted runtime.Origin) bool {
	if !sameLoad(loaded, wanted) || loaded.TargetDir != source.TargetOf(wanted) {
		return false
	}
	for path, dir := range loaded.TargetDirs {
		if dir != source.TargetOf(runtime.Origin{Script: path, Files: wanted.Files, TargetDir: wanted.TargetDirs[path]}) {
			return false
		}
	}
	for path, text := range loaded.Files {
		if now, err := source.ReadFrom(wanted, path); err != nil || now != text {
			return false
		}
	}
	return !slices.ContainsFunc(loaded.Absent, func(path string) bool {
		_, err := source.ReadFrom(wanted, path)
		return !errors.Is(err, fs.ErrNotExist)
	})
}
