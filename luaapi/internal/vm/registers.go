package vm

import (
	"reflect"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// registers is a view of the start of gopher-lua's private registry, which holds a thread's locals.
type registers struct {
	array []lua.LValue
	top   int
}

var registersField, _ = reflect.TypeFor[lua.LState]().FieldByName("reg")

func registersOf(L *lua.LState) *registers {
	return *(**registers)(unsafe.Add(unsafe.Pointer(L), registersField.Offset))
}

// set needs no room: a frame has all its registers from its start.
func (r *registers) set(i int, value lua.LValue) {
	r.array[i], r.top = value, max(r.top, i+1)
}

// value returns what an operand stands for, which is one of f's registers or constants.
func (f *frame) value(r *registers, operand int) lua.LValue {
	const firstConstant = 256
	if operand >= firstConstant {
		return f.fn.Proto.Constants[operand-firstConstant]
	}
	return r.array[f.localBase+operand]
}
