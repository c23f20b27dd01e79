package rewrite

import (
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

const (
	batch    = 50          // list items that the compiler stores with one instruction
	maxItems = 511 * batch // it numbers later batches wrongly
)

// constructor keeps a table's list items from being overwritten or added to.
func constructor(table *ast.TableExpr) {
	fields, items := table.Fields, 0
	for i, field := range fields {
		if field.Key == nil {
			if items++; items >= maxItems {
				field.Key = at(field.Value, &ast.NumberExpr{Value: strconv.Itoa(items)})
			}
		}
		// In {1, k = f()} the call's result would also join the list.
		if field.Key != nil || i < len(fields)-1 {
			truncate(field.Value)
		}
	}
	if items >= batch {
		table.Fields = withBatchesIntact(fields)
	}
}

// withBatchesIntact lets only a plain item follow a full batch. Anything else
// makes the compiler store that batch again, from registers it has since reused.
func withBatchesIntact(fields []*ast.Field) []*ast.Field {
	items := 0
	for i := 0; i < len(fields)-1; i++ {
		if fields[i].Key != nil {
			continue
		}
		if items++; items%batch != 0 {
			continue
		}
		// The batch's last item is thus evaluated after the keyed fields that follow it.
		for ; i < len(fields)-1 && fields[i+1].Key != nil; i++ {
			fields[i], fields[i+1] = fields[i+1], fields[i]
		}
		if i == len(fields)-2 && isMultiValued(fields[i+1].Value) {
			fields[i].Value = valuesOf(fields[i].Value, fields[i+1].Value)
			return fields[:i+1]
		}
	}
	return fields
}

// valuesOf returns (function(...) return ... end)(first, rest).
func valuesOf(first, rest ast.Expr) ast.Expr {
	identity := at(first, &ast.FunctionExpr{
		ParList: &ast.ParList{HasVargs: true},
		Stmts:   []ast.Stmt{at(first, &ast.ReturnStmt{Exprs: []ast.Expr{at(first, &ast.Comma3Expr{})}})},
	})
	return at(first, &ast.FuncCallExpr{Func: identity, Args: []ast.Expr{first, rest}})
}
