package vm

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/vm/rewrite"
)

// checkLocal finds the local that a level and a number name, from argument n on. Its slot is nil if there is none.
func checkLocal(L *lua.LState, t *thread, n int) (name lua.LString, slot *lua.LValue) {
	f, lost := t.frameAt(checkInt(L, n))
	if f == nil {
		argError(L, n, "level out of range")
	}
	number := checkInt(L, n+1)
	if lost || !f.isScript() {
		return "", nil
	}
	text, register := rewrite.Local(f.fn.Proto, f.pc-1, number)
	if text == "" {
		return "", nil
	}
	return lua.LString(text), &registersOf(t.ownerOf(f).L).array[f.localBase+register]
}

// ownerOf returns the thread that runs one of t's frames.
func (t *thread) ownerOf(f *frame) *thread {
	for ; ; t = t.parent {
		for own := topFrame(t.L); own != nil; own = own.parent {
			if own == f {
				return t
			}
		}
	}
}

func debugGetLocal(L *lua.LState) int {
	t, n := subject(L)
	name, slot := checkLocal(L, t, n)
	if slot == nil {
		return returnValue(L, lua.LNil)
	}
	return pushAll(L, []lua.LValue{name, *slot})
}

func debugSetLocal(L *lua.LState) int {
	t, n := subject(L)
	name, slot := checkLocal(L, t, n)
	value := checkAny(L, n+2)
	if slot == nil {
		return returnValue(L, lua.LNil)
	}
	*slot = value
	return returnValue(L, name)
}

// checkUpvalue finds the upvalue that a function and a number name, or nil.
func checkUpvalue(L *lua.LState) (name lua.LString, upvalue *lua.Upvalue) {
	number, fn := checkInt(L, 2), checkFunction(L, 1)
	if isNative(fn) || number < 1 || number > len(fn.Upvalues) {
		return "", nil
	}
	return lua.LString(fn.Proto.DbgUpvalues[number-1]), fn.Upvalues[number-1]
}

func debugGetUpvalue(L *lua.LState) int {
	name, upvalue := checkUpvalue(L)
	if upvalue == nil {
		return returnValue(L, lua.LNil)
	}
	return pushAll(L, []lua.LValue{name, upvalue.Value()})
}

func debugSetUpvalue(L *lua.LState) int {
	value := checkAny(L, 3)
	name, upvalue := checkUpvalue(L)
	if upvalue == nil {
		return returnValue(L, lua.LNil)
	}
	upvalue.SetValue(value)
	return returnValue(L, name)
}
