package vm

import (
	"strings"

	"github.com/nexus/nexus/luaapi/internal/vm/pattern"
	lua "github.com/yuin/gopher-lua"
)

const (
	maxCachedPatterns = 256
	maxCachedSource   = 256
)

// A patternCache spares a loop from compiling its pattern at every turn. The VM's lock guards it.
type patternCache map[string]*pattern.Pattern

func (c patternCache) compile(source string, work *pace) *pattern.Pattern {
	p := c[source]
	if p == nil {
		p = pattern.Compile(source, work.spend)
		if len(source) <= maxCachedSource {
			if len(c) == maxCachedPatterns {
				clear(c)
			}
			c[strings.Clone(source)] = p
		}
	}
	return p
}

// A search is a matcher that speaks in Lua's values and errors.
type search struct {
	*pattern.Matcher
	L       *lua.LState
	subject string
}

func newSearch(L *lua.LState, p *pattern.Pattern, subject string, work *pace) search {
	return search{p.In(subject, work.spend), L, subject}
}

func (s search) find(from int) bool {
	found, err := s.Find(from)
	if err != nil {
		fail(s.L, "%v", err)
	}
	return found
}

func (s search) span(n int) (span pattern.Span, isPosition bool) {
	span, isPosition, err := s.Capture(n)
	if err != nil {
		fail(s.L, "%v", err)
	}
	return span, isPosition
}

func (s search) capture(n int) lua.LValue {
	span, isPosition := s.span(n)
	if isPosition {
		return lua.LNumber(span.Start + 1)
	}
	return detach(s.subject[span.Start:span.End], s.subject)
}

func (s search) pushCaptures() int {
	for n := range s.Captures() {
		s.L.Push(s.capture(n))
	}
	return s.Captures()
}

// pushMatch pushes the captures or, if there are none, the whole match.
func (s search) pushMatch() int {
	if s.Captures() == 0 {
		s.L.Push(s.capture(0))
		return 1
	}
	return s.pushCaptures()
}

// searchArguments reads what find and match have in common.
func searchArguments(L *lua.LState) (subject, source string, from int) {
	subject, source = checkString(L, 1), checkString(L, 2)
	return subject, source, min(max(fromStart(subject, optInt(L, 3, 1))-1, 0), len(subject))
}

func pushBounds(L *lua.LState, start, end int) int {
	L.Push(lua.LNumber(start + 1))
	L.Push(lua.LNumber(end))
	return 2
}

func (c patternCache) find(L *lua.LState) int {
	subject, source, from := searchArguments(L)
	work := paceOf(L)
	if L.ToBool(4) || pattern.IsPlain(source) {
		if i := pattern.Index(subject[from:], source, work.spend); i >= 0 {
			return pushBounds(L, from+i, from+i+len(source))
		}
	} else if s := newSearch(L, c.compile(source, &work), subject, &work); s.find(from) {
		return pushBounds(L, s.Start, s.End) + s.pushCaptures()
	}
	L.Push(lua.LNil)
	return 1
}

func (c patternCache) match(L *lua.LState) int {
	subject, source, from := searchArguments(L)
	work := paceOf(L)
	if s := newSearch(L, c.compile(source, &work), subject, &work); s.find(from) {
		return s.pushMatch()
	}
	L.Push(lua.LNil)
	return 1
}

func (c patternCache) gmatch(L *lua.LState) int {
	subject, source := checkString(L, 1), checkString(L, 2)
	if strings.HasPrefix(source, "^") { // no anchor here, but a character like any other
		source = "%" + source
	}
	p, from := c.compile(source, new(paceOf(L))), 0
	L.Push(L.NewFunction(func(L *lua.LState) int {
		s := newSearch(L, p, subject, new(paceOf(L))) // each step may belong to a different call
		if !s.find(from) {
			return 0
		}
		from = s.Next()
		return s.pushMatch()
	}))
	return 1
}
