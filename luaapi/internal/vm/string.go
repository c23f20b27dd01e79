package vm

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// openString replaces every function of the string library but dump.
func openString(L *lua.LState) {
	patterns := patternCache{}
	library := L.SetFuncs(L.GetGlobal(lua.StringLibName).(*lua.LTable), map[string]lua.LGFunction{
		"byte":    stringByte,
		"char":    stringChar,
		"find":    patterns.find,
		"format":  stringFormat,
		"gmatch":  patterns.gmatch,
		"gsub":    patterns.gsub,
		"len":     stringLen,
		"lower":   caseChanger('A', 'Z'),
		"match":   patterns.match,
		"rep":     stringRep,
		"reverse": stringReverse,
		"sub":     stringSub,
		"upper":   caseChanger('a', 'z'),
	})
	library.RawSetString("gfind", library.RawGetString("gmatch"))

	// gopher-lua makes the library its own metatable, which leaves an __index among the functions.
	library.RawSetString("__index", lua.LNil)
	metatable := L.CreateTable(0, 1)
	metatable.RawSetString("__index", library)
	L.SetMetatable(lua.LString(""), metatable)
}

func returnString(L *lua.LState, s string) int {
	L.Push(lua.LString(s))
	return 1
}

// fromStart turns a position in s that counts from the end, a negative one, into one that counts from 1.
func fromStart(s string, position int) int {
	if position < 0 {
		return len(s) + position + 1
	}
	return position
}

// between returns the bytes of s from first to last, as far as s has them.
func between(s string, first, last int) string {
	first, last = max(fromStart(s, first), 1), min(fromStart(s, last), len(s))
	if first > last {
		return ""
	}
	return s[first-1 : last]
}

// detach copies a small piece of a large string, or else an id would keep its whole document in memory.
func detach(piece, whole string) lua.LString {
	const large, smallShare = 1024, 8
	if len(whole) > large && len(piece) < len(whole)/smallShare {
		piece = strings.Clone(piece)
	}
	return lua.LString(piece)
}

func stringLen(L *lua.LState) int {
	L.Push(lua.LNumber(len(checkString(L, 1))))
	return 1
}

func stringSub(L *lua.LState) int {
	s := checkString(L, 1)
	L.Push(detach(between(s, checkInt(L, 2), optInt(L, 3, -1)), s))
	return 1
}

func stringByte(L *lua.LState) int {
	s, first := checkString(L, 1), optInt(L, 2, 1)
	s = between(s, first, optInt(L, 3, first))
	if len(s) >= maxSlots {
		fail(L, "stack overflow (string slice too long)")
	}
	for i := range len(s) {
		L.Push(lua.LNumber(s[i]))
	}
	return len(s)
}

func stringChar(L *lua.LState) int {
	text := make([]byte, L.GetTop())
	for i := range text {
		code := checkInt(L, i+1)
		if code < 0 || code > math.MaxUint8 {
			argError(L, i+1, "invalid value")
		}
		text[i] = byte(code)
	}
	return returnString(L, string(text))
}

// caseChanger makes lower or upper, which know only ASCII's letters.
func caseChanger(first, last byte) lua.LGFunction {
	return func(L *lua.LState) int {
		s, out := checkString(L, 1), newStringBuffer(L)
		out.makeRoom(len(s))
		for i := range len(s) {
			b := s[i]
			if first <= b && b <= last {
				b ^= 'a' - 'A'
			}
			out.addByte(b)
		}
		return returnString(L, out.String())
	}
}

func stringReverse(L *lua.LState) int {
	s, out := checkString(L, 1), newStringBuffer(L)
	out.makeRoom(len(s))
	for i := len(s) - 1; i >= 0; i-- {
		out.addByte(s[i])
	}
	return returnString(L, out.String())
}

func stringRep(L *lua.LState) int {
	s, count := checkString(L, 1), checkInt(L, 2)
	if s == "" || count <= 0 {
		return returnString(L, "")
	}
	size := min(count, math.MaxInt/len(s)) * len(s) // what would overflow is still too much to reserve
	out := newStringBuffer(L)
	out.makeRoom(size)
	block := strings.Repeat(s, min(count, 1+bytesPerCopy/len(s)))
	for out.Len() < size {
		out.add(block[:min(len(block), size-out.Len())])
	}
	return returnString(L, out.String())
}
