package vm

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestMessages(t *testing.T) {
	vm := New(Options{})
	bind(t, vm, "crash", func(*lua.LState) { panic("oops") })
	for source, want := range map[string]string{
		"x = 1\nif x then\nx = end": "3: syntax error near 'end'",
		"if x then\n\n":             "3: syntax error near '<eof>'",
		"x = 'open\ny = 1":          "1: unfinished string near 'open'",
		"x = [[\n":                  "2: unfinished long string near '<eof>'",
		"\nx = 1 != 2":              "2: unexpected symbol near '!'",
		"\r\nx = 'é' .. “a”":        "2: unexpected symbol near '“' (U+201C)",
		"x =\u00a01":                `1: unexpected symbol near '\u00a0' (U+00A0)`,
		"x = \x1b[0m":               `1: unexpected symbol near '\x1b' (U+001B)`,
		"\nbreak":                   "2: no loop to break",
		"x = " + strings.Repeat("{", 6000) + strings.Repeat("}", 6000): "1: chunk has too many syntax levels (the limit is 200)",

		"\uFEFF#!/usr/bin/env nexus\nerror('x')": "2: x",
		"local a, b\n\na, b = b, error('x')":     "3: x",
		"error({ message = 'no disk' })":         "1: no disk",
		"error({ 'a', code = 7, at = { {} } })":  `1: {"a", code = 7, at = {{}}}`,
		"local t = {}; t.t = t; error(t)":        "1: {t = {t = {t = {...}}}}",
		"error()":                                "1: nil",
		"\ncrash()":                              "2: internal error: oops",
		"\nerror(select(2, pcall(crash)), 0)":    "2: internal error: oops",
		"\nerror(select(2, coroutine.resume(coroutine.create(crash))), 0)": "2: internal error: oops",

		"error(setmetatable({ message = 'm' }, { __tostring = function() return 's' end }))": "1: s",
		"error(setmetatable({ message = 'm' }, { __tostring = error }))":                     "1: m",

		"error(select(2, pcall(string.rep)), 0)": "1: bad argument #1 to '?' (string expected, got no value)",
		"unpack({}, 1, 1e6)":                     "1: too many results to unpack",
	} {
		wantMessage(t, run(t.Context(), vm, source), "test.lua:"+want)
	}
}

func TestTraceback(t *testing.T) {
	err := run(t.Context(), New(Options{}), `local function ship() error("x") end
		local function loop(n) if n > 0 then return loop(n - 1) end ship() end
		loop(1000)`)
	want := []string{"test.lua:1: in function 'ship'", "test.lua:2: in function <test.lua:2>", "test.lua:3: in main chunk"}
	if e, ok := errors.AsType[*Error](err); !ok || !slices.Equal(e.Traceback, want) {
		t.Errorf("got %#v, want the traceback %q", err, want)
	}
}

func TestRaiseKeepsTheGoError(t *testing.T) {
	full := errors.New("disk 100%d full")
	vm := New(Options{})
	bind(t, vm, "write", func(L *lua.LState) { Raise(L, full) })
	bind(t, vm, "clean", func(L *lua.LState) { Raise(L, errors.New("busy")) })
	wantMessage(t, run(t.Context(), vm, "\nwrite()"), "test.lua:2: disk 100%d full")
	for source, want := range map[string]bool{
		`write()`:                 true,
		`coroutine.wrap(write)()`: true,
		`local _, e = pcall(write); error("saving: " .. e)`: true,
		`local _, e = pcall(write); pcall(clean); error(e)`: true,
		`pcall(write); error("something else")`:             false,
	} {
		if err := run(t.Context(), vm, source); errors.Is(err, full) != want {
			t.Errorf("%s: errors.Is(%v) is not %v", source, err, want)
		}
	}
}

func TestWhere(t *testing.T) {
	var got []string
	vm := New(Options{})
	bind(t, vm, "mark", func(L *lua.LState) {
		file, line := Where(L)
		got = append(got, fmt.Sprint(file, ":", line))
	})
	mustRun(t, vm, `mark("name", {
		})
		pcall(pcall, mark)
		local function tail() return mark() end
		tail()
		coroutine.wrap(mark)()`)
	if want := []string{"test.lua:1", "test.lua:3", "test.lua:4", "test.lua:6"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFailedCallLeavesTheCallerIntact(t *testing.T) {
	vm := New(Options{})
	bind(t, vm, "attempt", func(L *lua.LState) {
		_, err := Call(L, L.Get(1))
		wantMessage(t, err, "test.lua:2: x")
	})
	mustRun(t, vm, `local n = 0
		local function bump() n = n + 1; assert(n > 1, "x") end
		attempt(bump)
		bump()
		assert(n == 2)`)
}
