package rewrite

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// A declaration is some locals in consecutive registers. One that the rewriting has added has the name "".
type declaration struct {
	names      []string
	outer      *declaration // the one before it in sight, within its function
	start, end int          // the instructions at which it is known to be in sight
}

// declarations are those of one function, in the order in which they come into sight.
type declarations []*declaration

// see notes that d is the innermost declaration in sight at pc. It must be called in the order of the code.
func (list *declarations) see(d *declaration, pc int) {
	if d == nil {
		return
	}
	if d.end == 0 {
		list.see(d.outer, pc)
		d.start, *list = pc, append(*list, d)
	}
	d.end = pc + 1
}

// record replaces the compiler's record of a function's locals.
func (list declarations) record(proto *lua.FunctionProto) {
	for _, d := range slices.Backward(list) {
		if d.outer != nil {
			d.outer.end = max(d.outer.end, d.end)
		}
	}
	proto.DbgLocals = proto.DbgLocals[:0]
	for _, d := range list {
		for _, name := range d.names {
			proto.DbgLocals = append(proto.DbgLocals, &lua.DbgLocalInfo{Name: name, StartPc: d.start, EndPc: d.end})
		}
	}
}

// Local returns the name and the register of the nth local in sight at an instruction, counting from 1,
// or "" if there are fewer. Where the instruction is no site, the latest locals may be missing.
func Local(proto *lua.FunctionProto, pc, n int) (name string, register int) {
	for _, local := range proto.DbgLocals {
		if pc < local.StartPc || pc >= local.EndPc {
			continue
		}
		if local.Name != "" {
			if n--; n == 0 {
				return local.Name, register
			}
		}
		register++
	}
	return "", 0
}
