package vm

import (
	"runtime"
	"runtime/metrics"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func openBase(L *lua.LState) {
	L.SetFuncs(L.G.Global, map[string]lua.LGFunction{
		"assert":         baseAssert,
		"collectgarbage": baseCollectGarbage,
		"getmetatable":   func(L *lua.LState) int { return returnValue(L, L.GetMetatable(checkAny(L, 1))) },
		"ipairs":         iteration(L.NewFunction(nextItem), lua.LNumber(0)),
		"next":           baseNext,
		"pairs":          iteration(L.NewFunction(nextField), lua.LNil),
		"rawget":         func(L *lua.LState) int { return returnValue(L, RawGet(checkTable(L, 1), checkAny(L, 2))) },
		"rawset":         baseRawSet,
		"select":         baseSelect,
		"setmetatable":   baseSetMetatable,
		"tonumber":       baseToNumber,
		"tostring":       func(L *lua.LState) int { return returnValue(L, toString(L, checkAny(L, 1))) },
		"unpack":         baseUnpack,
	})
}

func baseAssert(L *lua.LState) int {
	if lua.LVIsFalse(checkAny(L, 1)) {
		fail(L, "%s", optString(L, 2, "assertion failed!"))
	}
	return L.GetTop()
}

// baseCollectGarbage answers for the whole process, whose collector no script may tune.
func baseCollectGarbage(L *lua.LState) int {
	switch option := optString(L, 1, "collect"); option {
	case "count":
		heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		metrics.Read(heap)
		return returnValue(L, lua.LNumber(heap[0].Value.Uint64())/1024)
	case "step":
		return returnValue(L, lua.LTrue)
	case "collect":
		runtime.GC()
	case "stop", "restart", "setpause", "setstepmul":
	default:
		argError(L, 1, "invalid option '"+option+"'")
	}
	return returnValue(L, lua.LNumber(0))
}

func iteration(step *lua.LFunction, start lua.LValue) lua.LGFunction {
	return func(L *lua.LState) int { return pushAll(L, []lua.LValue{step, checkTable(L, 1), start}) }
}

func nextItem(L *lua.LState) int {
	position := checkInt(L, 2) + 1
	item := itemAt(checkTable(L, 1), position)
	if item == lua.LNil {
		return 0
	}
	return pushAll(L, []lua.LValue{lua.LNumber(position), item})
}

func nextField(L *lua.LState) int {
	key, value := next(checkTable(L, 1), L.Get(2))
	if key == lua.LNil {
		return returnValue(L, lua.LNil)
	}
	return pushAll(L, []lua.LValue{key, value})
}

func baseNext(L *lua.LState) int {
	if table, key := checkTable(L, 1), L.Get(2); key != lua.LNil && !hasHeld(table, key) {
		fail(L, "invalid key to 'next'")
	}
	return nextField(L)
}

func baseRawSet(L *lua.LState) int {
	RawSet(L, checkTable(L, 1), checkAny(L, 2), checkAny(L, 3))
	return returnValue(L, L.Get(1))
}

func baseSelect(L *lua.LState) int {
	count := L.GetTop() - 1
	if text, ok := L.Get(1).(lua.LString); ok && strings.HasPrefix(string(text), "#") {
		return returnValue(L, lua.LNumber(count))
	}
	first := checkInt(L, 1)
	if first < 0 {
		first += count + 1
	}
	if first < 1 {
		argError(L, 1, "index out of range")
	}
	return max(count-first+1, 0)
}

func baseSetMetatable(L *lua.LState) int {
	table, metatable := checkTable(L, 1), L.Get(2)
	if L.GetTop() < 2 || metatable != lua.LNil && metatable.Type() != lua.LTTable {
		argError(L, 2, "nil or table expected")
	}
	if L.GetMetaField(table, "__metatable") != lua.LNil {
		fail(L, "cannot change a protected metatable")
	}
	table.Metatable = metatable
	return returnValue(L, table)
}

func baseToNumber(L *lua.LState) int {
	var n float64
	var ok bool
	if base := optInt(L, 2, 10); base == 10 {
		n, ok = asNumber(checkAny(L, 1))
	} else if digits := checkString(L, 1); base < 2 || base > 36 {
		argError(L, 2, "base out of range")
	} else {
		n, ok = parseInBase(digits, base)
	}
	if !ok {
		return returnValue(L, lua.LNil)
	}
	return returnValue(L, lua.LNumber(n))
}

// toString returns a string, or whatever a __tostring returns.
func toString(L *lua.LState, value lua.LValue) lua.LValue {
	if method := L.GetMetaField(value, "__tostring"); method != lua.LNil {
		return callForValue(L, method, value)
	}
	if text, ok := asString(value); ok {
		return lua.LString(text)
	}
	return lua.LString(value.String())
}

func baseUnpack(L *lua.LState) int {
	table := checkTable(L, 1)
	first, last := optInt(L, 2, 1), optInt(L, 3, lengthOf(table))
	if last-first >= maxSlots/2 { // a call with so many arguments may copy them
		fail(L, "too many results to unpack")
	}
	for i := first; i <= last; i++ {
		L.Push(itemAt(table, i))
	}
	return max(last-first+1, 0)
}

// ToString returns what tostring makes of a value.
func ToString(L *lua.LState, value lua.LValue) string { return toString(L, value).String() }
