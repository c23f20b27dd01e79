package reload

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/watch"
)

// absence is how long a script has to be gone to count as removed. Some editors move a file away to save it.
const absence = 200 * time.Millisecond

// isScriptName reports whether a file of a folder is one of its scripts. Editors keep theirs under a leading dot.
func isScriptName(name string) bool {
	return strings.HasSuffix(name, ".lua") && !strings.HasSuffix(name, "_test.lua") && !strings.HasPrefix(name, ".")
}

// ListScripts returns the paths of those directly in a folder, in order.
func ListScripts(dir string) (paths []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if isScriptName(entry.Name()) && entry.Type()&^fs.ModeSymlink == 0 {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths, source.Unreadable(dir, err)
}

// FollowFolder calls changed whenever a folder's scripts are no longer those that it has known, or cannot be
// listed any more, until ctx ends.
func FollowFolder(ctx context.Context, events *watch.Events, dir string, known []string, changed func(paths []string, err error)) {
	asText := func(paths []string) string { return "\x00" + strings.Join(paths, "\x00") } // An empty one would look like a torn save.
	disk := events.Watcher(func(string) (string, error) {
		paths, err := ListScripts(dir)
		return asText(paths), err
	})
	defer disk.Close()
	for err := error(nil); ; changed(known, err) {
		seen := watch.Files{}
		seen.Saw(dir, asText(known), err)
		if _, err := disk.Wait(ctx, seen); err != nil {
			return
		}
		before := known
		known, err = ListScripts(dir)
		if slices.ContainsFunc(before, func(path string) bool { return !slices.Contains(known, path) }) {
			time.Sleep(absence)
			known, err = ListScripts(dir)
		}
	}
}
