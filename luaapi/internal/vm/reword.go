package vm

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/vm/rewrite"
)

var usualErrors = map[string]string{
	"registry overflow":                    stackOverflow,
	"too many recursions in gettable":      "loop in gettable",
	"too many recursions in settable":      "loop in settable",
	"for statement init must be a number":  "'for' initial value must be a number",
	"for statement limit must be a number": "'for' limit must be a number",
	"for statement step must be a number":  "'for' step must be a number",
}

// reword puts an error that gopher-lua has just raised on t as Lua would put it. It also
// replaces the position, which is blank or our own Lua on a thread that runs no script.
func (t *thread) reword(message string) string {
	text, located := strings.CutPrefix(message, t.stockPrefix())
	if !located {
		return message
	}
	return t.where().prefix(t.usualError(text))
}

// stockPrefix is how gopher-lua starts a message: with the line of the thread's innermost Lua.
func (t *thread) stockPrefix() string {
	for f := topFrame(t.L); f != nil; f = f.parent {
		if proto := f.fn.Proto; !f.fn.IsG {
			return fmt.Sprintf("%s:%d: ", proto.SourceName, proto.DbgSourcePositions[max(f.pc-1, 0)])
		}
	}
	return " "
}

func (t *thread) usualError(text string) string {
	if usual, ok := usualErrors[text]; ok {
		return usual
	}
	if types, ok := strings.CutPrefix(text, "attempt to compare "); ok {
		if left, right, _ := strings.Cut(types, " with "); left == right {
			return "attempt to compare two " + left + " values"
		}
	}
	if start, rest, ok := strings.Cut(text, " to "); ok && strings.HasPrefix(start, "bad argument #") {
		name, problem, _ := strings.Cut(rest, " (")
		if topFrame(t.L).calledAs().Name == "" {
			name = "?" // not "main chunk" or "(anonymous)"
		}
		return start + " to '" + name + "' (" + problem
	}
	if rest, ok := strings.CutPrefix(text, "attempt to index a non-table object("); ok {
		typeName, _, _ := strings.Cut(rest, ")")
		return misuse("index", t.indexed(typeName), typeName)
	}
	if f := topFrame(t.L); f != nil && !f.fn.IsG {
		return t.instructionError(f, text)
	}
	return text
}

// indexed returns the variable that could not be indexed, unless the fault lies further on, in an __index.
func (t *thread) indexed(typeName string) rewrite.Variable {
	f := topFrame(t.L)
	if f == nil || f.fn.IsG {
		return rewrite.Variable{}
	}
	in := f.instruction()
	register, operand := in.b, 0
	switch in.opcode {
	case lua.OP_GETGLOBAL, lua.OP_SETGLOBAL:
		return rewrite.Variable{}
	case lua.OP_SETTABLE, lua.OP_SETTABLEKS:
		register = in.a
	case lua.OP_SELF:
		operand = 1
	}
	if t.typeAt(register) != typeName {
		return rewrite.Variable{}
	}
	return f.operand(operand)
}

func (t *thread) instructionError(f *frame, text string) string {
	in := f.instruction()
	switch {
	case text == "attempt to call a non-function object":
		if !f.isCalling() {
			return misuse("call", rewrite.Variable{}, t.typeAt(in.a))
		}
		return misuse("call", f.operand(0), t.typeAt(in.a))
	case text == "__unm undefined", strings.HasPrefix(text, "cannot perform "):
		if t.typeAt(in.b) == "number" {
			return misuse(arithmetic, f.operand(1), t.typeAt(in.c))
		}
		return misuse(arithmetic, f.operand(0), t.typeAt(in.b))
	}
	return text
}

// typeAt names the type of an operand of the running instruction.
func (t *thread) typeAt(operand int) string {
	return topFrame(t.L).value(registersOf(t.L), operand).Type().String()
}

const arithmetic = "perform arithmetic on"

func misuse(action string, variable rewrite.Variable, typeName string) string {
	if variable.Kind == "" {
		return fmt.Sprintf("attempt to %s a %s value", action, typeName)
	}
	return fmt.Sprintf("attempt to %s %s '%s' (a %s value)", action, variable.Kind, variable.Name, typeName)
}
