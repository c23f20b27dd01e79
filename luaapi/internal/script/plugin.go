package script

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/builtin"
	"github.com/nexus/nexus/luaapi/internal/config"
	"github.com/nexus/nexus/luaapi/internal/mcp"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/tool"
)

// errReported ends a plugin's file over a mistake that is already among the problems.
var errReported = errors.New("invalid options")

// plugin is a table whose file is running.
type plugin struct {
	*config.Table
	checked bool // The file has called nexus.options.
}

// report notes each mistake in a table's options, and lets the load go on.
func (s *Script) report(t *config.Table, err error) { t.Report(&s.loading.problems, err) }

// use is nexus.use.
func (s *Script) use(c *std.Call) (any, error) {
	if err := s.mustBeLoading("use"); err != nil {
		return nil, err
	}
	id := c.String(1)
	options, err := s.lib.Spec(c.L, c.L.Get(2))
	c.Check(2, err)
	values, ok := options.(map[string]any)
	if !ok && options != nil {
		c.Want(2, "a table of options")
	}
	file, _ := vm.Where(c.L)
	t := config.NewTable(id, s.where(c.L), s.files.FolderOf(file), values)
	if t.ID == config.AgentID {
		s.loading.agent.Override(t)
		return nil, nil
	}
	if first, used := s.loading.used[t.ID]; used {
		s.report(t, fmt.Errorf("it is already in use, at %s", first))
		return nil, nil
	}
	t.Override(s.loading.config.Table(t.ID))
	if err := s.useTable(c.L, t); err != nil {
		vm.Rethrow(c.L, err)
	}
	return nil, nil
}

// useConfigured turns on the plugins that the script has not.
func (s *Script) useConfigured(L *lua.LState) error {
	for _, id := range slices.Concat(s.loading.config.IDs(), builtin.Defaults()) {
		if _, used := s.loading.used[id]; !used && id != config.AgentID {
			t := &config.Table{ID: id}
			t.Override(s.loading.config.Table(id))
			if err := s.useTable(L, t); err != nil {
				return err
			}
		}
	}
	return nil
}

// useTable turns on the model role, the MCP server or the plugin that a table is for.
func (s *Script) useTable(L *lua.LState, t *config.Table) error {
	state := s.loading
	if state.used[t.ID] = t.Source; !t.TakeEnabled(&state.problems) {
		return nil
	}
	switch kind, name, _ := strings.Cut(t.ID, "."); {
	case kind == "model" && name != "":
		config.ApplyRole(s.Generation, t, &state.problems)
		state.roles = append(state.roles, t)
		state.references = append(state.references, config.Reference{Kind: "role", Name: name, Source: t.Source})
		return nil
	case kind == "mcp" && name != "":
		s.useServer(name, t)
		return nil
	}
	file, text, err := config.FindPlugin(s.files, t.ID)
	if err != nil {
		state.problems.Add(t.Source, "", err)
		return nil
	}
	return s.runPlugin(L, t, file, text)
}

// useServer applies a table mcp.NAME. The server is left alone until one of its tools is needed.
func (s *Script) useServer(name string, t *config.Table) {
	server, mistake := mcp.Parse(name, t.Values())
	s.report(t, mistake)
	server.Dir = t.Dir("command")
	list, release := s.options.Servers.Open(s.Generation, server)
	s.closers = append(s.closers, release)

	// Even a table with a mistake is a source, or else each use of its tools would be one more.
	s.report(t, s.AddSource(&registry.Source{Name: name, List: func(ctx context.Context) ([]*tool.Tool, error) {
		if mistake != nil {
			return nil, errReported
		}
		tools, err := list(ctx)
		for _, listed := range tools {
			listed.Source = t.Source
		}
		return tools, err
	}}, t.Source))
}

func (s *Script) usePlannerFile(L *lua.LState, path string) error {
	text, err := s.files.Read(path)
	if err != nil {
		return err
	}
	name, before := s.files.Name(path), len(s.Planners())
	if err := s.runPlugin(L, &config.Table{ID: name}, name, text); err != nil {
		return err
	}
	if len(s.Planners()) == before && len(s.loading.problems) == 0 {
		return fmt.Errorf("%s declares no planner; call nexus.planner in it", name)
	}
	return nil
}

func (s *Script) runPlugin(L *lua.LState, t *config.Table, name, text string) error {
	p, outer := &plugin{Table: t}, s.loading.plugin
	s.loading.plugin = p
	defer func() { s.loading.plugin = outer }()
	err := s.runSource(L, name, text, s.lib.Table(L, t.Values()))
	if errors.Is(err, errReported) {
		return nil
	}
	if err == nil && !p.checked && !strings.Contains(text, "...") {
		// The file cannot have seen its options, and a setting must not be ignored in silence.
		_, unknown := new(tool.Params).Check("option", t.Values())
		s.report(t, unknown)
	}
	return err
}

// searchBuiltIns is the last entry of package.loaders, so a script's own copy of a built-in's module takes its place.
func searchBuiltIns(L *lua.LState) int {
	name, text, found := config.BuiltInModule(L.CheckString(1))
	if !found {
		return 0
	}
	chunk, err := vm.Compile(L, name, text)
	if err != nil {
		vm.Raise(L, err)
	}
	L.Push(chunk)
	return 1
}

// pluginOptions is nexus.options: a plugin's options, checked and with their defaults.
func (s *Script) pluginOptions(c *std.Call) (any, error) {
	if err := s.mustBeLoading("options"); err != nil {
		return nil, err
	}
	schema, err := config.DecodeSchema(c.Object(1))
	c.Check(1, err)
	state := s.loading
	p := cmp.Or(state.plugin, &plugin{Table: &config.Table{ID: "nexus.options", Source: s.where(c.L)}})
	p.checked = true
	options, err := s.lib.Spec(c.L, c.L.Get(2))
	c.Check(2, err)
	given, _ := options.(map[string]any)
	values, references, err := schema.Check(p.Table, given, s.files)
	for _, ref := range references {
		if ref.Kind == "role" {
			state.wantedRoles = append(state.wantedRoles, ref.Name)
		} else {
			state.references = append(state.references, ref)
		}
	}
	if err != nil {
		s.report(p.Table, err)
		return nil, errReported
	}
	return values, nil
}
