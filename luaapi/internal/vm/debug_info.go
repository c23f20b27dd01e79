package vm

import (
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// debugGetInfo counts levels as error does. It gives every field whichever are asked for, except activelines.
func debugGetInfo(L *lua.LState) int {
	t, n := subject(L)
	what := optString(L, n+1, "")
	if fn, ok := L.Get(n).(*lua.LFunction); ok {
		return returnValue(L, functionInfo(L, fn, what))
	}
	if _, ok := asNumber(L.Get(n)); !ok {
		argError(L, n, "function or level expected")
	}
	f, lost := t.frameAt(checkInt(L, n))
	if f == nil {
		return returnValue(L, lua.LNil)
	}
	if lost {
		return returnValue(L, sourceInfo(L, "tail", "=(tail call)", "(tail call)", -1, -1))
	}
	info := functionInfo(L, f.fn, what)
	if f.isScript() {
		info.RawSetString("currentline", lua.LNumber(f.position().line))
	}
	if variable := f.calledAs(); variable.Kind != "" {
		info.RawSetString("namewhat", lua.LString(variable.Kind))
		info.RawSetString("name", lua.LString(variable.Name))
	}
	return returnValue(L, info)
}

// isNative is true for what Lua would have written in C.
func isNative(fn *lua.LFunction) bool { return fn.IsG || fn.Proto.SourceName == glueName }

func functionInfo(L *lua.LState, fn *lua.LFunction, what string) *lua.LTable {
	var info *lua.LTable
	switch proto := fn.Proto; {
	case isNative(fn):
		info = sourceInfo(L, "C", "=[C]", "[C]", -1, -1)
	case proto.LineDefined == 0:
		info = sourceInfo(L, "main", threadOf(L).vm.sourceOf(proto), proto.SourceName, 0, 0)
	default:
		info = sourceInfo(L, "Lua", threadOf(L).vm.sourceOf(proto), proto.SourceName, proto.LineDefined, proto.LastLineDefined)
	}
	info.RawSetString("func", fn)
	if !isNative(fn) {
		info.RawSetString("nups", lua.LNumber(len(fn.Upvalues)))
		if strings.Contains(what, "L") {
			info.RawSetString("activelines", activeLines(L, fn.Proto))
		}
	}
	return info
}

func sourceInfo(L *lua.LState, what, source, shortSource string, firstLine, lastLine int) *lua.LTable {
	info := L.NewTable()
	info.RawSetString("what", lua.LString(what))
	info.RawSetString("source", lua.LString(source))
	info.RawSetString("short_src", lua.LString(shortSource))
	info.RawSetString("linedefined", lua.LNumber(firstLine))
	info.RawSetString("lastlinedefined", lua.LNumber(lastLine))
	info.RawSetString("currentline", lua.LNumber(-1))
	info.RawSetString("namewhat", lua.LString(""))
	info.RawSetString("nups", lua.LNumber(0))
	return info
}

func activeLines(L *lua.LState, proto *lua.FunctionProto) *lua.LTable {
	lines, positions := L.NewTable(), proto.DbgSourcePositions
	if proto.LineDefined == 0 {
		positions = positions[:len(positions)-1] // the compiler puts a chunk's return past its last line
	}
	for _, line := range positions {
		if line > 0 {
			setItem(lines, line, lua.LTrue)
		}
	}
	return lines
}

// chunkNamePc is where the names of a function's calls hold the name that load or loadstring gave its chunk.
const chunkNamePc = math.MinInt

func noteChunkName(proto *lua.FunctionProto, name string) {
	proto.DbgCalls = append(proto.DbgCalls, lua.DbgCall{Pc: chunkNamePc, Name: name})
	for _, inner := range proto.FunctionPrototypes {
		noteChunkName(inner, name)
	}
}

// sourceOf returns the name of a function's chunk. That of a file is @ and a path by which it can be opened.
func (vm *VM) sourceOf(proto *lua.FunctionProto) string {
	if i := slices.IndexFunc(proto.DbgCalls, func(note lua.DbgCall) bool { return note.Pc == chunkNamePc }); i >= 0 {
		return proto.DbgCalls[i].Name
	}
	return "@" + vm.options.ChunkPath(proto.SourceName)
}
