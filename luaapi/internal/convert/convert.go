// Package convert copies values between Go and Lua.
package convert

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/value"
)

// Converter belongs to one Lua state, and is used under its lock.
type Converter struct {
	// Null is nexus.null.
	Null *lua.LUserData

	list   *lua.LTable // The metatable that marks a list, so that an empty one is not an object.
	bigInt *lua.LTable
	opaque *lua.LTable
	lazy   *lua.LTable
	later  *lua.LTable
}

// New returns the converter of a state, and teaches its pairs and next about lazy tables.
func New(L *lua.LState) *Converter {
	c := &Converter{list: L.CreateTable(0, 0), bigInt: bigIntMetatable(L), opaque: opaqueMetatable(L)}
	c.Null = &lua.LUserData{Value: value.Null, Metatable: metatable(L, map[string]lua.LGFunction{
		"__tostring": func(L *lua.LState) int { return push(L, lua.LString("null")) },
	})}
	c.openLazy(L)
	c.openLater(L)
	return c
}

// ToLua copies a value into Lua. Nil becomes nil, but nexus.null inside a list or an object.
// A Lua value passes as it is, and any other Go value becomes opaque userdata.
func (c *Converter) ToLua(L *lua.LState, v any) lua.LValue {
	if v == nil {
		return lua.LNil
	}
	return c.toLua(L, v)
}

func (c *Converter) toLua(L *lua.LState, v any) lua.LValue {
	switch v := v.(type) {
	case bool:
		return lua.LBool(v)
	case float64:
		return lua.LNumber(v)
	case string:
		return lua.LString(v)
	case value.BigInt:
		return &lua.LUserData{Value: v, Metatable: c.bigInt}
	case []any:
		list := c.List(L.CreateTable(len(v), 0))
		for i, item := range v {
			list.RawSetInt(i+1, c.toLua(L, item))
		}
		return list
	case map[string]any:
		return c.Table(L, v)
	case Function:
		return v.LFunction
	case lua.LValue:
		return v
	}
	if v == nil || v == value.Null {
		return c.Null
	}
	return &lua.LUserData{Value: v, Metatable: c.opaque}
}

// Table copies an object into Lua. Its keys go in sorted, which is how pairs will give them.
// A field that is [bus.Later] is copied only when it is used.
func (c *Converter) Table(L *lua.LState, object map[string]any) *lua.LTable {
	table := L.CreateTable(0, len(object))
	keys := slices.AppendSeq(make([]string, 0, 8), maps.Keys(object))
	slices.Sort(keys)
	var left map[string]bus.Later
	for _, key := range keys {
		v := object[key]
		if later, ok := v.(bus.Later); ok {
			if left == nil {
				left = map[string]bus.Later{}
			}
			left[key], v = later, true
		}
		table.RawSetString(key, c.toLua(L, v))
	}
	if left != nil {
		c.await(table, left)
	}
	return table
}

// List marks a table as a list.
func (c *Converter) List(table *lua.LTable) *lua.LTable {
	table.Metatable = c.list
	return table
}

// MayBeList reports whether marking a table as a list would lose nothing.
func (c *Converter) MayBeList(table *lua.LTable) bool {
	key, _ := table.Next(lua.LNil)
	return key.Type() != lua.LTString && (table.Metatable == lua.LNil || table.Metatable == c.list)
}

// Truthy is Lua's truth, but for nexus.null, which is false.
func (c *Converter) Truthy(v lua.LValue) bool { return lua.LVAsBool(v) && v != c.Null }

// ToGo copies plain data out of Lua. Both nil and nexus.null become nil.
func (c *Converter) ToGo(L *lua.LState, v lua.LValue) (any, error) {
	r := reader{Converter: c, L: L, room: value.MaxSize}
	return r.read(v)
}

// Output is ToGo for what a tool returns, where nexus.null is not the same as nothing.
func (c *Converter) Output(L *lua.LState, v lua.LValue) (any, error) {
	if v == c.Null {
		return value.Null, nil
	}
	return c.ToGo(L, v)
}

// Spec is ToGo for a declaration, which may also hold functions and opaque values.
func (c *Converter) Spec(L *lua.LState, v lua.LValue) (any, error) {
	r := reader{Converter: c, L: L, room: value.MaxSize, spec: true}
	return r.read(v)
}

// Text returns v for people to read: a table as JSON if it can be, anything else as tostring gives it.
func (c *Converter) Text(L *lua.LState, v lua.LValue) string {
	if v.Type() == lua.LTTable && L.GetMetaField(v, "__tostring") == lua.LNil {
		if data, err := c.ToGo(L, v); err == nil {
			return value.Text(data)
		}
	}
	return vm.ToString(L, v)
}

// Function is a Lua function in a declaration.
type Function struct{ *lua.LFunction }

// Describe names it in messages.
func (Function) Describe() string { return "a function" }

// Takes reports whether the function can see its nth argument, so that it is worth building.
func (f Function) Takes(n int) bool {
	return f.IsG || f.Proto.IsVarArg != 0 || int(f.Proto.NumParameters) >= n
}

func metatable(L *lua.LState, methods map[string]lua.LGFunction) *lua.LTable {
	return L.SetFuncs(L.CreateTable(0, len(methods)), methods)
}

func push(L *lua.LState, v lua.LValue) int {
	L.Push(v)
	return 1
}

func opaqueMetatable(L *lua.LState) *lua.LTable {
	describe := func(L *lua.LState) string {
		if data, ok := L.Get(1).(*lua.LUserData); ok {
			return value.Describe(data.Value)
		}
		return value.Describe(L.CheckUserData(2).Value)
	}
	refuse := func(advice string) lua.LGFunction {
		return func(L *lua.LState) int {
			vm.Raise(L, errors.New(describe(L)+" has no value until its step starts; "+advice))
			return 0
		}
	}
	return metatable(L, map[string]lua.LGFunction{
		"__tostring": func(L *lua.LState) int { return push(L, lua.LString(fmt.Sprintf("<%s>", describe(L)))) },
		"__concat":   refuse(`to build a string, use nexus.text("… ${path} …")`),
		"__index":    refuse(`to reach a field, extend the path, as in nexus.from("order.total")`),
	})
}
