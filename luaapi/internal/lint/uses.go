package lint

import (
	"fmt"

	"github.com/yuin/gopher-lua/ast"
)

// A use is what code does with a value.
type use int

const (
	read   use = iota
	needed     // It is called or indexed, so nil is an error.
	tested     // The code is ready for nil.
	probed     // The code is ready even for an error.
	set
)

// A reference is one use of a global, of a local, or of a field of another reference.
type reference struct {
	local *variable
	of    *reference // The table that has the field.
	name  string     // Of the global or the field. It is "" if it is computed.
	place string
	use   use
}

// A variable is a local, with the reference that it was declared with if it is never assigned.
type variable struct{ value *reference }

// A requirement is a call of require with a literal name.
type requirement struct{ place, module string }

// usage walks syntax trees, and lists what they do with names.
type usage struct {
	references   []*reference
	requirements []requirement

	file      string
	scope     map[string][]*variable // The last of a name hides the others.
	declared  []string
	protected bool // It is in a function that is given straight to pcall.
}

func (u *usage) place(node ast.PositionHolder) string {
	return fmt.Sprintf("%s:%d", u.file, node.Line())
}

func (u *usage) declare(name string, value *reference) {
	u.scope[name], u.declared = append(u.scope[name], &variable{value}), append(u.declared, name)
}

// block visits stmts, which see the given locals, and then any condition that shares their scope.
func (u *usage) block(stmts []ast.Stmt, locals []string, until ...ast.Expr) {
	outer := len(u.declared)
	for _, name := range locals {
		u.declare(name, nil)
	}
	for _, stmt := range stmts {
		u.stmt(stmt)
	}
	u.all(tested, until...)
	for _, name := range u.declared[outer:] {
		u.scope[name] = u.scope[name][:len(u.scope[name])-1]
	}
	u.declared = u.declared[:outer]
}

func (u *usage) stmt(stmt ast.Stmt) {
	switch s := stmt.(type) {
	case *ast.AssignStmt:
		u.all(set, s.Lhs...)
		u.all(read, s.Rhs...)
	case *ast.LocalAssignStmt:
		if s.LastLine() != 0 { // Only `local function` has one, and its body sees it.
			u.declare(s.Names[0], nil)
		}
		values := append(u.all(read, s.Exprs...), make([]*reference, len(s.Names))...)
		for i, name := range s.Names {
			u.declare(name, values[i])
		}
	case *ast.FuncCallStmt:
		u.expr(read, s.Expr)
	case *ast.FuncDefStmt:
		u.expr(set, s.Name.Func)
		u.field(set, u.expr(needed, s.Name.Receiver), s.Name.Method, s)
		u.expr(read, s.Func)
	case *ast.ReturnStmt:
		u.all(read, s.Exprs...)
	case *ast.DoBlockStmt:
		u.block(s.Stmts, nil)
	case *ast.IfStmt:
		u.expr(tested, s.Condition)
		u.block(s.Then, nil)
		u.block(s.Else, nil)
	case *ast.WhileStmt:
		u.expr(tested, s.Condition)
		u.block(s.Stmts, nil)
	case *ast.RepeatStmt:
		u.block(s.Stmts, nil, s.Condition)
	case *ast.NumberForStmt:
		u.all(read, s.Init, s.Limit, s.Step)
		u.block(s.Stmts, []string{s.Name})
	case *ast.GenericForStmt:
		u.all(read, s.Exprs...)
		u.block(s.Stmts, s.Names)
	}
}

func (u *usage) all(how use, exprs ...ast.Expr) (references []*reference) {
	for _, expr := range exprs {
		references = append(references, u.expr(how, expr))
	}
	return references
}

// expr returns the reference that an expression is, or nil.
func (u *usage) expr(how use, expr ast.Expr) *reference {
	switch e := expr.(type) {
	case *ast.IdentExpr:
		return u.variable(how, e)
	case *ast.AttrGetExpr:
		u.expr(read, e.Key)
		return u.field(how, u.expr(needed, e.Object), literal(e.Key), e.Key)
	case *ast.FuncCallExpr:
		return u.call(how, e)
	case *ast.FunctionExpr:
		outer := u.protected
		u.protected = how == probed
		u.block(e.Stmts, e.ParList.Names)
		u.protected = outer
	case *ast.TableExpr:
		for _, field := range e.Fields {
			u.all(read, field.Key, field.Value)
		}
	case *ast.LogicalOpExpr:
		u.expr(tested, e.Lhs)
		u.expr(how, e.Rhs)
	case *ast.RelationalOpExpr:
		u.all(tested, e.Lhs, e.Rhs)
	case *ast.UnaryNotOpExpr:
		u.expr(tested, e.Expr)
	case *ast.ArithmeticOpExpr:
		u.all(needed, e.Lhs, e.Rhs)
	case *ast.StringConcatOpExpr:
		u.all(needed, e.Lhs, e.Rhs)
	case *ast.UnaryMinusOpExpr:
		u.expr(needed, e.Expr)
	case *ast.UnaryLenOpExpr:
		u.expr(needed, e.Expr)
	}
	return nil
}

func (u *usage) variable(how use, e *ast.IdentExpr) *reference {
	locals := u.scope[e.Value]
	if len(locals) == 0 {
		return u.add(reference{name: e.Value, use: how}, e)
	}
	local := locals[len(locals)-1]
	if how == set {
		local.value = nil
	}
	return u.add(reference{local: local, use: how}, e)
}

func (u *usage) field(how use, of *reference, name string, node ast.PositionHolder) *reference {
	if of == nil {
		return nil
	}
	return u.add(reference{of: of, name: name, use: how}, node)
}

func (u *usage) add(r reference, node ast.PositionHolder) *reference {
	if u.protected && (r.use == read || r.use == tested) {
		r.use = probed
	}
	r.place, u.references = u.place(node), append(u.references, &r)
	return &r
}

// call knows the standard functions that test for a field, set one, or give the nexus table.
func (u *usage) call(how use, e *ast.FuncCallExpr) *reference {
	u.field(needed, u.expr(needed, e.Receiver), e.Method, e)
	callee := u.expr(needed, e.Func)
	if !callee.isGlobal() || len(e.Args) == 0 {
		u.all(read, e.Args...)
		return nil
	}
	_, isFunction := e.Args[0].(*ast.FunctionExpr)
	firstUse := read
	if callee.name == "type" || callee.name == "assert" {
		firstUse = tested
	} else if isFunction && (callee.name == "pcall" || callee.name == "xpcall") {
		firstUse = probed
	}
	first, rest := u.expr(firstUse, e.Args[0]), e.Args[1:]
	u.all(read, rest...)
	switch module := literal(e.Args[0]); {
	case callee.name == "require" && module == "nexus":
		return u.add(reference{name: module, use: how}, e)
	case callee.name == "require" && module != "":
		u.requirements = append(u.requirements, requirement{u.place(e), module})
	case len(rest) == 0:
	case callee.name == "pcall" && first.isGlobal() && first.name == "require":
		u.requirements = append(u.requirements, requirement{u.place(e), literal(rest[0])})
	case callee.name == "rawget":
		u.field(probed, first, literal(rest[0]), e)
	case callee.name == "rawset":
		u.field(set, first, literal(rest[0]), e)
	}
	return nil
}

func (r *reference) isGlobal() bool { return r != nil && r.local == nil && r.of == nil }

// literal returns "" for anything but a string.
func literal(expr ast.Expr) string {
	if text, ok := expr.(*ast.StringExpr); ok {
		return text.Value
	}
	return ""
}
