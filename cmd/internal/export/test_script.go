package export

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/value"
)

// sources is the text of all the files that a run was made of. Export runs no Lua, so it goes by what they say.
type sources string

func sourcesOf(r *runtime.Recording) sources {
	return sources(strings.Join(slices.Collect(maps.Values(r.Origin.Files)), "\n"))
}

func (s sources) mention(words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(string(s), word) })
}

// secretNames returns those that are spelt out, and whether some others are not.
func (s sources) secretNames() (names []string, computed bool) {
	call := regexp.MustCompile(`nexus\.secret\b\s*(?:\(\s*["'](\w+)["']\s*\)|["'](\w+)["'])?`)
	for _, match := range call.FindAllStringSubmatch(string(s), -1) {
		if name := match[1] + match[2]; name != "" {
			names = append(names, name)
		} else {
			computed = true
		}
	}
	return names, computed
}

// guardSecrets has today's values masked too, in case the run stored one before it was read.
func (s sources) guardSecrets(set *secret.Set) {
	names, _ := s.secretNames()
	for _, name := range names {
		set.Guard(name, os.Getenv(name))
	}
}

// serverTools returns the tools of MCP servers that the run's plans name, or that it has called.
func (s sources) serverTools(r *runtime.Recording) (names []string) {
	for _, step := range r.Steps {
		if names = append(names, step.Tool); step.Compensate != nil {
			names = append(names, step.Compensate.Tool)
		}
		if step.Model != nil {
			names = append(names, step.Model.Tools...)
		}
	}
	for _, outcome := range r.Outcomes {
		name, _ := outcome["tool"].(string)
		names = append(names, name)
	}
	slices.Sort(names)
	if names = slices.DeleteFunc(slices.Compact(names), func(name string) bool {
		server, _, dotted := strings.Cut(name, ".")
		return !dotted || spell.HasWildcard(name) || !s.mention("mcp."+server)
	}); len(names) == 0 {
		return nil
	}
	return names
}

// scriptChange says what has become of the run's script, or "" if nothing.
func scriptChange(r *runtime.Recording) string {
	text, err := os.ReadFile(r.Origin.Script)
	stored := r.Origin.Files[r.Origin.Script]
	if err != nil {
		return "has gone from its place"
	} else if !strings.Contains(stored, "[secret ") && !strings.HasSuffix(string(text), stored) { // It may start with a byte-order mark.
		return "has changed"
	}
	return ""
}

// load writes the call of t.load.
func (w *testWriter) load(entries []any) {
	dir := filepath.Dir(w.Origin.Script)
	path := func(file any) any {
		relative, near := pathFrom(dir, value.Text(file))
		if dir == w.here || !near {
			return relative
		}
		return code("dir .. " + quote(relative))
	}
	if dir != w.here {
		w.findFolder(dir)
	}
	options := map[string]any{}
	if config := w.Origin.Settings["config"]; config != nil {
		options["config"] = path(config)
	}
	if planners, _ := w.Origin.Settings["planners"].([]any); len(planners) > 0 {
		options["planners"] = value.ListOf(planners, path)
	}
	if env := w.standIns(entries); len(env) > 0 {
		options["env"] = env
	}
	if w.sources.mention("nexus.now") {
		options["now"] = w.Result.Started.UTC().Format(time.RFC3339)
	}
	if len(options) == 0 {
		w.call("t.load(", path(w.Origin.Script))
	} else {
		w.call("t.load(", path(w.Origin.Script), options)
	}
}

// findFolder writes the local dir, which leads to the script from beside it and from the current folder alike.
func (w *testWriter) findFolder(dir string) {
	name := filepath.Base(w.Origin.Script)
	far, _ := pathFrom(w.here, dir)
	first, second := "", strings.TrimSuffix(far, "/")+"/"
	if _, err := os.Stat(filepath.Join(w.here, name)); err == nil { // The current folder has a namesake.
		first, second = second, first
	}
	probe := "nexus.dir .. " + quote("/"+first+name)
	if filepath.IsAbs(first) {
		probe = quote(first + name)
	}
	w.comment("  ", "This file may be beside the script, or in the folder where it was exported.")
	if line := "  local dir = nexus.fs.exists(" + probe + ") and " + quote(first) + " or " + quote(second); len(line) <= pageWidth {
		w.WriteString(line + "\n")
		return
	}
	w.local("dir", second)
	w.printf("  if nexus.fs.exists(%s) then\n    dir = %s\n  end\n", probe, quote(first))
}

// pathFrom returns a path relative to a folder, unless the two are too far apart to be moved together.
func pathFrom(dir, path string) (_ string, near bool) {
	relative, err := filepath.Rel(dir, path)
	if err != nil || strings.HasPrefix(relative, "../../..") {
		return path, false
	}
	return relative, true
}

// standIns gives each secret its own mask for a value, so that it reads alike in the script and in the entries.
func (w *testWriter) standIns(entries []any) map[string]any {
	names, computed := w.sources.secretNames()
	if computed {
		for _, match := range regexp.MustCompile(`\[secret (\w+)\]`).FindAllStringSubmatch(flat(entries)+flat(w.Intent.Context), -1) {
			names = append(names, match[1])
		}
	}
	env := map[string]any{}
	for _, name := range names {
		env[name] = secret.Ref{Name: name}.Mask()
	}
	return env
}
