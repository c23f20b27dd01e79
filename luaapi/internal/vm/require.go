package vm

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"syscall"

	lua "github.com/yuin/gopher-lua"
)

const separator = string(filepath.Separator)

// modules implements require.
type modules struct {
	vm      *VM
	dir     string      // ends in a separator
	library *lua.LTable // the package table
	loaded  *lua.LTable
	loading map[string]loading
}

// loading marks a module whose top level is running, and may be waiting.
type loading struct {
	by   *call
	done chan struct{}
}

func (vm *VM) openRequire(L *lua.LState) {
	library := L.GetGlobal(lua.LoadLibName).(*lua.LTable)
	m := &modules{
		vm:      vm,
		dir:     strings.TrimSuffix(filepath.Clean(vm.options.Dir), separator) + separator,
		library: library,
		loaded:  library.RawGetString("loaded").(*lua.LTable),
		loading: map[string]loading{},
	}
	library.RawSetString("path", lua.LString(m.dir+"?.lua;"+m.dir+"?"+separator+"init.lua"))
	library.RawGetString("loaders").(*lua.LTable).RawSetInt(2, L.NewFunction(m.searchFiles))
	L.Register("require", m.require)
	vm.modules = m
}

func (m *modules) require(L *lua.LState) int {
	name := L.CheckString(1)
	if lua.LVIsFalse(m.loaded.RawGetString(name)) {
		m.awaitOthers(L, name)
	}
	if lua.LVIsFalse(m.loaded.RawGetString(name)) {
		m.load(L, name)
	}
	L.Push(m.loaded.RawGetString(name))
	return 1
}

// awaitOthers returns once no call is loading the module, so that its top level runs only once.
func (m *modules) awaitOthers(L *lua.LState, name string) {
	t := threadOf(L)
	for other, busy := m.loading[name]; busy; other, busy = m.loading[name] {
		if other.by == t.call {
			Raise(L, fmt.Errorf("module '%s' requires itself, directly or through others", name))
		}
		await(L, other.done)
	}
}

// load leaves no trace of a failure: a call that timed out must not spoil the module for the next.
func (m *modules) load(L *lua.LState, name string) {
	done := make(chan struct{})
	m.loading[name] = loading{by: threadOf(L).call, done: done}
	defer close(done)
	defer delete(m.loading, name)

	value := callForValue(L, m.find(L, name), lua.LString(name))
	if value != lua.LNil {
		m.loaded.RawSetString(name, value)
	} else if m.loaded.RawGetString(name) == lua.LNil {
		m.loaded.RawSetString(name, lua.LTrue)
	}
}

func (m *modules) find(L *lua.LState, name string) lua.LValue {
	loaders, ok := m.library.RawGetString("loaders").(*lua.LTable)
	if !ok {
		Raise(L, errors.New("package.loaders must be a table"))
	}
	var tried strings.Builder
	for i := 1; i <= loaders.Len(); i++ {
		switch found := callForValue(L, loaders.RawGetInt(i), lua.LString(name)).(type) {
		case *lua.LFunction:
			return found
		case lua.LString:
			tried.WriteString("\n\t" + strings.TrimSpace(string(found)))
		}
	}
	if bare, cut := strings.CutSuffix(name, ".lua"); cut {
		tried.WriteString("\n\ta module's name has no .lua: try '" + bare + "'")
	} else if name == "nexus.test" {
		tried.WriteString("\n\tonly a file of tests has it: run this one with nexus test")
	}
	Raise(L, fmt.Errorf("module '%s' not found:%s", name, tried.String()))
	return nil
}

// searchFiles is the entry of package.loaders that follows package.path.
func (m *modules) searchFiles(L *lua.LState) int {
	templates, ok := m.library.RawGetString("path").(lua.LString)
	if !ok {
		Raise(L, errors.New("package.path must be a string"))
	}
	name := L.CheckString(1)
	if searching := m.vm.options.Searching; searching != nil {
		searching(L, name)
	}
	var tried strings.Builder
	for _, path := range m.candidates(string(templates), name) {
		chunk, err := m.vm.compileFile(L, path)
		if err == nil {
			L.Push(chunk)
			return 1
		}
		if !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) {
			raiseLoadError(L, err)
		}
		tried.WriteString("\n\tno file '" + m.vm.options.ChunkName(path) + "'")
	}
	L.Push(lua.LString(tried.String()))
	return 1
}

// ModuleFiles returns the files in which require would now look for a module, in order.
func ModuleFiles(L *lua.LState, name string) []string {
	m := threadOf(L).vm.modules
	return m.candidates(lua.LVAsString(m.library.RawGetString("path")), name)
}

// candidates expands a search path. Where a template starts with the VM's own
// directory, a ? or ; in that part is only a character of its name.
func (m *modules) candidates(templates, name string) []string {
	name = strings.ReplaceAll(name, ".", separator)
	var paths, later []string
	for templates != "" {
		var dir, template string
		if rest, ok := strings.CutPrefix(templates, m.dir); ok {
			dir, templates = m.dir, rest
		}
		if template, templates, _ = strings.Cut(templates, ";"); template != "" {
			paths = append(paths, filepath.Clean(dir+strings.ReplaceAll(template, "?", name)))
		}
		if template != "" && dir != "" {
			for _, other := range m.vm.options.OtherDirs {
				later = append(later, filepath.Join(other, strings.ReplaceAll(template, "?", name)))
			}
		}
	}
	return append(paths, later...)
}
