package vm

import (
	"iter"
	"reflect"
	"unsafe"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/vm/rewrite"
)

// A frame is a view of gopher-lua's private callFrame; a test compares
// the two layouts. The public GetStack will not do: it loses its place after a
// tail call, and does not tell which instruction a frame is at.
type frame struct {
	index     int
	fn        *lua.LFunction
	parent    *frame
	pc        int
	_         int
	localBase int
	_         [3]int
	tailCalls int
}

var currentFrameField, _ = reflect.TypeFor[lua.LState]().FieldByName("currentFrame")

// topFrame returns the running function's frame, or nil if L runs none.
func topFrame(L *lua.LState) *frame { return *topFrameSlot(L) }

func topFrameSlot(L *lua.LState) **frame {
	return (**frame)(unsafe.Add(unsafe.Pointer(L), currentFrameField.Offset))
}

// frames yields the whole call's frames, innermost first, without the glue.
func (t *thread) frames() iter.Seq[*frame] {
	return func(yield func(*frame) bool) {
		for t := t; t != nil; t = t.parent {
			for f := topFrame(t.L); f != nil; f = f.parent {
				if (!f.isGlue() || t.isWaitingAt(f)) && !yield(f) {
					return
				}
			}
		}
	}
}

// isWaitingAt is true for the yield of a suspended coroutine, which Lua counts as its level 0.
func (t *thread) isWaitingAt(f *frame) bool {
	return t.coroutine != nil && t.coroutine.status == suspended && f == topFrame(t.L)
}

// isGlue is true for our own Lua and for operators, neither of which a script should see.
func (f *frame) isGlue() bool {
	if f.fn.IsG {
		return f.fn.Env == nil
	}
	return f.fn.Proto.SourceName == glueName
}

func (f *frame) isScript() bool { return !f.fn.IsG && !f.isGlue() }

// calledAs returns the variable through which a script called f's function, if one did.
func (f *frame) calledAs() rewrite.Variable {
	if f == nil || f.tailCalls > 0 || f.parent == nil || !f.parent.isScript() || !f.parent.isCalling() {
		return rewrite.Variable{}
	}
	return f.parent.operand(0)
}

// The methods below are for Lua frames only.

func (f *frame) position() position {
	proto := f.fn.Proto
	for pc := max(f.pc-1, 0); pc >= 0; pc-- { // some instructions have no line
		if line := proto.DbgSourcePositions[pc]; line > 0 {
			return position{proto.SourceName, line}
		}
	}
	return position{proto.SourceName, max(proto.LineDefined, 1)}
}

// An instruction is an opcode and its operands, which are mostly registers.
type instruction struct{ opcode, a, b, c int }

// instruction decodes the one that f is running.
func (f *frame) instruction() instruction { return decode(f.fn.Proto.Code[max(f.pc-1, 0)]) }

func decode(word uint32) instruction {
	return instruction{opcode: int(word >> 26), a: int(word >> 18 & 0xff), b: int(word & 0x1ff), c: int(word >> 9 & 0x1ff)}
}

// isCalling tells a call from an instruction that runs a metamethod or an iterator.
func (f *frame) isCalling() bool {
	opcode := f.instruction().opcode
	return opcode == lua.OP_CALL || opcode == lua.OP_TAILCALL
}

// isBetweenRounds reports whether f is a script's, and its instruction leads to a loop's next round.
func (f *frame) isBetweenRounds() bool {
	const jumpBias = 1<<17 - 1 // A jump's distance is in the operands c and b, with this added.
	if !f.isScript() {
		return false
	}
	i := f.instruction()
	return i.opcode == lua.OP_FORLOOP || i.opcode == lua.OP_TFORLOOP || i.opcode == lua.OP_JMP && i.c<<9|i.b < jumpBias
}

// operand returns the variable behind an operand of the instruction that f is running.
func (f *frame) operand(index int) rewrite.Variable {
	return rewrite.Operand(f.fn.Proto, f.pc-1, index)
}
