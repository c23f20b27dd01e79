package rewrite

import (
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

// at places a new node on the line where an old one starts.
func at[Node ast.PositionHolder](old ast.PositionHolder, node Node) Node {
	node.SetLine(old.Line())
	node.SetLastLine(old.Line())
	return node
}

func do(old ast.PositionHolder, stmts ...ast.Stmt) ast.Stmt {
	return at(old, &ast.DoBlockStmt{Stmts: stmts})
}

// temporaries declares n locals, under names that no script can write, and returns references to them.
func temporaries(old ast.PositionHolder, kind string, n int, values ...ast.Expr) (ast.Stmt, []ast.Expr) {
	declaration := at(old, &ast.LocalAssignStmt{Exprs: values})
	references := make([]ast.Expr, n)
	for i := range references {
		name := "(" + kind + " " + strconv.Itoa(i+1) + ")"
		declaration.Names = append(declaration.Names, name)
		references[i] = at(old, &ast.IdentExpr{Value: name})
	}
	return declaration, references
}

func isLiteral(expr ast.Expr) bool {
	_, ok := expr.(ast.ConstExpr)
	return ok
}

func isArithmetic(expr ast.Expr) bool {
	switch expr.(type) {
	case *ast.ArithmeticOpExpr, *ast.UnaryMinusOpExpr:
		return true
	}
	return false
}

// truncation returns the flag that parentheses set on a call or on ..., and nil for other expressions.
func truncation(expr ast.Expr) *bool {
	switch e := expr.(type) {
	case *ast.FuncCallExpr:
		return &e.AdjustRet
	case *ast.Comma3Expr:
		return &e.AdjustRet
	}
	return nil
}

func isMultiValued(expr ast.Expr) bool {
	truncated := truncation(expr)
	return truncated != nil && !*truncated
}

func truncate(expr ast.Expr) {
	if truncated := truncation(expr); truncated != nil {
		*truncated = true
	}
}
