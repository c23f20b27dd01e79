package rewrite

import (
	"strings"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"
)

const (
	maxLevels     = 200 // as in Lua
	tooManyLevels = "chunk has too many syntax levels (the limit is 200)"

	// Chains of operators, fields, calls and elseif are flat to Lua, but nest
	// in the tree, and so on Go's stack, whose overflow would end the process.
	maxChain     = 50_000
	chainTooLong = "chunk has too many syntax levels (the limit is 200, and 50000 links in a flat chain)"
)

func syntaxError(line int, message string) error {
	return &parse.Error{Pos: ast.Position{Line: line, Column: 1}, Message: message}
}

// checkNesting refuses from its tokens what would cost the parser gigabytes.
// It leaves all other faults to the parser.
func checkNesting(source string) error {
	scanner, lexer := parse.NewScanner(strings.NewReader(source), ""), &parse.Lexer{}
	operators := []int{0} // in the current expression of each open level
	for {
		token, err := scanner.Scan(lexer)
		if err != nil || token.Type == parse.EOF || len(operators) == 0 {
			return nil //nolint:nilerr // the parser will meet it, or an earlier one
		}
		level := len(operators) - 1
		switch token.Type {
		case '(', '{', '[', parse.TFunction, parse.TDo, parse.TIf, parse.TRepeat:
			if operators = append(operators, 0); level == maxLevels {
				return syntaxError(token.Pos.Line, tooManyLevels)
			}
		case ')', '}', ']', parse.TEnd, parse.TUntil:
			operators = operators[:level]
		case ',', ';', '=', parse.TReturn, parse.TElseIf, parse.TWhile, parse.TIn:
			operators[level] = 0
		case '+', '-', '*', '/', '%', '^', '#', parse.T2Comma, parse.TNot, parse.TAnd, parse.TOr:
			if operators[level]++; operators[level] > maxChain {
				return syntaxError(token.Pos.Line, chainTooLong)
			}
		}
	}
}
