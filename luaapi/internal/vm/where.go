package vm

import (
	"fmt"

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

// frameAt counts as Lua 5.1 does: 0 is the running function, and a tail call takes up
// a level. There, the frame is the one that replaced the lost one. Past the last, it is nil.
func (t *thread) frameAt(level int) (f *frame, lost bool) {
	for f := range t.frames() {
		if level >= 0 && level <= f.tailCalls {
			return f, level > 0
		}
		level -= 1 + f.tailCalls
	}
	return nil, false
}

// atLevel is nowhere for a Go function or a tail call.
func (t *thread) atLevel(level int) position {
	if f, lost := t.frameAt(level); f != nil && !lost && f.isScript() {
		return f.position()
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
