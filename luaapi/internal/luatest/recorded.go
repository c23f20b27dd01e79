package luatest

import (
	"context"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/runtime/spell"
)

func (t *test) events(c *std.Call) (any, error) { return t.record.Events(globArg(c)), nil }

// calls refuses a name that is no tool's, or else a misspelling would prove that nothing was called.
func (t *test) calls(c *std.Call) (any, error) {
	glob := globArg(c)
	calls := t.record.Calls(glob)
	if len(calls) > 0 || t.subject.script == nil || glob == "sh" || spell.HasWildcard(glob) {
		return calls, nil
	}
	return calls, c.Fail(c.Wait(func(ctx context.Context) error { return t.findTool(ctx, glob) }))
}

func globArg(c *std.Call) string {
	if c.L.Get(1) == lua.LNil {
		return "*"
	}
	return c.String(1)
}
