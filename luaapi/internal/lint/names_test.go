package lint

import (
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
)

// unknownNames returns the warnings for a function's body, after a top level has run with a small nexus table.
func unknownNames(t *testing.T, top, body string) string {
	t.Helper()
	run := func(L *lua.LState, source string) {
		chunk, err := vm.Compile(L, "main.lua", source)
		if err == nil {
			_, err = vm.Call(L, chunk)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	var texts []string
	if err := vm.New(vm.Options{}).Do(t.Context(), func(L *lua.LState) error {
		run(L, `nexus = { sleep = print, dir = "/", json = { encode = print } } package.loaded.nexus = nexus`)
		std.HintAtUnknownFields(L, "nexus", L.GetGlobal("nexus").(*lua.LTable), vm.Raise)
		source := top + " function later(...) " + body + " end"
		run(L, source)
		for _, warning := range ReadCode(map[string]string{"main.lua": source}).UnknownNames(L) {
			texts = append(texts, warning.String())
		}
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	return strings.Join(texts, "\n")
}

func TestUnknownNames(t *testing.T) {
	const (
		slep  = `main.lua:1: there is no nexus.slep (did you mean "sleep"?)`
		encod = `main.lua:1: there is no nexus.json.encod (did you mean "encode"?)`
		far   = `main.lua:1: there is no nexus.teleport`
	)
	for _, c := range []struct{ top, body, want string }{
		{"", `nexus.slep(1) nexus.slep(2)`, slep},
		{"", `nexus["slep"](1)`, slep},
		{"", `nexus:slep()`, slep},
		{"", `return { f = nexus.slep }`, slep},
		{"", `for _ = 1, -#nexus.slep do end`, slep},
		{"", `repeat local x until x .. nexus.slep`, slep},
		{"", `pcall(nexus.slep, 1)`, slep},
		{"", `pcall(function() nexus.slep(1) end)`, slep},
		{"", `if nexus.slep then end`, slep}, // The test itself raises.
		{"", `do local nexus = {} end nexus.slep()`, slep},
		{"", `local nexus = nexus nexus.slep()`, slep},
		{"", `local f = function(nexus) end nexus.slep()`, slep},
		{"\uFEFF#!/usr/bin/env nexus\r\n", `nexus.slep()`, strings.Replace(slep, ":1:", ":2:", 1)},
		{`local nx = require("nexus")`, `nx.slep()`, slep},
		{"", `nexus.json.encod({})`, encod},
		{"", `require("nexus").json.encod({})`, encod},
		{`local a, json = 1, nexus.json`, `json.encod({})`, encod},
		{"", `nexus.jsno.encod()`, `main.lua:1: there is no nexus.jsno (did you mean "json"?)`},
		{"", `nexus.teleport()`, far},
		{"", `return nexus.teleport.home`, far},
		{"", `local f = nexus.teleport f()`, far},

		{"", `nexus.sleep(nexus.json.encode(nexus.dir:upper()), nexus[...], "nexus.slep") -- nexus.slep()` + "\n", ""},
		{"", `other.nexus.slep()`, ""},
		{"", `local nexus = {} nexus.slep()`, ""},
		{"", `return function(nexus) nexus.slep() end`, ""},
		{"", `for _, nexus in ... do nexus.slep() end`, ""},
		{"", `local function nexus() return nexus.slep end`, ""},
		{"", `repeat local nexus = {} until nexus.slep`, ""},
		{"", `nexus = other nexus.slep()`, ""},
		{`local json = nexus.json`, `while ... do json.encod() json = other end`, ""},
		{`nexus.slep = print`, `nexus.slep()`, ""},
		{`nexus.mine = { name = 1 }`, `nexus.mine.nam()`, ""},
		{`setmetatable(nexus, { __index = function() return print end })`, `nexus.slep()`, ""},
		{"", `nexus.slep() nexus.slep = print`, ""},
		{"", `function nexus.json.encod() end nexus.json.encod()`, ""},
		{"", `nexus.json = other nexus.json.encod()`, ""},
		{"", `function nexus:slep() end nexus:slep()`, ""},
		{"", `rawset(nexus, "slep", print) nexus.slep()`, ""},
		{"", `nexus[...] = print nexus.teleport()`, ""},
		{"", `if nexus.teleport then nexus.teleport.home() end`, ""},
		{"", `if type(nexus.teleport) ~= "function" then return end nexus.teleport()`, ""},
		{"", `return nexus.teleport and nexus.teleport()`, ""},
		{"", `(nexus.teleport or print)()`, ""},
		{"", `local f = nexus.teleport if f ~= nil then f() end`, ""},
		{"", `return nexus.teleport`, ""},
		{"", `if rawget(nexus, "slep") then nexus.slep() end`, ""},
		{"", `if pcall(function() return nexus.slep end) then nexus.slep() end`, ""},
	} {
		if got := unknownNames(t, c.top, c.body); got != c.want {
			t.Errorf("%s … %s:\n got %s\nwant %s", c.top, c.body, got, c.want)
		}
	}
}
