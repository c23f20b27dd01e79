package vm

import (
	"bytes"
	"strings"
	"testing"
)

func TestDebugSaysWhatItCannotDo(t *testing.T) {
	const noHooks = "test.lua:1: debug.sethook cannot set a hook: nexus has none (to bound a function's time, give its step a timeout)"
	for source, want := range map[string]string{
		`debug.sethook(print, "l")`:                           noHooks,
		`debug.sethook(print, "", 100)`:                       noHooks,
		`debug.sethook(coroutine.create(print), print, "cr")`: noHooks,
		`debug.debug()`:                                       "test.lua:1: debug.debug is not supported: nexus has no interactive debugger",
		`debug.setfenv(getmetatable("").__add, {})`:           "test.lua:1: 'setfenv' cannot change environment of given object",
	} {
		wantMessage(t, run(t.Context(), New(Options{}), source), want)
	}
}

func TestDebugAssertionsHoldOnReference(t *testing.T) {
	referenceOutput(t, `dofile("testdata/debug.lua")`)
}

// emitLocals has each emit of a random program also give its caller's locals.
const emitLocals = `
	local plain = emit
	function emit(...)
		for i = 1, 200 do
			local name, value = debug.getlocal(2, i)
			if name and name ~= "(*temporary)" then plain(name, name ~= "arg" and name:sub(1, 1) ~= "(" and value) end
		end
		plain(...)
	end
`

func TestLocalsAgreeWithReference(t *testing.T) {
	source := programHarness + emitLocals
	for seed := range uint64(*programCount / 5) {
		source += reportOn(*firstProgram + seed)
	}
	wants := strings.Split(referenceOutput(t, source), "\n")
	var output bytes.Buffer
	mustRun(t, New(Options{Stdout: &output}), source)
	if !strings.Contains(output.String(), "(for index)") {
		t.Error("no program has shown the locals of a loop")
	}
	for i, got := range strings.Split(output.String(), "\n") {
		if got != wants[i] {
			t.Fatalf("seed %d:\n got %s\nwant %s", *firstProgram+uint64(i), got, wants[i])
		}
	}
}
