package lint

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/registry"
)

// PathAsModule points out a module's name that is written as a path, if require will not look where that path leads.
func PathAsModule(L *lua.LState, files *source.Files, place, module string) (warning registry.Problem, found bool) {
	path := asPath(module)
	if path == "" {
		return warning, false
	}
	meant, tried := source.Within(files.FolderAt(place), path), vm.ModuleFiles(L, module)
	if len(tried) == 0 || slices.Contains(tried, meant+".lua") {
		return warning, false
	}
	return warnAt(place, "require(%q) looks for %s, since it takes a module's name and not a path; to load %s.lua, %s",
		module, files.Name(tried[0]), path, howToRequire(files.Dir(), meant, filepath.IsAbs(path))), true
}

// asPath returns the path, less .lua, that a module's name seems to be, or "" for an ordinary name.
func asPath(module string) string {
	dir, name := filepath.Split(strings.TrimSuffix(strings.ReplaceAll(module, `\`, "/"), ".lua"))
	if rest, up := strings.CutPrefix(name, ".."); up { // As in Python.
		dir, name = dir+"../", rest
	}
	if !filepath.IsAbs(dir) && !strings.HasPrefix(dir, "./") && !slices.Contains(strings.Split(dir, "/"), "..") {
		return ""
	}
	return dir + strings.ReplaceAll(name, ".", "/")
}

// howToRequire says how a script in dir loads the module whose file, less its ending, is at path.
func howToRequire(dir, path string, absolute bool) string {
	relative, _ := filepath.Rel(dir, path) // Both are absolute.
	if filepath.IsLocal(relative) && !strings.Contains(relative, ".") {
		return fmt.Sprintf("write require(%q)", strings.ReplaceAll(relative, "/", "."))
	}
	entry := fmt.Sprintf("nexus.dir .. %q", "/"+filepath.Join(filepath.Dir(relative), "?.lua;"))
	if absolute && !filepath.IsLocal(relative) {
		entry = fmt.Sprintf("%q", filepath.Join(filepath.Dir(path), "?.lua;"))
	}
	return fmt.Sprintf("set package.path = %s .. package.path, and then write require(%q)", entry, filepath.Base(path))
}
