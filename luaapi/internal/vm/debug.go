package vm

import (
	"reflect"
	"strings"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// openDebug completes the library. Only setmetatable stays gopher-lua's.
func openDebug(L *lua.LState) {
	L.SetFuncs(L.GetGlobal(lua.DebugLibName).(*lua.LTable), map[string]lua.LGFunction{
		"debug":        debugDebug,
		"getfenv":      debugGetFEnv,
		"gethook":      debugGetHook,
		"getinfo":      debugGetInfo,
		"getlocal":     debugGetLocal,
		"getmetatable": debugGetMetatable,
		"getregistry":  func(L *lua.LState) int { return returnValue(L, L.G.Registry) },
		"getupvalue":   debugGetUpvalue,
		"setfenv":      debugSetFEnv,
		"sethook":      debugSetHook,
		"setlocal":     debugSetLocal,
		"setupvalue":   debugSetUpvalue,
		"traceback":    debugTraceback,
	})
}

// subject returns the thread that a function is asked about, and the number of its first other argument.
func subject(L *lua.LState) (t *thread, n int) {
	t = threadOf(L)
	other, given := L.Get(1).(*lua.LState)
	if !given {
		return t, 1
	}
	// An active coroutine may have gone on in a protected call, which has a thread of its own.
	for inner := t; inner != nil; inner = inner.parent {
		if inner.enclosingCoroutine() == threadOf(other) {
			return inner, 2
		}
	}
	return threadOf(other), 2
}

func debugDebug(L *lua.LState) int {
	fail(L, "debug.debug is not supported: nexus has no interactive debugger")
	return 0
}

func debugGetHook(L *lua.LState) int {
	return pushAll(L, []lua.LValue{lua.LNil, lua.LString(""), lua.LNumber(0)})
}

// debugSetHook accepts whatever turns hooks off, which includes what gethook returns.
func debugSetHook(L *lua.LState) int {
	if _, n := subject(L); L.Get(n) != lua.LNil {
		mask := checkString(L, n+1)
		if checkFunction(L, n); strings.ContainsAny(mask, "crl") || optInt(L, n+2, 0) > 0 {
			fail(L, "debug.sethook cannot set a hook: nexus has none (to bound a function's time, give its step a timeout)")
		}
	}
	return 0
}

// environmentOf returns nil for a value that has no environment to change. An operator is shared by all VMs.
func environmentOf(value lua.LValue) **lua.LTable {
	switch value := value.(type) {
	case *lua.LFunction:
		if value.Env != nil {
			return &value.Env
		}
	case *lua.LUserData:
		return &value.Env
	case *lua.LState:
		return &value.Env
	}
	return nil
}

func debugGetFEnv(L *lua.LState) int {
	switch env := environmentOf(checkAny(L, 1)); {
	case env != nil && *env != nil:
		return returnValue(L, *env)
	case env != nil || L.Get(1).Type() == lua.LTFunction:
		return returnValue(L, L.G.Global)
	}
	return returnValue(L, lua.LNil)
}

func debugSetFEnv(L *lua.LState) int {
	table, env := checkTable(L, 2), environmentOf(L.Get(1))
	if env == nil {
		fail(L, "'setfenv' cannot change environment of given object")
	}
	*env = table
	return returnValue(L, L.Get(1))
}

var typeMetatablesField, _ = reflect.TypeFor[lua.Global]().FieldByName("builtinMts")

// debugGetMetatable looks past __metatable. A metatable with userdata in the place of its own
// is one that no script can have made: the host keeps its state there, so it is not shown.
func debugGetMetatable(L *lua.LState) int {
	var metatable lua.LValue
	switch value := checkAny(L, 1).(type) {
	case *lua.LTable:
		metatable = value.Metatable
	case *lua.LUserData:
		metatable = value.Metatable
	default:
		metatable = (*(*map[int]lua.LValue)(unsafe.Add(unsafe.Pointer(L.G), typeMetatablesField.Offset)))[int(value.Type())]
	}
	if table, ok := metatable.(*lua.LTable); ok && table.Metatable.Type() != lua.LTUserData {
		return returnValue(L, table)
	}
	return returnValue(L, lua.LNil)
}

// debugTraceback is able to see through protected calls.
func debugTraceback(L *lua.LState) int {
	t, n := subject(L)
	heading := "stack traceback:"
	if message, ok := asString(L.Get(n)); ok {
		heading = message + "\n" + heading
	} else if L.Get(n) != lua.LNil {
		return returnValue(L, L.Get(n))
	}
	level := 0
	if number, ok := asNumber(L.Get(n + 1)); ok {
		level = int(number)
	} else if t == threadOf(L) {
		level = 1
	}
	return returnValue(L, lua.LString(strings.Join(append([]string{heading}, t.traceback(level)...), "\n\t")))
}
