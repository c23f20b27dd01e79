package vm

import (
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (c patternCache) gsub(L *lua.LState) int {
	subject, source := checkString(L, 1), checkString(L, 2)
	limit, replace := optInt(L, 4, len(subject)+1), checkReplacement(L, 3)
	out := newStringBuffer(L)
	p := c.compile(source, &out.pace)
	if p.Anchored() {
		limit = min(limit, 1)
	}
	s := newSearch(L, p, subject, &out.pace)
	count, copied := 0, 0
	for from := 0; count < limit && s.find(from); from = s.Next() {
		out.add(subject[copied:s.Start])
		replace(s, out)
		count, copied = count+1, s.End
	}
	if count > 0 {
		out.add(subject[copied:])
		subject = out.String()
	}
	L.Push(lua.LString(subject))
	L.Push(lua.LNumber(count))
	return 2
}

// A replacement writes what takes the place of the latest match.
type replacement func(s search, out *stringBuffer)

func checkReplacement(L *lua.LState, n int) replacement {
	switch value := L.Get(n).(type) {
	case *lua.LTable:
		return func(s search, out *stringBuffer) {
			out.add(s.replacedBy(index(L, value, s.capture(0))))
		}
	case *lua.LFunction:
		return func(s search, out *stringBuffer) {
			L.Push(value)
			L.Call(s.pushMatch(), 1)
			out.add(s.replacedBy(L.Get(-1)))
			L.Pop(1)
		}
	}
	template, ok := asString(L.Get(n))
	if !ok {
		argError(L, n, "string/function/table expected")
	}
	return func(s search, out *stringBuffer) { s.expand(template, out) }
}

func (s search) whole() string { return s.subject[s.Start:s.End] }

// replacedBy interprets the answer of a table or a function.
func (s search) replacedBy(value lua.LValue) string {
	if lua.LVIsFalse(value) {
		return s.whole()
	}
	text, ok := asString(value)
	if !ok {
		fail(s.L, "invalid replacement value (a %s)", value.Type())
	}
	return text
}

func (s search) expand(template string, out *stringBuffer) {
	for {
		text, rest, escaped := strings.Cut(template, "%")
		out.add(text)
		if !escaped {
			return
		}
		if rest == "" {
			rest = "\x00" // Lua 5.1 takes the string's terminator for the escaped character
		}
		out.add(s.escape(rest[:1]))
		template = rest[1:]
	}
}

// escape returns what a character stands for after a % in a template.
func (s search) escape(char string) string {
	switch {
	case char == "0":
		return s.whole()
	case char < "0" || char > "9":
		return char
	}
	span, isPosition := s.span(int(char[0] - '1'))
	if isPosition {
		return strconv.Itoa(span.Start + 1)
	}
	return s.subject[span.Start:span.End]
}
