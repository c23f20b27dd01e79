package luaapi

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/spell"
)

// declaring wraps a call that belongs at the top level. A mistake is noted and the load goes on,
// so that all of them are reported at once.
func (s *Script) declaring(verb string, declare func(c *std.Call) error) std.Func {
	return func(c *std.Call) (any, error) {
		if err := s.mustBeLoading(verb); err != nil {
			return nil, err
		}
		s.loading.problems.Add(s.where(c.L), "nexus."+verb, declare(c))
		return nil, nil
	}
}

// declaration is a call such as nexus.step(name, spec).
type declaration struct {
	name   string
	source string
	spec   any
}

// named is declaring for the calls that take a name and a table.
func (s *Script) named(verb string, declare func(declaration) error) std.Func {
	return func(c *std.Call) (any, error) {
		if err := s.mustBeLoading(verb); err != nil {
			return nil, err
		}
		if c.L.Get(1).Type() == lua.LTTable {
			return nil, fmt.Errorf(`nexus.%s takes a name first, and is called with a dot: nexus.%[1]s("name", { … })`, verb)
		}
		d := declaration{name: c.String(1), source: s.where(c.L)}
		var err error
		if d.spec, err = s.lib.Spec(c.L, c.L.Get(2)); err == nil {
			err = declare(d)
		} else {
			_ = declare(d) // Taking the name keeps its users from being reported too.
		}
		if err != nil {
			s.loading.problems.Add(d.source, fmt.Sprintf("%s %q", strings.ReplaceAll(verb, "_", " "), d.name), err)
		}
		return nil, nil
	}
}

func (s *Script) mustBeLoading(verb string) error {
	if s.loading == nil {
		return fmt.Errorf("nexus.%s declares, and the script has already loaded; call it at the top level", verb)
	}
	return nil
}

// where returns the line that is calling. For a built-in plugin, that is the line that turned it on.
func (s *Script) where(L *lua.LState) string {
	line := lineOf(L)
	if p := s.loading.plugin; p != nil && p.source != "" && strings.HasPrefix(line, builtIn) {
		return p.source
	}
	return line
}

// lineOf returns where a call was made, as FILE:LINE.
func lineOf(L *lua.LState) string {
	file, line := vm.Where(L)
	return file + ":" + strconv.Itoa(line)
}

func (s *Script) declareInputs(c *std.Call) error {
	if s.Inputs != nil {
		return errors.New("the script has already declared its inputs")
	}
	var spec paramsSpec
	err := spec.Decode(c.Object(1))
	s.Inputs = spec.Params
	return err
}

// declared is nexus.declared.
func (s *Script) declared(c *std.Call) (any, error) {
	_, unknown := s.Tool(c.String(1))
	return unknown == nil || s.Step(c.String(1)) != nil, nil
}

// hintAtUnknownFields makes a misspelt nexus.name, or a call of a module, an error that says so.
// A name that is nothing like any is nil, so that a script can test for what a later version adds.
func hintAtUnknownFields(L *lua.LState, path string, module *lua.LTable, raise func(*lua.LState, error)) {
	var names []string
	module.ForEach(func(key, field lua.LValue) {
		names = append(names, key.String())
		if inner, ok := field.(*lua.LTable); ok && inner.Metatable == lua.LNil {
			hintAtUnknownFields(L, path+"."+key.String(), inner, raise)
		}
	})
	module.Metatable = L.SetFuncs(L.CreateTable(0, 2), map[string]lua.LGFunction{
		"__index": func(L *lua.LState) int {
			name := L.Get(2).String()
			if hint := spell.Hint(name, slices.Values(names)); hint != "" {
				raise(L, fmt.Errorf("there is no %s.%s%s", path, name, hint))
			}
			return 0
		},
		"__call": func(L *lua.LState) int {
			raise(L, fmt.Errorf("%s is not a function; it has %s", path, strings.Join(slices.Sorted(slices.Values(names)), ", ")))
			return 0
		},
	})
}
