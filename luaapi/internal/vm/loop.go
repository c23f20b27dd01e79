package vm

import (
	"reflect"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// A handler carries out one kind of instruction. It returns 1 when the base frame has returned or yielded.
type handler = func(L *lua.LState, word uint32, base *frame) int

// stock is gopher-lua's own table of handlers.
//
//go:linkname stock github.com/yuin/gopher-lua.jumpTable
var stock [lua.OP_NOP + 1]handler

// handlers has a place for every opcode that a word can hold, so that a lookup needs no check of bounds.
var handlers [1 << 6]handler

func init() {
	copy(handlers[:], stock[:])
	// These take any key, and have to know of far positions.
	handlers[lua.OP_GETTABLE], handlers[lua.OP_SETTABLE], handlers[lua.OP_SETLIST] = getTable, setTable, setList
}

// A loop runs a thread's instructions until its base frame returns or yields.
type loop = func(L *lua.LState, base *frame)

var loopField, _ = reflect.TypeFor[lua.LState]().FieldByName("mainLoop")

// takeOverLoop replaces gopher-lua's loop, which asks a context and polls a channel before every
// instruction. That alone makes Lua a quarter to a third slower.
func (t *thread) takeOverLoop() {
	slot := (*loop)(unsafe.Add(unsafe.Pointer(t.L), loopField.Offset))
	theirs := *slot
	*slot = func(L *lua.LState, base *frame) {
		if f := topFrame(L); f == nil || f.fn.IsG { // There are no instructions to run.
			theirs(L, base)
		} else {
			t.interpret(base)
		}
	}
}

func (t *thread) interpret(base *frame) {
	L, top, r, m := t.L, topFrameSlot(t.L), registersOf(t.L), &t.vm.meter
	for {
		f := *top
		word := f.fn.Proto.Code[f.pc]
		f.pc++
		if m.ran++; m.ran >= m.due.Load() || !m.watching {
			t.attend()
		}
		// The commonest instructions are done here, where they need no calls. The rest, and all but numbers, go to a handler.
		switch in := decode(word); in.opcode {
		case lua.OP_ADD, lua.OP_SUB, lua.OP_MUL, lua.OP_DIV:
			if x, y, ok := f.numbers(r, in); ok {
				setNumber(r, f.localBase+in.a, calculate(in.opcode, x, y))
				continue
			}
		case lua.OP_LT:
			if x, y, ok := f.numbers(r, in); ok {
				if (x < y) != (in.a != 0) {
					f.pc++
				}
				continue
			}
		}
		if handlers[word>>26](L, word, base) == 1 {
			return
		}
	}
}

func calculate(opcode int, x, y lua.LNumber) lua.LNumber {
	switch opcode {
	case lua.OP_ADD:
		return x + y
	case lua.OP_SUB:
		return x - y
	case lua.OP_MUL:
		return x * y
	}
	return x / y
}

// attend comes before an instruction that the meter does not let pass. It may raise, and may let other calls run.
func (t *thread) attend() {
	if t.vm.meter.needsCheckpoint() {
		t.checkpoint()
	}
	if t.vm.turn.inGrace && topFrame(t.L).isBetweenRounds() {
		t.giveWay()
	}
	select {
	case <-t.call.done:
		t.L.RaiseError("%s", t.Err())
	default:
	}
}
