package luaapi

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/builtin"
	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/planners"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/tool"
)

// alwaysOn are the plugins that need no table.
var alwaysOn = []string{"planner.rule", "gate.endless_loop"}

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

// errReported ends a plugin's file over a mistake that is already among the problems.
var errReported = errors.New("invalid options")

// plugin is an id with its options, from nexus.use and the configuration file.
type plugin struct {
	id      string
	source  string // Where it was turned on.
	options map[string]option
	checked bool // Its file has called nexus.options.
}

type option struct {
	value  any
	dir    string // Paths are relative to the file that names them.
	source func(key string) string
}

func (p *plugin) set(values map[string]any, dir string, source func(key string) string) {
	if p.options == nil {
		p.options = map[string]option{}
	}
	for key, v := range values {
		p.options[key] = option{v, dir, source}
	}
}

// override lays the options of other, which may be nil, over p's.
func (p *plugin) override(other *plugin) {
	if other != nil {
		p.set(nil, "", nil)
		maps.Copy(p.options, other.options)
		p.source = other.source
	}
}

func (p *plugin) values() map[string]any {
	values := make(map[string]any, len(p.options))
	for key, o := range p.options {
		values[key] = o.value
	}
	return values
}

// where returns the line that set an option, or else the one that turned the plugin on.
func (p *plugin) where(key string) string {
	if o, given := p.options[key]; given {
		return o.source(key)
	}
	return p.source
}

// report notes each mistake in a plugin's options at the line that made it.
func (s *Script) report(p *plugin, err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, err := range joined.Unwrap() {
			s.report(p, err)
		}
		return
	}
	source := p.source
	if mistake, ok := err.(interface{ Field() string }); ok {
		source = p.where(mistake.Field())
	}
	s.loading.problems.Add(source, p.id, err)
}

func (s *Script) use(c *std.Call) (any, error) {
	if err := s.mustBeLoading("use"); err != nil {
		return nil, err
	}
	p := &plugin{id: strings.TrimPrefix(c.String(1), "nexus."), source: s.where(c.L)}
	spec, err := s.lib.Spec(c.L, c.L.Get(2))
	c.Check(2, err)
	values, ok := spec.(map[string]any)
	if !ok && spec != nil {
		c.Want(2, "a table of options")
	}
	file, _ := vm.Where(c.L)
	source := p.source
	p.set(values, s.files.folderOf(file), func(string) string { return source })
	if p.id == agentID {
		s.loading.agent.override(p)
		return nil, nil
	}
	if first, used := s.loading.plugins[p.id]; used {
		s.report(p, fmt.Errorf("it is already in use, at %s", first))
		return nil, nil
	}
	p.override(s.loading.config.tables[p.id])
	if err := s.usePlugin(c.L, p); err != nil {
		vm.Rethrow(c.L, err)
	}
	return nil, nil
}

// useConfigured turns on the plugins that the script has not.
func (s *Script) useConfigured(L *lua.LState) error {
	config := s.loading.config
	for _, id := range slices.Concat(config.order, alwaysOn) {
		if _, used := s.loading.plugins[id]; !used && id != agentID {
			p := &plugin{id: id}
			p.override(config.tables[id])
			if err := s.usePlugin(L, p); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Script) usePlugin(L *lua.LState, p *plugin) error {
	s.loading.plugins[p.id] = p.source
	if o, given := p.options["enabled"]; given {
		if _, ok := o.value.(bool); !ok {
			s.report(p, decode.In("enabled", decode.Want("true or false", o.value)))
		}
		if delete(p.options, "enabled"); o.value != true {
			return nil
		}
	}
	switch kind, name, _ := strings.Cut(p.id, "."); {
	case kind == "model" && name != "":
		s.configureRole(p)
		return nil
	case kind == "mcp" && name != "":
		s.configureMCP(p)
		return nil
	}
	name, source, err := s.findPlugin(p.id)
	if err != nil {
		s.loading.problems.Add(p.source, "", err)
		return nil
	}
	return s.runPlugin(L, p, name, source)
}

func (s *Script) usePlannerFile(L *lua.LState, path string) error {
	source, err := s.files.read(path)
	if err != nil {
		return err
	}
	name, before := s.files.name(path), len(s.Planners())
	if err := s.runPlugin(L, &plugin{id: name}, name, source); err != nil {
		return err
	}
	if len(s.Planners()) == before && len(s.loading.problems) == 0 {
		return fmt.Errorf("%s declares no planner; call nexus.planner in it", name)
	}
	return nil
}

func (s *Script) runPlugin(L *lua.LState, p *plugin, name, source string) error {
	outer := s.loading.plugin
	s.loading.plugin = p
	defer func() { s.loading.plugin = outer }()
	err := s.runSource(L, name, source, s.lib.Table(L, p.values()))
	if errors.Is(err, errReported) {
		return nil
	}
	if err == nil && !p.checked && !strings.Contains(source, "...") {
		// The file cannot have seen its options, and a setting must not be ignored in silence.
		_, unknown := new(tool.Params).Check("option", p.values())
		s.report(p, unknown)
	}
	return err
}

// findPlugin returns the file of a plugin: the one in the script's folder, or else the built-in.
func (s *Script) findPlugin(id string) (name, source string, err error) {
	kind, base, _ := strings.Cut(id, ".")
	switch {
	case !slices.Contains(kinds, kind):
		return "", "", unknownKind(kind)
	case kind == "agent":
		return "", "", fmt.Errorf("unknown table %q (did you mean %q?)", id, agentID)
	case base == "" || strings.ContainsAny(base, `/\`) || strings.HasSuffix(base+".lua", TestSuffix):
		return "", "", fmt.Errorf("%q is not a plugin's id, such as \"planner.static\"", id)
	}
	folder, builtIns := folderOf(kind)
	name = filepath.Join(folder, base+".lua")
	if source, err = s.files.read(filepath.Join(s.files.dir, name)); !errors.Is(err, fs.ErrNotExist) {
		return name, source, err
	}
	if data, err := fs.ReadFile(builtIns, base+".lua"); err == nil {
		return builtIn + name, string(data), nil
	}
	var known []string
	for _, folder := range []fs.FS{os.DirFS(filepath.Join(s.files.dir, folder)), builtIns} {
		found, _ := fs.Glob(folder, "*.lua") // The pattern is well formed.
		for _, file := range slices.DeleteFunc(found, func(file string) bool { return strings.HasSuffix(file, TestSuffix) }) {
			known = append(known, strings.TrimSuffix(file, ".lua"))
		}
	}
	return "", "", fmt.Errorf("unknown %s %q%s: there is no %s, and no built-in of that name", kind, base, spell.Hint(base, slices.Values(known)), name)
}
