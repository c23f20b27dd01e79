package luatest

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/value"
)

// functions are the members of the table t.
func (t *test) functions() map[string]std.Func {
	return map[string]std.Func{
		// These load and run the script.
		"load":    t.load,
		"plan":    t.plan,
		"run":     t.run,
		"emit":    t.emit,
		"webhook": t.webhook,

		// These arrange its world.
		"tool":    t.tool,
		"command": t.command,
		"http":    t.http,
		"allow":   t.allow,
		"model":   t.model,
		"approve": t.approve,
		"reply":   t.reply,
		"signal":  t.signal,
		"lock":    t.lock,
		"replay":  t.replay,

		// These say what has happened, and check it.
		"calls":   t.calls,
		"events":  t.events,
		"signals": t.signals,
		"equal":   t.equal,
		"like":    t.like,
		"raises":  t.raises,
	}
}

// bind makes the table t.
func (t *test) bind(L *lua.LState) *lua.LTable {
	table, funcs := L.NewTable(), t.functions()
	for name, fn := range funcs {
		funcs[name] = func(c *std.Call) (any, error) {
			if c.L.Get(1) == table {
				return nil, t.failTest(c.L, fmt.Errorf("write t.%s(…) with a dot, not t:%[1]s(…)", name))
			}
			return fn(c)
		}
	}
	t.lib.Set(L, table, "t", funcs)
	std.HintAtUnknownFields(L, "t", table, func(L *lua.LState, err error) { vm.Raise(L, t.failTest(L, err)) })
	// It gets no hint, since a test may keep a field of its own in t.fault.
	table.RawSetString("faults", t.lib.ToLua(L, append([]any{}, value.Strings(t.faults)...)))
	return table
}
