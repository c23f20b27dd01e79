package vm

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"github.com/nexus/nexus/luaapi/internal/vm/rewrite"
)

const maxSource = 8 << 20

// Compile turns source into a function. A syntax error is an *Error
// that reads "name:3: syntax error near 'end'".
func Compile(L *lua.LState, name, source string) (*lua.LFunction, error) {
	return compile(L, chunk{name: name, source: source})
}

// compileString is Compile for a chunk that a script has named by Lua's convention.
func compileString(L *lua.LState, givenName, source string) (*lua.LFunction, error) {
	return compile(L, chunk{displayName(givenName), source, givenName})
}

// Parse returns the syntax tree of a source as it was written, if the source compiles.
func Parse(name, source string) ([]ast.Stmt, error) {
	source = withoutPreamble(source)
	if _, err := rewrite.Compile(name, source, operators); err != nil { // which bounds the tree's depth
		return nil, err
	}
	return parse.Parse(strings.NewReader(source), name)
}

// withoutPreamble hides a byte-order mark and a #! line from the parser.
func withoutPreamble(source string) string {
	if source = strings.TrimPrefix(source, "\uFEFF"); strings.HasPrefix(source, "#!") {
		return "--" + source
	}
	return source
}

func compile(L *lua.LState, c chunk) (*lua.LFunction, error) {
	name, source := c.name, withoutPreamble(c.source)
	if len(source) > maxSource {
		message := position{name, 1}.prefix(fmt.Sprintf("the source is over the limit of %d MiB", maxSource>>20))
		return nil, &Error{Message: message, Value: lua.LString(message)}
	}
	proto, err := compileOnce(Context(L), c, func() (*lua.FunctionProto, error) {
		proto, err := Compute(L, 4*len(source), func() (*lua.FunctionProto, error) { return rewrite.Compile(name, source, operators) })
		if err == nil && c.givenName != "" {
			noteChunkName(proto, c.givenName)
		}
		return proto, err
	})
	if err != nil {
		line, text := explain(err, source)
		at := position{name, max(line, 1)}
		message := at.prefix(text)
		return nil, &Error{Message: message, Value: lua.LString(message), at: at}
	}
	return L.NewFunctionFromProto(proto), nil
}

// usualWording translates the parser's messages into those that Lua users know.
var usualWording = map[string]string{
	"parse error":                   "syntax error",
	"Invalid token":                 "unexpected symbol",
	"Invalid '~' token":             "unexpected symbol",
	"illegal hexadecimal number":    "malformed number",
	"unterminated string":           "unfinished string",
	"unterminated multiline string": "unfinished long string",
	"invalid multiline string":      "invalid long string delimiter",
	"invalid multiline comment":     "unfinished long comment",
	"too long to jump.":             "control structure too long",
	"too many local variables":      "function has more than 200 local variables",
	"register overflow":             "function has more than 200 parameters",

	"register overflow(too many local variables)": "function or expression too complex (the limit is 200 values at once)",
}

func explain(err error, source string) (line int, text string) {
	if e, ok := errors.AsType[*lua.CompileError](err); ok {
		return e.Line, cmp.Or(usualWording[e.Message], e.Message)
	}
	e, ok := errors.AsType[*parse.Error](err)
	if !ok {
		return 1, err.Error()
	}
	line, text = e.Pos.Line, cmp.Or(usualWording[e.Message], e.Message)
	token, _, _ := strings.Cut(e.Token, "\n")
	if line == parse.EOF {
		line, token = strings.Count(source, "\n")+1, "<eof>"
	} else if e.Pos.Column == 0 {
		line-- // the scanner has just read the line's end
	}
	if stray, ok := strayCharacter(e, source); ok {
		return line, fmt.Sprintf("%s near %q (%U)", text, stray, stray)
	}
	if token == "" || len(token) > 200 { // It is not cut: a part of a secret would not be masked.
		return line, text
	}
	return line, fmt.Sprintf("%s near '%s'", text, token)
}

// strayCharacter returns what cannot be told from the one byte that the scanner has, such as a curly quote or a no-break space.
func strayCharacter(e *parse.Error, source string) (stray rune, ok bool) {
	lines := strings.Split(source, "\n")
	if e.Message != "Invalid token" || e.Pos.Line < 1 || e.Pos.Line > len(lines) {
		return 0, false
	}
	line := lines[e.Pos.Line-1]
	rest := line[min(max(e.Pos.Column-1, 0), len(line)):]
	stray, _ = utf8.DecodeRuneInString(rest)
	return stray, strings.HasPrefix(rest, e.Token) && stray != utf8.RuneError && (stray < ' ' || stray > '~')
}
