package convert

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/runtime/bus"
)

// awaited is the fields of a table that have yet to be worked out. It is kept in the place of the
// metatable's own metatable, as a lazy table's values are.
type awaited map[string]bus.Later

// await leaves some fields out of a table until they are used. To a script it is an ordinary table.
func (c *Converter) await(table *lua.LTable, fields awaited) {
	for key := range fields {
		table.RawSetString(key, lua.LNil) // The key keeps its place in the order of pairs.
	}
	meta := *c.later
	meta.Metatable, table.Metatable = &lua.LUserData{Value: fields, Metatable: lua.LNil}, &meta
}

func awaitedIn(v lua.LValue) awaited {
	table, _ := v.(*lua.LTable)
	if table == nil {
		return nil
	}
	fields, _ := hiddenIn(table).(awaited)
	return fields
}

// Untouched reports whether a table's field was left for later, and has been neither read nor set.
func (c *Converter) Untouched(table *lua.LTable, key string) bool {
	return awaitedIn(table)[key] != nil && table.RawGetString(key) == lua.LNil
}

func (c *Converter) openLater(L *lua.LState) {
	c.later = metatable(L, map[string]lua.LGFunction{
		"__index": func(L *lua.LState) int {
			table, key := L.CheckTable(1), lua.LVAsString(L.Get(2))
			c.workOut(L, table, key)
			return push(L, table.RawGet(L.Get(2)))
		},
		"__newindex": func(L *lua.LState) int {
			delete(awaitedIn(L.Get(1)), lua.LVAsString(L.Get(2)))
			L.RawSet(L.CheckTable(1), L.Get(2), L.Get(3))
			return 0
		},
	})
	for _, name := range []string{"rawget", "rawset", "getmetatable", "setmetatable"} {
		fn := L.GetGlobal(name).(*lua.LFunction)
		stock := fn.GFunction
		fn.GFunction = func(L *lua.LState) int {
			c.workOutAll(L, L.Get(1))
			return stock(L)
		}
	}
}

func (c *Converter) workOut(L *lua.LState, table *lua.LTable, key string) {
	fields := awaitedIn(table)
	if later := fields[key]; later != nil {
		table.RawSetString(key, c.toLua(L, later()))
		delete(fields, key)
	}
}

// workOutAll makes an ordinary table of v, if it awaits fields.
func (c *Converter) workOutAll(L *lua.LState, v lua.LValue) {
	if fields := awaitedIn(v); fields != nil {
		table := v.(*lua.LTable)
		for key := range fields {
			c.workOut(L, table, key)
		}
		table.Metatable = lua.LNil
	}
}
