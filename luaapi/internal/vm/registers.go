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

// numbers returns an instruction's two operands, if both are numbers.
func (f *frame) numbers(r *registers, in instruction) (x, y lua.LNumber, ok bool) {
	x, first := f.value(r, in.b).(lua.LNumber)
	y, second := f.value(r, in.c).(lua.LNumber)
	return x, y, first && second
}

// setNumber is gopher-lua's, which allocates numbers in blocks.
//
//go:linkname setNumber github.com/yuin/gopher-lua.(*registry).SetNumber
func setNumber(r *registers, i int, n lua.LNumber)
