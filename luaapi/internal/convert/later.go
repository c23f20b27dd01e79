package convert

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/bus"
)

// awaited is the fields of a table that have yet to be worked out. It is kept in the place of the
// metatable's own metatable, as a lazy table's values are.
type awaited struct {
	fields   map[string]bus.Later
	unlisted map[string]func() lua.LValue
}

// await leaves some fields out of a table until they are used. To a script it is an ordinary table.
func (c *Converter) await(table *lua.LTable, fields map[string]bus.Later) {
	for key := range fields {
		table.RawSetString(key, lua.LNil) // The key keeps its place in the order of pairs.
	}
	meta := *c.later
	meta.Metatable, table.Metatable = &lua.LUserData{Value: &awaited{fields: fields}, Metatable: lua.LNil}, &meta
}

// Unlisted gives a table a field that is found only by its name: pairs and copies leave it out, so
// scripts that write out the whole table see no change. It is worked out once, when it is first read.
func (c *Converter) Unlisted(table *lua.LTable, key string, get func() lua.LValue) {
	if table.Metatable == lua.LNil {
		c.await(table, nil)
	}
	left := hiddenIn(table).(*awaited)
	if left.unlisted == nil {
		left.unlisted = map[string]func() lua.LValue{}
	}
	left.unlisted[key] = func() lua.LValue {
		v := get()
		left.unlisted[key] = func() lua.LValue { return v }
		return v
	}
}

func awaitedIn(v lua.LValue) awaited {
	if table, ok := v.(*lua.LTable); ok {
		if left, ok := hiddenIn(table).(*awaited); ok {
			return *left
		}
	}
	return awaited{}
}

// Untouched reports whether a table's field was left for later, and has been neither read nor set.
func (c *Converter) Untouched(table *lua.LTable, key string) bool {
	return awaitedIn(table).fields[key] != nil && table.RawGetString(key) == lua.LNil
}

func (c *Converter) openLater(L *lua.LState) {
	c.later = metatable(L, map[string]lua.LGFunction{
		"__index": func(L *lua.LState) int {
			table, key := L.CheckTable(1), lua.LVAsString(L.Get(2))
			if get := awaitedIn(table).unlisted[key]; get != nil {
				return push(L, get())
			}
			c.workOut(L, table, key)
			return push(L, vm.RawGet(table, L.Get(2)))
		},
		"__newindex": func(L *lua.LState) int {
			left, key := awaitedIn(L.Get(1)), lua.LVAsString(L.Get(2))
			delete(left.fields, key)
			delete(left.unlisted, key)
			vm.RawSet(L, L.CheckTable(1), L.Get(2), L.Get(3))
			return 0
		},
	})
	for _, name := range []string{"rawget", "rawset", "getmetatable", "setmetatable"} {
		fn := L.GetGlobal(name).(*lua.LFunction)
		stock := fn.GFunction
		fn.GFunction = func(L *lua.LState) int {
			c.workOutAll(L, L.Get(1))
			switch unlisted := awaitedIn(L.Get(1)).unlisted; {
			case unlisted != nil && name == "getmetatable":
				return push(L, lua.LNil)
			case unlisted != nil && name == "setmetatable": // They would go with the old one.
				for _, key := range slices.Sorted(maps.Keys(unlisted)) {
					L.CheckTable(1).RawSetString(key, unlisted[key]())
				}
			}
			return stock(L)
		}
	}
}

func (c *Converter) workOut(L *lua.LState, table *lua.LTable, key string) {
	fields := awaitedIn(table).fields
	if later := fields[key]; later != nil {
		table.RawSetString(key, c.toLua(L, later()))
		delete(fields, key)
	}
}

// workOutAll makes an ordinary table of v, if it awaits fields, but for those that are unlisted.
func (c *Converter) workOutAll(L *lua.LState, v lua.LValue) {
	if left := awaitedIn(v); left.fields != nil {
		table := v.(*lua.LTable)
		for key := range left.fields {
			c.workOut(L, table, key)
		}
		if left.unlisted == nil {
			table.Metatable = lua.LNil
		}
	}
}
