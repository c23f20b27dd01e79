package vm

import (
	"cmp"
	"fmt"
	"math"

	lua "github.com/yuin/gopher-lua"
)

// fail raises a message of the standard library's own.
func fail(L *lua.LState, format string, args ...any) {
	throw(lua.LString(threadOf(L).where().prefix(fmt.Sprintf(format, args...))))
}

// argError raises an error about the running function's nth argument.
func argError(L *lua.LState, n int, message string) {
	callee := topFrame(L).calledAs()
	if callee.Kind == "method" {
		if n--; n == 0 {
			fail(L, "calling '%s' on bad self (%s)", callee.Name, message)
		}
	}
	fail(L, "bad argument #%d to '%s' (%s)", n, cmp.Or(callee.Name, "?"), message)
}

func typeError(L *lua.LState, n int, expected string) {
	got := "no value"
	if n <= L.GetTop() {
		got = L.Get(n).Type().String()
	}
	argError(L, n, expected+" expected, got "+got)
}

func checkString(L *lua.LState, n int) string {
	s, ok := asString(L.Get(n))
	if !ok {
		typeError(L, n, "string")
	}
	return s
}

func checkNumber(L *lua.LState, n int) float64 {
	number, ok := asNumber(L.Get(n))
	if !ok {
		typeError(L, n, "number")
	}
	return number
}

// maxInt bounds integer arguments, so that they are exact and their sums cannot overflow.
const maxInt = min(maxExactInteger, math.MaxInt/4)

// checkInt drops any fraction, and clamps to ±maxInt.
func checkInt(L *lua.LState, n int) int {
	number := checkNumber(L, n)
	if math.IsNaN(number) {
		return 0
	}
	return int(max(-maxInt, min(number, maxInt)))
}

func optInt(L *lua.LState, n, fallback int) int {
	if L.Get(n) == lua.LNil {
		return fallback
	}
	return checkInt(L, n)
}

func optString(L *lua.LState, n int, fallback string) string {
	if L.Get(n) == lua.LNil {
		return fallback
	}
	return checkString(L, n)
}

func checkTable(L *lua.LState, n int) *lua.LTable {
	table, ok := L.Get(n).(*lua.LTable)
	if !ok {
		typeError(L, n, "table")
	}
	return table
}

func checkFunction(L *lua.LState, n int) *lua.LFunction {
	fn, ok := L.Get(n).(*lua.LFunction)
	if !ok {
		typeError(L, n, "function")
	}
	return fn
}

func checkAny(L *lua.LState, n int) lua.LValue {
	if n > L.GetTop() {
		argError(L, n, "value expected")
	}
	return L.Get(n)
}

func returnValue(L *lua.LState, value lua.LValue) int {
	L.Push(value)
	return 1
}
