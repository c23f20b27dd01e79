package script

import (
	"errors"
	"fmt"
	"strings"
	"unique"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/luaapi/internal/std"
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

// declaration is a call such as nexus.step(name, table).
type declaration struct {
	name   string
	source string
	table  any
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
		if d.table, err = s.lib.Spec(c.L, c.L.Get(2)); err == nil {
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
	line := source.Line(L)
	if p := s.loading.plugin; p != nil && p.Source != "" && strings.HasPrefix(line, source.BuiltIn) {
		return p.Source
	}
	return unique.Make(line).Value() // One line may declare thousands of steps.
}

func (s *Script) declareInputs(c *std.Call) error {
	if s.Inputs != nil {
		return errors.New("the script has already declared its inputs")
	}
	var err error
	s.Inputs, err = spec.DecodeParams(c.Object(1))
	return err
}

// declared is nexus.declared.
func (s *Script) declared(c *std.Call) (any, error) {
	_, unknown := s.Tool(c.String(1))
	return unknown == nil || s.Step(c.String(1)) != nil, nil
}
