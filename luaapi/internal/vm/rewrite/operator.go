package rewrite

import (
	"errors"
	"strconv"
	"strings"

	"github.com/yuin/gopher-lua/ast"
)

// An Operator stands in for an instruction that no metamethod can mend. It is compiled
// as a call of a string constant, which Compile then replaces with the host's function.
type Operator string

// Each operator takes its operands as arguments, and returns one value.
const (
	Concat     Operator = "\x00(a .. b)" // any number of operands
	ConcatList Operator = "\x00({a .. b})"
	Length     Operator = "\x00(#a)"
	Modulo     Operator = "\x00(a % b)"
	Power      Operator = "\x00(a ^ b)"
	LoopBound  Operator = "\x00(for a)" // converts a string to a number, if it can
)

func (o Operator) call(old ast.Expr, operands ...ast.Expr) ast.Expr {
	truncate(operands[len(operands)-1])
	return at(old, &ast.FuncCallExpr{Func: at(old, &ast.StringExpr{Value: string(o)}), Args: operands, AdjustRet: true})
}

// maxArguments is the longest concatenation that is sure to find enough registers.
const maxArguments = 32

// concatenation joins a whole chain in one call, so that each byte is copied once.
func (w *walker) concatenation(chain *ast.StringConcatOpExpr) ast.Expr {
	operands := []ast.Expr{chain}
	for link, ok := chain, true; ok; link, ok = link.Rhs.(*ast.StringConcatOpExpr) {
		operands = append(operands[:len(operands)-1], link.Lhs, link.Rhs)
	}
	if len(operands) > maxLevels {
		w.refuse(chain, tooManyLevels)
	}
	w.visitAll(operands)
	if len(operands) <= maxArguments {
		return w.note(Concat.call(chain, operands...), operands...)
	}
	list := at(chain, &ast.TableExpr{})
	for _, operand := range operands {
		truncate(operand)
		list.Fields = append(list.Fields, &ast.Field{Value: operand})
	}
	count := at(chain, &ast.NumberExpr{Value: strconv.Itoa(len(operands))})
	return w.note(ConcatList.call(chain, list, count), operands...)
}

// foldingSpan bounds the compiler's search for constants, which starts over at every link of a chain.
const foldingSpan = 64

func (w *walker) arithmetic(e *ast.ArithmeticOpExpr) ast.Expr {
	w.visit(&e.Lhs)
	if e.Operator == "^" {
		w.visitNested(&e.Rhs)
		return w.note(Power.call(e, e.Lhs, e.Rhs), e.Lhs, e.Rhs)
	}
	w.visit(&e.Rhs)
	if e.Operator == "%" {
		return w.note(Modulo.call(e, e.Lhs, e.Rhs), e.Lhs, e.Rhs)
	}
	if w.depth%foldingSpan == 0 && isArithmetic(e.Lhs) {
		e.Lhs = at(e, &ast.LogicalOpExpr{Lhs: at(e, &ast.TrueExpr{}), Operator: "and", Rhs: e.Lhs})
	}
	return w.note(e, e.Lhs, e.Rhs)
}

// coerceBounds lets a numeric for take strings, at no cost to bounds that are plainly numbers.
func coerceBounds(bounds ...*ast.Expr) {
	for _, bound := range bounds {
		if _, number := (*bound).(*ast.NumberExpr); *bound != nil && !number && !isArithmetic(*bound) {
			*bound = LoopBound.call(*bound, *bound)
		}
	}
}

// number respells a numeral. The compiler reads 0010 as octal, and 1e999 or 1e+ as NaN.
func (w *walker) number(e *ast.NumberExpr) {
	text := e.Value
	if strings.ContainsAny(text, "xX") {
		text += "p0"
	}
	n, err := strconv.ParseFloat(text, 64)
	if errors.Is(err, strconv.ErrSyntax) {
		w.refuse(e, "malformed number near '"+strings.TrimSpace(strings.ToValidUTF8(e.Value, ""))+"'")
	}
	e.Value = strconv.FormatFloat(n, 'e', -1, 64)
}
