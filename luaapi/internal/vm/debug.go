package vm

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// debugGetInfo is debug.getinfo, counting levels as error does. It gives every field, whichever are asked for.
func debugGetInfo(L *lua.LState) int {
	t, n := threadOf(L), 1
	if other, ok := L.Get(1).(*lua.LState); ok {
		t, n = threadOf(other), 2
	}
	if fn, ok := L.Get(n).(*lua.LFunction); ok {
		return returnValue(L, functionInfo(L, fn))
	}
	if _, ok := asNumber(L.Get(n)); !ok {
		argError(L, n, "function or level expected")
	}
	f, lost := t.frameAt(checkInt(L, n))
	if f == nil {
		return returnValue(L, lua.LNil)
	}
	if lost {
		return returnValue(L, sourceInfo(L, "tail", "=(tail call)", -1, -1))
	}
	info, variable := functionInfo(L, f.fn), f.calledAs()
	if f.isScript() {
		info.RawSetString("currentline", lua.LNumber(f.position().line))
	}
	if info.RawSetString("namewhat", lua.LString(variable.Kind)); variable.Kind != "" {
		info.RawSetString("name", lua.LString(variable.Name))
	}
	return returnValue(L, info)
}

func functionInfo(L *lua.LState, fn *lua.LFunction) *lua.LTable {
	var info *lua.LTable
	switch proto := fn.Proto; {
	case fn.IsG:
		info = sourceInfo(L, "C", "=[C]", -1, -1)
	case proto.LineDefined == 0:
		info = sourceInfo(L, "main", "@"+proto.SourceName, 0, 0)
	default:
		info = sourceInfo(L, "Lua", "@"+proto.SourceName, proto.LineDefined, proto.LastLineDefined)
	}
	info.RawSetString("func", fn)
	info.RawSetString("nups", lua.LNumber(len(fn.Upvalues)))
	return info
}

func sourceInfo(L *lua.LState, what, source string, firstLine, lastLine int) *lua.LTable {
	info := L.NewTable()
	info.RawSetString("what", lua.LString(what))
	info.RawSetString("source", lua.LString(source))
	info.RawSetString("short_src", lua.LString(displayName(source)))
	info.RawSetString("linedefined", lua.LNumber(firstLine))
	info.RawSetString("lastlinedefined", lua.LNumber(lastLine))
	info.RawSetString("currentline", lua.LNumber(-1))
	return info
}

// debugTraceback is debug.traceback, able to see through protected calls.
func debugTraceback(L *lua.LState) int {
	t, level := threadOf(L), 1
	if other, ok := L.Get(1).(*lua.LState); ok {
		t, level = threadOf(other), 0
		L.Remove(1)
	}
	heading := "stack traceback:"
	if message, ok := asString(L.Get(1)); ok {
		heading = message + "\n" + heading
	} else if L.Get(1) != lua.LNil {
		L.SetTop(1)
		return 1
	}
	lines := append([]string{heading}, t.traceback(optInt(L, 2, level))...)
	L.Push(lua.LString(strings.Join(lines, "\n\t")))
	return 1
}
