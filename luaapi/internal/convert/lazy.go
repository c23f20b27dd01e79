package convert

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/runtime/tool"
)

// Lazy returns a table that copies each of its values when it is first read, so that a step
// pays only for the part of a context that it uses.
func (c *Converter) Lazy(values tool.Values) *lua.LTable {
	// Every call of a tool makes one, so it is a single allocation. Its metatable shares the fields
	// of c.lazy, which no script can reach, and carries the values in the place of a metatable.
	lazy := &struct {
		table, meta lua.LTable
		source      lua.LUserData
	}{meta: *c.lazy, source: lua.LUserData{Value: values, Metatable: lua.LNil}}
	lazy.table.Metatable, lazy.meta.Metatable = &lazy.meta, &lazy.source
	return &lazy.table
}

// Unread reports whether v is a lazy table that the script cannot have changed.
func (c *Converter) Unread(v lua.LValue) bool {
	table, ok := v.(*lua.LTable)
	if !ok || c.sourceOf(table) == nil {
		return false
	}
	key, _ := table.Next(lua.LNil)
	return key == lua.LNil
}

func (c *Converter) openLazy(L *lua.LState) {
	c.lazy = metatable(L, map[string]lua.LGFunction{"__index": func(L *lua.LState) int {
		table := L.CheckTable(1)
		key, named := L.Get(2).(lua.LString)
		if values := c.sourceOf(table); named && values != nil {
			if v, ok := values.Get(string(key)); ok {
				copied := c.toLua(L, v)
				if copied.Type() == lua.LTTable { // The script may change it, and read it again.
					table.RawSetString(string(key), copied)
				}
				return push(L, copied)
			}
		}
		return 0
	}})
	c.lazy.RawSetString("__metatable", lua.LFalse)
	for _, name := range []string{"pairs", "next"} {
		iterate := L.GetGlobal(name).(*lua.LFunction)
		stock := iterate.GFunction
		iterate.GFunction = func(L *lua.LState) int {
			c.Fill(L, L.CheckTable(1))
			return stock(L)
		}
	}
}

func (c *Converter) sourceOf(table *lua.LTable) tool.Values {
	values, _ := hiddenIn(table).(tool.Values)
	return values
}

func hiddenIn(table *lua.LTable) any {
	if meta, ok := table.Metatable.(*lua.LTable); ok {
		if source, ok := meta.Metatable.(*lua.LUserData); ok {
			return source.Value
		}
	}
	return nil
}

// Fill makes an ordinary table of a lazy one.
func (c *Converter) Fill(L *lua.LState, table *lua.LTable) {
	c.workOutAll(L, table)
	values := c.sourceOf(table)
	if values == nil {
		return
	}
	for _, key := range values.Keys() {
		if v, ok := values.Get(key); ok && table.RawGetString(key) == lua.LNil {
			table.RawSetString(key, c.toLua(L, v))
		}
	}
	table.Metatable = lua.LNil
}
