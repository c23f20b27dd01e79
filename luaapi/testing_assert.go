package luaapi

import (
	"context"
	"errors"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/compare"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
)

func (t *trial) equal(c *std.Call) (any, error) {
	if c.L.GetTop() < 2 {
		c.Want(2, "a value")
	}
	return nil, t.compare(c, compare.Equal)
}

func (t *trial) like(c *std.Call) (any, error) {
	if c.L.Get(2) == lua.LNil {
		c.Want(2, "a value")
	}
	return nil, t.compare(c, compare.Like)
}

func (t *trial) compare(c *std.Call, differ func(got, want any) string) error {
	why := "the values differ"
	if c.L.Get(3) != lua.LNil {
		why = c.String(3)
	}
	if diff := differ(c.Value(1), c.Value(2)); diff != "" {
		return t.unmet(c, fmt.Errorf("%s (- want, + got)\n%s", why, diff))
	}
	return nil
}

func (t *trial) raises(c *std.Call) (any, error) {
	fn, text := c.Func(1), ""
	if c.L.Get(2) != lua.LNil {
		text = c.String(2)
	}
	_, err := vm.Call(c.L, fn.LFunction)
	switch {
	case vm.Context(c.L).Err() != nil:
		return nil, context.Cause(vm.Context(c.L))
	case err == nil:
		return nil, t.unmet(c, errors.New("the function raised nothing"))
	case !strings.Contains(err.Error(), text):
		return nil, t.unmet(c, fmt.Errorf("want an error with %q, got: %s", text, err.Error()))
	}
	return nil, nil
}

// unmet returns the error of an assertion.
func (t *trial) unmet(c *std.Call, err error) error { return t.standing(c.L, c.Fail(err)) }

// standing returns an error of the test's own. In a replacement, the script would take that for the
// failure of a tool and might recover, so there it fails the test as well.
func (t *trial) standing(L *lua.LState, err error) error {
	if vm.Context(L).Value(replacing{}) != nil {
		_ = t.world.Fail(fmt.Errorf("%s: %w", lineOf(L), err))
	}
	return err
}
