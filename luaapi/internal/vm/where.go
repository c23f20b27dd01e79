package vm

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const maxTraceback = 10

// A position is a line of Lua. The zero value is nowhere.
type position struct {
	file string
	line int
}

// prefix returns text as an error message from p.
func (p position) prefix(text string) string {
	if p.line == 0 {
		return text
	}
	return fmt.Sprintf("%s:%d: %s", p.file, p.line, text)
}

// Where returns the line of Lua that led to the running Go function,
// or "" and 0 if none did. A call spread over lines is at its first.
func Where(L *lua.LState) (file string, line int) {
	p := threadOf(L).where()
	return p.file, p.line
}

func (t *thread) where() position {
	for f := range t.frames() {
		if f.isScript() {
			return f.position()
		}
	}
	return position{}
}

// atLevel counts as Lua 5.1 does: 0 is the running function, and both
// Go functions and tail calls take up a level but have no position.
func (t *thread) atLevel(level int) position {
	for f := range t.frames() {
		if level == 0 && f.isScript() {
			return f.position()
		}
		if level -= 1 + f.tailCalls; level < 0 {
			break
		}
	}
	return position{}
}

// traceback describes the innermost Lua frames, from the given level outwards.
func (t *thread) traceback(level int) []string {
	var lines []string
	for f := range t.frames() {
		if level--; level >= 0 || !f.isScript() {
			continue
		}
		if len(lines) == maxTraceback {
			return append(lines, "...")
		}
		lines = append(lines, f.position().prefix("in "+describeFunction(f)))
	}
	return lines
}

func describeFunction(f *frame) string {
	proto := f.fn.Proto
	if proto.LineDefined == 0 {
		return "main chunk"
	}
	if name := f.calledAs().Name; name != "" && name != "?" {
		return "function '" + name + "'"
	}
	return fmt.Sprintf("function <%s:%d>", proto.SourceName, proto.LineDefined)
}

// debugTraceback is debug.traceback, able to see through protected calls.
func debugTraceback(L *lua.LState) int {
	t, level := threadOf(L), 1
	if other, ok := L.Get(1).(*lua.LState); ok {
		t, level = threadOf(other), 0
		L.Remove(1)
	}
	heading := "stack traceback:"
	if message, ok := asString(L.Get(1)); ok {
		heading = message + "\n" + heading
	} else if L.Get(1) != lua.LNil {
		L.SetTop(1)
		return 1
	}
	lines := append([]string{heading}, t.traceback(optInt(L, 2, level))...)
	L.Push(lua.LString(strings.Join(lines, "\n\t")))
	return 1
}
