package luatest

import (
	"errors"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/drill"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
)

// declare runs the top level of the test's file.
func (t *test) declare(L *lua.LState) error {
	t.host.Bind(L)
	L.SetField(L.GetField(L.GetGlobal("package"), "loaded"), "nexus.test", t.module(L))
	defer func() { t.declared = true }()
	return t.host.RunFile(L, t.file)
}

// declared is a test as its file has declared it.
type declared struct {
	body  convert.Function
	drill *drill.Options // Nil for a plain test.
}

func (t *test) add(c *std.Call, name string, d declared) error {
	switch _, taken := t.bodies[name]; {
	case t.declared:
		return c.Fail(errors.New("a test cannot be declared within another"))
	case strings.TrimSpace(name) == "":
		c.Want(1, "a name")
	case taken:
		return c.Fail(fmt.Errorf("the name %q is taken", name))
	}
	t.names, t.bodies[name] = append(t.names, name), d
	return nil
}

// module returns the table test, a call of which declares a plain test.
func (t *test) module(L *lua.LState) *lua.LTable {
	module := t.lib.Set(L, L.NewTable(), "test", map[string]std.Func{"drill": t.declareDrill})
	std.HintAtUnknownFields(L, "test", module, vm.Raise)
	L.SetField(module.Metatable, "__call", t.lib.Function(L, "test", func(c *std.Call) (any, error) {
		c.L.Remove(1)
		return nil, t.add(c, c.String(1), declared{body: c.Func(2)})
	}))
	return module
}
