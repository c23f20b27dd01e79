package convert

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/runtime/tool"
)

// Lazy returns a table that copies each of its values when it is first read, so that a step
// pays only for the part of a context that it uses.
func (c *Converter) Lazy(L *lua.LState, values tool.Values) *lua.LTable {
	meta := L.CreateTable(1, 1)
	meta.RawSetInt(1, &lua.LUserData{Value: values, Metatable: lua.LNil})
	meta.RawSetString("__index", c.lazy)
	table := L.CreateTable(0, 0)
	table.Metatable = meta
	return table
}

// Unread reports whether v is a lazy table that has been neither read nor written.
func (c *Converter) Unread(v lua.LValue) bool {
	table, ok := v.(*lua.LTable)
	if !ok || c.sourceOf(table) == nil {
		return false
	}
	key, _ := table.Next(lua.LNil)
	return key == lua.LNil
}

func (c *Converter) openLazy(L *lua.LState) {
	c.lazy = L.NewFunction(func(L *lua.LState) int {
		table := L.CheckTable(1)
		key, named := L.Get(2).(lua.LString)
		if values := c.sourceOf(table); named && values != nil {
			c.fetch(L, table, values, string(key))
		}
		return push(L, table.RawGet(L.Get(2)))
	})
	for _, name := range []string{"pairs", "next"} {
		iterate := L.GetGlobal(name).(*lua.LFunction)
		stock := iterate.GFunction
		iterate.GFunction = func(L *lua.LState) int {
			c.fill(L, L.CheckTable(1))
			return stock(L)
		}
	}
}

func (c *Converter) sourceOf(table *lua.LTable) tool.Values {
	if meta, ok := table.Metatable.(*lua.LTable); ok && meta != c.list {
		if source, ok := meta.RawGetInt(1).(*lua.LUserData); ok {
			values, _ := source.Value.(tool.Values)
			return values
		}
	}
	return nil
}

func (c *Converter) fetch(L *lua.LState, table *lua.LTable, values tool.Values, key string) {
	if v, ok := values.Get(key); ok {
		table.RawSetString(key, c.toLua(L, v))
	}
}

// fill makes an ordinary table of a lazy one.
func (c *Converter) fill(L *lua.LState, table *lua.LTable) {
	values := c.sourceOf(table)
	if values == nil {
		return
	}
	for _, key := range values.Keys() {
		if table.RawGetString(key) == lua.LNil {
			c.fetch(L, table, values, key)
		}
	}
	table.Metatable = lua.LNil
}
