package command

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/registry"
)

// markModules finds the files that a script reads, and that by themselves do not load or have nothing to run.
func (r *roster) markModules() {
	read, runnable := map[string]bool{}, map[string]bool{}
	for path, f := range r.files {
		if f.Watcher == nil {
			continue
		}
		script, release := f.Watcher.Acquire()
		if script != nil {
			runnable[path] = hasWork(script)
			for file := range script.Origin.Files {
				read[file] = read[file] || file != path
			}
		}
		release()
	}
	for path, f := range r.files {
		f.module = read[path] && !runnable[path]
	}
}

func hasWork(script *luaapi.Script) bool {
	own := func(p *registry.Planner) bool {
		return strings.HasPrefix(p.Source, filepath.Base(script.Origin.Script)+":")
	}
	return len(script.Steps()) > 0 || len(script.Triggers()) > 0 || script.HasMain() || slices.ContainsFunc(script.Planners(), own)
}
