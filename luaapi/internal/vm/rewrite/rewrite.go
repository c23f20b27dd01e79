// Package rewrite steers a syntax tree around the faults of gopher-lua's compiler,
// by restating what it would miscompile in forms that it gets right.
// Line numbers are kept, and each added local lives in a block of its own.
package rewrite

import (
	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"
)

// maxDepth keeps this package and the compiler from overflowing Go's stack.
// It is generous because chains of operators and of elseif nest in the tree.
const maxDepth = 5000

// Chunk rewrites a parsed chunk, reusing its nodes. An error is a *parse.Error.
func Chunk(chunk []ast.Stmt) ([]ast.Stmt, error) {
	var w walker
	chunk = w.block(chunk)
	return chunk, w.err
}

// A walker visits every node, children first.
type walker struct {
	depth    int
	closures int // seen so far
	breaks   int // seen so far in the innermost loop
	err      error
}

func (w *walker) tooDeep(node ast.PositionHolder) bool {
	if w.depth > maxDepth {
		w.err = &parse.Error{Pos: ast.Position{Line: node.Line(), Column: 1}, Message: "chunk has too many syntax levels"}
	}
	return w.err != nil
}

func (w *walker) block(stmts []ast.Stmt) []ast.Stmt {
	w.depth++
	for i, stmt := range stmts {
		if !w.tooDeep(stmt) {
			stmts[i] = w.stmt(stmt)
		}
	}
	w.depth--
	return withLandingsAtLabels(stmts)
}

func (w *walker) stmt(stmt ast.Stmt) ast.Stmt {
	switch s := stmt.(type) {
	case *ast.AssignStmt:
		w.exprs(s.Lhs...)
		w.exprs(s.Rhs...)
		return assignment(s)
	case *ast.LocalAssignStmt:
		w.exprs(s.Exprs...)
		scopeAfterValue(s)
	case *ast.FuncCallStmt:
		w.exprs(s.Expr)
	case *ast.FuncDefStmt:
		w.exprs(s.Name.Func, s.Name.Receiver, s.Func)
	case *ast.ReturnStmt:
		w.exprs(s.Exprs...)
	case *ast.DoBlockStmt:
		s.Stmts = w.block(s.Stmts)
	case *ast.IfStmt:
		w.exprs(s.Condition)
		s.Then = w.block(s.Then)
		s.Else = w.block(s.Else)
	case *ast.WhileStmt:
		testInBody(s)
		return w.loop(s, &s.Stmts, s.Condition)
	case *ast.RepeatStmt:
		return w.loop(s, &s.Stmts, s.Condition)
	case *ast.NumberForStmt:
		return w.loop(s, &s.Stmts, s.Init, s.Limit, s.Step)
	case *ast.GenericForStmt:
		return withThreeValues(s, w.loop(s, &s.Stmts, s.Exprs...))
	case *ast.BreakStmt:
		w.breaks++
	case *ast.GotoStmt:
		return closing(s) // a bare goto detaches every local of the function from its closures
	}
	return stmt
}

func (w *walker) loop(loop ast.Stmt, body *[]ast.Stmt, header ...ast.Expr) ast.Stmt {
	closures, breaks := w.closures, w.breaks
	w.exprs(header...)
	*body = w.block(*body)
	if _, numeric := loop.(*ast.NumberForStmt); !numeric { // which does not go round by a jump
		*body = withLanding(*body, loop)
	}
	if w.closures > closures && w.breaks > breaks {
		loop = closing(loop) // a break leaves captured locals in registers that get reused
	}
	w.breaks = breaks
	return loop
}

func (w *walker) exprs(exprs ...ast.Expr) {
	w.depth++
	for _, expr := range exprs {
		if expr != nil && !w.tooDeep(expr) {
			w.expr(expr)
		}
	}
	w.depth--
}

func (w *walker) expr(expr ast.Expr) {
	switch e := expr.(type) {
	case *ast.FunctionExpr:
		w.closures++
		e.Stmts = w.block(e.Stmts)
	case *ast.TableExpr:
		for _, field := range e.Fields {
			w.exprs(field.Key, field.Value)
		}
		constructor(e)
	case *ast.FuncCallExpr:
		w.exprs(e.Func, e.Receiver)
		w.exprs(e.Args...)
	case *ast.AttrGetExpr:
		w.exprs(e.Object, e.Key)
	case *ast.LogicalOpExpr:
		w.exprs(e.Lhs, e.Rhs)
	case *ast.RelationalOpExpr:
		w.exprs(e.Lhs, e.Rhs)
	case *ast.ArithmeticOpExpr:
		w.exprs(e.Lhs, e.Rhs)
	case *ast.StringConcatOpExpr:
		w.exprs(e.Lhs, e.Rhs)
	case *ast.UnaryMinusOpExpr:
		w.exprs(e.Expr)
	case *ast.UnaryNotOpExpr:
		w.exprs(e.Expr)
	case *ast.UnaryLenOpExpr:
		w.exprs(e.Expr)
	}
}
