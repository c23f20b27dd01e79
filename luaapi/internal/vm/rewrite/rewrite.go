// Package rewrite steers a syntax tree around the faults of gopher-lua's compiler and
// instructions, by restating what they would get wrong in forms that they get right.
// Line numbers are kept, and each added local lives in a block of its own.
package rewrite

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// A walker visits every node, children first.
type walker struct {
	scope
	sites    sites
	depth    int // in the tree
	levels   int // of operators that nest to the right
	closures int // seen so far
	breaks   int // seen so far in the innermost loop
	err      error

	literalTests int // seen so far
}

// descend reports whether to visit node, after which the caller lowers the depth again.
func (w *walker) descend(node ast.PositionHolder) bool {
	if w.depth++; w.depth > maxChain {
		w.refuse(node, chainTooLong)
	}
	return w.err == nil
}

func (w *walker) refuse(node ast.PositionHolder, message string) {
	if w.err == nil {
		w.err = syntaxError(node.Line(), message)
	}
}

// block visits stmts, which see the given locals, and then any expressions that share their scope.
func (w *walker) block(stmts []ast.Stmt, locals []string, tail ...*ast.Expr) []ast.Stmt {
	outer, latest := len(w.locals), w.latest
	w.declare(locals...)
	for i, stmt := range stmts {
		if w.descend(stmt) {
			stmts[i] = w.stmt(stmt)
		}
		w.depth--
	}
	w.visit(tail...)
	w.locals, w.latest = w.locals[:outer], latest
	return withLandingsAtLabels(stmts)
}

func (w *walker) stmt(stmt ast.Stmt) ast.Stmt {
	switch s := stmt.(type) {
	case *ast.AssignStmt:
		w.visitAll(s.Lhs)
		w.visitAll(s.Rhs)
		return assignment(s)
	case *ast.LocalAssignStmt:
		if isLocalFunction(s) {
			w.declare(s.Names...)
			w.visitAll(s.Exprs)
		} else {
			w.visitAll(s.Exprs)
			w.declare(s.Names...)
		}
		scopeAfterValue(s)
	case *ast.FuncCallStmt:
		w.visit(&s.Expr)
	case *ast.FuncDefStmt:
		spellOutSelf(s)
		w.visit(&s.Name.Func)
		w.function(s.Func)
	case *ast.ReturnStmt:
		w.visitAll(s.Exprs)
	case *ast.DoBlockStmt:
		s.Stmts = w.block(s.Stmts, nil)
	case *ast.IfStmt:
		w.visit(&s.Condition)
		s.Then = w.block(s.Then, nil)
		s.Else = w.block(s.Else, nil)
	case *ast.WhileStmt:
		w.whileCondition(s)
		return w.loop(s, nil, &s.Stmts, nil)
	case *ast.RepeatStmt:
		return w.loop(s, nil, &s.Stmts, nil, &s.Condition)
	case *ast.NumberForStmt:
		w.visit(&s.Init, &s.Limit, &s.Step)
		coerceBounds(&s.Init, &s.Limit, &s.Step)
		return w.loop(s, []string{"(for index)", "(for limit)", "(for step)"}, &s.Stmts, []string{s.Name})
	case *ast.GenericForStmt:
		w.visitAll(s.Exprs)
		return withThreeValues(s, w.loop(s, iteratorLocals(s), &s.Stmts, s.Names))
	case *ast.BreakStmt:
		w.breaks++
	case *ast.GotoStmt:
		return closing(s) // a bare goto detaches every local of the function from its closures
	}
	return stmt
}

// loop visits a body, which sees the given locals. The loop's own state lies in the registers before them.
func (w *walker) loop(loop ast.Stmt, state []string, body *[]ast.Stmt, locals []string, until ...*ast.Expr) ast.Stmt {
	closures, breaks := w.closures, w.breaks
	own := &declaration{names: state, outer: w.latest}
	w.latest = own
	*body = w.block(*body, locals, until...)
	w.latest = own.outer
	if needsLanding(loop) {
		*body = withLanding(*body, loop)
	}
	if w.closures > closures && w.breaks > breaks {
		loop = closing(loop) // a break leaves captured locals in registers that get reused
		own.names = slices.Insert(own.names, 0, "")
	}
	w.breaks = breaks
	return loop
}

func (w *walker) function(fn *ast.FunctionExpr) {
	w.closures++
	parameters := fn.ParList.Names
	if fn.ParList.HasVargs {
		parameters = append(slices.Clip(parameters), "arg")
	}
	outer, latest := w.firstOwn, w.latest
	w.firstOwn, w.latest = len(w.locals), nil
	fn.Stmts = w.block(fn.Stmts, parameters)
	w.firstOwn, w.latest = outer, latest
}

func (w *walker) visitAll(exprs []ast.Expr) {
	for i := range exprs {
		w.visit(&exprs[i])
	}
}

// visit rewrites in place those of exprs that are present.
func (w *walker) visit(exprs ...*ast.Expr) {
	for _, expr := range exprs {
		if *expr == nil {
			continue
		}
		if w.descend(*expr) {
			*expr = w.expr(*expr)
		}
		w.depth--
	}
}

// visitNested visits an operand that Lua counts as a level, though no bracket shows it.
func (w *walker) visitNested(expr *ast.Expr) {
	if w.levels++; w.levels > maxLevels {
		w.refuse(*expr, tooManyLevels)
	}
	w.visit(expr)
	w.levels--
}

func (w *walker) expr(expr ast.Expr) ast.Expr {
	switch e := expr.(type) {
	case *ast.NumberExpr:
		w.number(e)
	case *ast.FunctionExpr:
		w.function(e)
	case *ast.TableExpr:
		for _, field := range e.Fields {
			w.visit(&field.Key, &field.Value)
		}
		constructor(e)
	case *ast.FuncCallExpr:
		w.visit(&e.Func, &e.Receiver)
		w.visitAll(e.Args)
		w.noteCall(e)
	case *ast.AttrGetExpr:
		w.visit(&e.Object, &e.Key)
		w.note(e, e.Object)
	case *ast.LogicalOpExpr:
		w.noteTest(e.Lhs)
		w.visit(&e.Lhs, &e.Rhs)
	case *ast.RelationalOpExpr:
		w.visit(&e.Lhs, &e.Rhs)
		w.note(e)
	case *ast.ArithmeticOpExpr:
		return w.arithmetic(e)
	case *ast.StringConcatOpExpr:
		return w.concatenation(e)
	case *ast.UnaryMinusOpExpr:
		w.visitNested(&e.Expr)
		w.note(e, e.Expr)
	case *ast.UnaryNotOpExpr:
		w.noteTest(e.Expr)
		w.visitNested(&e.Expr)
	case *ast.UnaryLenOpExpr:
		w.visitNested(&e.Expr)
		return w.note(Length.call(e, e.Expr), e.Expr)
	}
	return expr
}
