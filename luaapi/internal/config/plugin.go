package config

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/nexus/nexus/luaapi/internal/builtin"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/planners"
	"github.com/nexus/nexus/runtime/spell"
)

// TestSuffix ends the name of a file of tests, which is never a plugin.
const TestSuffix = "_test.lua"

// folderOf returns where the plugins of a kind are in a script's folder, and the built-in ones.
func folderOf(kind string) (name string, builtIns fs.FS) {
	if name = kind + "s"; kind == "memory" {
		name = kind
	}
	if kind == "planner" {
		return name, planners.Files
	}
	builtIns, _ = fs.Sub(builtin.Files, name) // The name is valid.
	return name, builtIns
}

// BuiltInModule returns the name and the text of a module of a built-in planner, such as planners.converge.search.
func BuiltInModule(module string) (name, text string, found bool) {
	path := strings.ReplaceAll(module, ".", "/") + ".lua"
	within, ofPlanner := strings.CutPrefix(path, "planners/")
	if !ofPlanner || !strings.Contains(within, "/") {
		return "", "", false
	}
	data, err := fs.ReadFile(planners.Files, within)
	return source.BuiltIn + path, string(data), err == nil
}

// FindPlugin returns the name and the text of the file of a plugin:
// the one in the script's folder, or else the built-in.
func FindPlugin(files *source.Files, id string) (name, text string, err error) {
	kind, base, _ := strings.Cut(id, ".")
	switch {
	case !slices.Contains(kinds, kind):
		return "", "", unknownKind(kind)
	case kind == "agent":
		return "", "", fmt.Errorf("unknown table %q (did you mean %q?)", id, AgentID)
	case base == "" || strings.ContainsAny(base, `/\`) || strings.HasSuffix(base+".lua", TestSuffix):
		return "", "", fmt.Errorf("%q is not a plugin's id, such as \"planner.static\"", id)
	}
	folder, builtIns := folderOf(kind)
	name = filepath.Join(folder, base+".lua")
	if path, text, err := files.Find(files.Dir(), name); !source.IsMissing(err) {
		return files.Name(path), text, err
	}
	if data, err := fs.ReadFile(builtIns, base+".lua"); err == nil {
		return source.BuiltIn + name, string(data), nil
	}
	var known []string
	var folders []fs.FS
	for _, dir := range files.Dirs() {
		folders = append(folders, os.DirFS(filepath.Join(dir, folder)))
	}
	for _, folder := range append(folders, builtIns) {
		found, _ := fs.Glob(folder, "*.lua") // The pattern is well formed.
		for _, file := range slices.DeleteFunc(found, func(file string) bool { return strings.HasSuffix(file, TestSuffix) }) {
			known = append(known, strings.TrimSuffix(file, ".lua"))
		}
	}
	return "", "", fmt.Errorf("unknown %s %q%s: there is no %s, and no built-in of that name", kind, base, spell.Hint(base, slices.Values(known)), name)
}
