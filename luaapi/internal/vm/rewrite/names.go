package rewrite

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// A Variable is where an operand came from. The zero value is for one that was computed.
type Variable struct {
	Kind string // local, upvalue, global, field or method
	Name string
}

// A scope knows the locals in sight. The compiler's own record of them is wrong after any block.
type scope struct {
	locals   []string
	firstOwn int // those before it belong to enclosing functions
	latest   *declaration
}

func (s *scope) declare(names ...string) {
	if len(names) > 0 {
		s.locals, s.latest = append(s.locals, names...), &declaration{names: names, outer: s.latest}
	}
}

func (s *scope) variable(expr ast.Expr) Variable {
	switch e := expr.(type) {
	case *ast.IdentExpr:
		if slices.Contains(s.locals[s.firstOwn:], e.Value) {
			return Variable{"local", e.Value}
		}
		if slices.Contains(s.locals, e.Value) {
			return Variable{"upvalue", e.Value}
		}
		return Variable{"global", e.Value}
	case *ast.AttrGetExpr:
		if key, ok := e.Key.(*ast.StringExpr); ok {
			return Variable{"field", key.Value}
		}
		return Variable{"field", "?"}
	}
	return Variable{}
}

// A site is an operation that may fail. A line number is all that the compiler carries
// from a node to its instructions, so a site's node has for a line ^i, where i is its index.
type site struct {
	line     int
	operands []Variable
	latest   *declaration
}

type sites []site

func (s sites) resolve(line int) site {
	if line < 0 {
		return s[^line]
	}
	return site{line: line}
}

func (w *walker) mark(node ast.PositionHolder, operands []Variable) {
	w.sites = append(w.sites, site{w.sites.resolve(node.Line()).line, operands, w.latest})
	node.SetLine(^(len(w.sites) - 1))
}

// note records the operands of an operation, for its error message.
func (w *walker) note(operation ast.Expr, operands ...ast.Expr) ast.Expr {
	variables := make([]Variable, len(operands))
	for i, operand := range operands {
		variables[i] = w.variable(operand)
	}
	w.mark(operation, variables)
	return operation
}

func (w *walker) noteCall(call *ast.FuncCallExpr) {
	if call.Func != nil {
		w.note(call, call.Func)
	} else {
		w.mark(call, []Variable{{"method", call.Method}, w.variable(call.Receiver)})
	}
}

// restoreLines gives proto its true lines and locals. It files each operand's kind and name with
// the names of the calls, under ^pc so that gopher-lua passes them over.
func (s sites) restoreLines(proto *lua.FunctionProto) {
	proto.LineDefined = s.resolve(proto.LineDefined).line
	proto.LastLineDefined = s.resolve(proto.LastLineDefined).line
	var locals declarations
	for pc, line := range proto.DbgSourcePositions {
		site := s.resolve(line)
		proto.DbgSourcePositions[pc] = site.line
		locals.see(site.latest, pc)
		for _, operand := range site.operands {
			proto.DbgCalls = append(proto.DbgCalls, lua.DbgCall{Pc: ^pc, Name: operand.Kind}, lua.DbgCall{Pc: ^pc, Name: operand.Name})
		}
	}
	locals.record(proto)
}

// Operand returns the variable behind an instruction's operand, counting from 0 in the
// order of the source. For a call these are the function, and then a method's receiver.
func Operand(proto *lua.FunctionProto, pc, index int) Variable {
	notes := proto.DbgCalls
	first := slices.IndexFunc(notes, func(note lua.DbgCall) bool { return note.Pc == ^pc })
	if i := first + 2*index; first >= 0 && i < len(notes) && notes[i].Pc == ^pc {
		return Variable{notes[i].Name, notes[i+1].Name}
	}
	return Variable{}
}
