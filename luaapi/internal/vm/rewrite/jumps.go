package rewrite

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// withLanding starts stmts with a harmless instruction. The compiler shortens a
// jump to a jump, but misreads the second if it comes earlier in the code.
func withLanding(stmts []ast.Stmt, old ast.PositionHolder) []ast.Stmt {
	declaration, _ := temporaries(old, "landing", 1)
	return slices.Insert(stmts, 0, do(old, declaration))
}

// withLandingsAtLabels spares the labels that end a block, as a goto may pass over locals only to those.
func withLandingsAtLabels(stmts []ast.Stmt) []ast.Stmt {
	for i := len(stmts) - 1; i > 0; i-- {
		if isLabel(stmts[i-1]) && !isLabel(stmts[i]) {
			stmts = append(stmts[:i], withLanding(stmts[i:], stmts[i])...)
		}
	}
	return stmts
}

func isLabel(stmt ast.Stmt) bool {
	_, ok := stmt.(*ast.LabelStmt)
	return ok
}

// needsLanding reports whether a loop goes round by a jump to the start of its body.
func needsLanding(loop ast.Stmt) bool {
	switch s := loop.(type) {
	case *ast.NumberForStmt:
		return false
	case *ast.WhileStmt:
		return isLiteral(s.Condition)
	}
	return true
}

// whileCondition visits a condition, which is where its loop lands. One that may start with a jump gets a harmless start.
//
//	while false or c do   becomes   while -1 and (false or c) do
func (w *walker) whileCondition(s *ast.WhileStmt) {
	before := w.literalTests
	if w.visit(&s.Condition); w.literalTests > before {
		landing := at(s, &ast.UnaryMinusOpExpr{Expr: at(s, &ast.NumberExpr{Value: "1"})})
		s.Condition = at(s, &ast.LogicalOpExpr{Lhs: landing, Operator: "and", Rhs: s.Condition})
	}
}

// noteTest notes an operand of and, or or not. The test of a literal is compiled as a bare jump.
func (w *walker) noteTest(operand ast.Expr) {
	if isLiteral(operand) {
		w.literalTests++
	}
}

// closing puts stmt in a block that seems to have a captured local, so that
// leaving it closes the upvalues made inside, and only those.
//
//	do local x; if false then return function() return x end end; stmt end
func closing(stmt ast.Stmt) ast.Stmt {
	declaration, captured := temporaries(stmt, "captured", 1)
	closure := at(stmt, &ast.FunctionExpr{
		ParList: &ast.ParList{},
		Stmts:   []ast.Stmt{at(stmt, &ast.ReturnStmt{Exprs: captured})},
	})
	never := at(stmt, &ast.IfStmt{
		Condition: at(stmt, &ast.FalseExpr{}),
		Then:      []ast.Stmt{at(stmt, &ast.ReturnStmt{Exprs: []ast.Expr{closure}})},
	})
	return do(stmt, declaration, never, stmt)
}

// withThreeValues gives a generic for exactly its iterator, state and control value.
// Unless they come from one call, the compiler fits them to the loop's variables instead,
// and `for k in next, t` starts from whatever was left in a register.
func withThreeValues(s *ast.GenericForStmt, rewritten ast.Stmt) ast.Stmt {
	if isOneCall(s.Exprs) {
		return rewritten
	}
	declaration, values := temporaries(s, "iterator", 3, s.Exprs...)
	s.Exprs = values
	return do(s, declaration, rewritten)
}

func isOneCall(exprs []ast.Expr) bool { return len(exprs) == 1 && isMultiValued(exprs[0]) }

// iteratorLocals names the registers that a generic for takes before its variables, with those of withThreeValues.
func iteratorLocals(s *ast.GenericForStmt) []string {
	names := []string{"", "", "", "(for generator)", "(for state)", "(for control)"}
	if isOneCall(s.Exprs) {
		return names[3:]
	}
	return names
}
