package rewrite

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// assignment evaluates everything before it stores anything. The compiler builds
// a value in its target's own register, while other expressions still need it.
//
//	t[i], i = i, 2   becomes   do local o, k = t, i; local a, b = i, 2; i = b; o[k] = a end
func assignment(s *ast.AssignStmt) ast.Stmt {
	if len(s.Lhs) == 1 && len(s.Rhs) == 1 && storesSafely(s.Lhs[0], s.Rhs[0]) {
		return s
	}
	var stmts []ast.Stmt
	if operands := targetOperands(s.Lhs); len(operands) > 0 {
		exprs := make([]ast.Expr, len(operands))
		for i, operand := range operands {
			exprs[i] = *operand
		}
		declaration, saved := temporaries(s, "target", len(exprs), exprs...)
		for i, operand := range operands {
			*operand = saved[i]
		}
		stmts = append(stmts, declaration)
	}
	declaration, values := temporaries(s, "value", len(s.Lhs), s.Rhs...)
	stmts = append(stmts, declaration)
	for i, target := range slices.Backward(s.Lhs) { // the order of the reference Lua
		stmts = append(stmts, at(s, &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{values[i]}}))
	}
	return do(s, stmts...)
}

// storesSafely is false for and, or, (f()) and (...) into a variable: these
// take several instructions, or use the registers above their target.
// It is false too for ("x").k, as the compiler takes a constant there for a register.
func storesSafely(target, value ast.Expr) bool {
	if field, ok := target.(*ast.AttrGetExpr); ok {
		return !isLiteral(field.Object) && !isArithmetic(field.Object)
	}
	_, logical := value.(*ast.LogicalOpExpr)
	truncated := truncation(value)
	return !logical && (truncated == nil || !*truncated)
}

// targetOperands points at the tables and keys that an assignment could change under its own feet.
func targetOperands(targets []ast.Expr) []*ast.Expr {
	var operands []*ast.Expr
	for _, target := range targets {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			operands = append(operands, &field.Object)
			if !isLiteral(field.Key) {
				operands = append(operands, &field.Key)
			}
		}
	}
	return operands
}

// scopeAfterValue hides f from the body of `local f = function() ... end`, which
// the compiler takes for `local function f` unless a second value follows.
func scopeAfterValue(s *ast.LocalAssignStmt) {
	if len(s.Names) != 1 || len(s.Exprs) != 1 || isLocalFunction(s) {
		return
	}
	if _, ok := s.Exprs[0].(*ast.FunctionExpr); ok {
		s.Exprs = append(s.Exprs, at(s, &ast.NilExpr{}))
	}
}

// isLocalFunction recognises `local function f`, the only form that the parser gives a last line.
func isLocalFunction(s *ast.LocalAssignStmt) bool { return s.LastLine() != 0 }

// spellOutSelf turns `function t:m()` into `function t.m(self)`, so that t is indexed like any other table.
func spellOutSelf(s *ast.FuncDefStmt) {
	if name := s.Name; name.Func == nil {
		key := at(s, &ast.StringExpr{Value: name.Method})
		s.Name = &ast.FuncName{Func: at(s, &ast.AttrGetExpr{Object: name.Receiver, Key: key})}
		s.Func.ParList.Names = slices.Insert(s.Func.ParList.Names, 0, "self")
	}
}
