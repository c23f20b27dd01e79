package vm

import (
	"iter"
	"reflect"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// A frame is a read-only view of gopher-lua's private callFrame; a test compares
// the two layouts. The public GetStack will not do: it loses its place after a
// tail call, and does not tell which instruction a frame is at.
type frame struct {
	index     int
	fn        *lua.LFunction
	parent    *frame
	pc        int
	_         [5]int
	tailCalls int
}

var currentFrameField, _ = reflect.TypeFor[lua.LState]().FieldByName("currentFrame")

// topFrame returns the running function's frame, or nil if L runs none.
func topFrame(L *lua.LState) *frame {
	return *(**frame)(unsafe.Add(unsafe.Pointer(L), currentFrameField.Offset))
}

// frames yields the whole call's frames, innermost first, without our own Lua.
func (t *thread) frames() iter.Seq[*frame] {
	return func(yield func(*frame) bool) {
		for t := t; t != nil; t = t.parent {
			for f := topFrame(t.L); f != nil; f = f.parent {
				if !f.isGlue() && !yield(f) {
					return
				}
			}
		}
	}
}

func (f *frame) isGlue() bool   { return !f.fn.IsG && f.fn.Proto.SourceName == glueName }
func (f *frame) isScript() bool { return !f.fn.IsG && !f.isGlue() }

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

// isCalling tells a call from an instruction that runs a metamethod or an iterator.
func (f *frame) isCalling() bool {
	const opcodeShift = 26
	opcode := int(f.fn.Proto.Code[f.pc-1] >> opcodeShift)
	return opcode == lua.OP_CALL || opcode == lua.OP_TAILCALL
}

// calleeName returns the name under which f is calling a function, if it has one.
func (f *frame) calleeName() string {
	for _, call := range f.fn.Proto.DbgCalls {
		if call.Pc == f.pc-1 && call.Name != "?" {
			return call.Name
		}
	}
	return ""
}
