package luatest

import (
	"context"
	"errors"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/compare"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
)

func (t *test) equal(c *std.Call) (any, error) {
	if c.L.GetTop() < 2 {
		c.Want(2, "a value")
	}
	return nil, t.compare(c, compare.Equal)
}

func (t *test) like(c *std.Call) (any, error) {
	if c.L.Get(2) == lua.LNil {
		c.Want(2, "a value")
	}
	return nil, t.compare(c, likeWithCause)
}

// likeWithCause adds why a run has failed, which a comparison of its status alone would hide.
func likeWithCause(got, want any) string {
	diff := compare.Like(got, want)
	result, _ := got.(map[string]any)
	wanted, _ := want.(map[string]any)
	if cause, _ := result["error"].(string); diff != "" && cause != "" && result["run"] != nil && wanted["error"] == nil {
		return strings.TrimSuffix(diff, "\n") + "\nthe run's error: " + cause
	}
	return diff
}

func (t *test) compare(c *std.Call, differ func(got, want any) string) error {
	t.asserted.Store(true)
	why := "the values differ"
	if c.L.Get(3) != lua.LNil {
		why = c.String(3)
	}
	if diff := differ(c.Value(1), c.Value(2)); diff != "" {
		return t.assertionFailed(c, fmt.Errorf("%s (- want, + got)\n%s", why, diff))
	}
	return nil
}

func (t *test) raises(c *std.Call) (any, error) {
	t.asserted.Store(true)
	fn, text := c.Func(1), ""
	if c.L.Get(2) != lua.LNil {
		text = c.String(2)
	}
	_, err := vm.Call(c.L, fn.LFunction)
	switch {
	case vm.Context(c.L).Err() != nil:
		return nil, context.Cause(vm.Context(c.L))
	case err == nil:
		return nil, t.assertionFailed(c, errors.New("the function raised nothing"))
	case !strings.Contains(err.Error(), text):
		return nil, t.assertionFailed(c, fmt.Errorf("want an error with %q, got: %s", text, err.Error()))
	}
	return nil, nil
}

func (t *test) assertionFailed(c *std.Call, err error) error { return t.failTest(c.L, c.Fail(err)) }

// failTest returns a mistake of the test's own. In a replacement, the script would take that for the
// failure of a tool and might recover, so there it fails the test as well.
func (t *test) failTest(L *lua.LState, err error) error {
	if vm.Context(L).Value(inReplacement{}) != nil {
		_ = t.world.Fail(fmt.Errorf("%s: %w", source.Line(L), err))
	}
	return err
}
