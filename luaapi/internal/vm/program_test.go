package vm

import (
	"bytes"
	"flag"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

var (
	programCount = flag.Int("programs", 300, "how many random programs to compare with lua5.1")
	firstProgram = flag.Uint64("programs.seed", 1, "the seed of the first of them")
)

// programHarness defines report, which runs a program and prints on one line all that it emits.
const programHarness = `
	local seen
	local function show(v, depth)
		if type(v) == "number" then
			return v ~= v and "nan" or v == 0 and "0" or ("%.13g"):format(v)
		elseif type(v) == "table" and depth > 0 then
			local parts = {}
			for i, key in ipairs({ 1, 2, 3, 4, 5, 9, "x", "y" }) do parts[i] = show(v[key], depth - 1) end
			return "{" .. table.concat(parts, ",") .. "}"
		end
		return (type(v) == "string" or type(v) == "boolean") and "'" .. tostring(v) or type(v)
	end
	function emit(...)
		for i = 1, select("#", ...) do seen[#seen + 1] = show(select(i, ...), 2) end
		seen[#seen + 1] = ";"
	end
	function report(source)
		seen = {}
		emit(pcall(assert(loadstring(source, "=program")), "first", nil, 3))
		print(table.concat(seen, " "))
	end
`

// referenceOutput runs source in the reference interpreter.
func referenceOutput(t *testing.T, source string) string {
	t.Helper()
	if _, err := exec.LookPath("lua5.1"); err != nil {
		t.Skip("no lua5.1 on the PATH to compare with")
	}
	command := exec.CommandContext(t.Context(), "lua5.1", "-")
	command.Stdin = strings.NewReader(source)
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("lua5.1: %v: %s", err, output[max(len(output)-500, 0):])
	}
	return string(output)
}

func reportOn(seed uint64) string { return "report([==[" + randomProgram(seed) + "]==])\n" }

func TestProgramsAgreeWithReference(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts many interpreters")
	}
	batch := []string{programHarness}
	for i := range uint64(*programCount) {
		batch = append(batch, reportOn(*firstProgram+i))
	}
	wants := strings.SplitAfter(referenceOutput(t, strings.Join(batch, "")), "\n")

	var output bytes.Buffer
	vm := New(Options{Stdout: &output})
	mustRun(t, vm, programHarness)
	wrong, withErrors, runtimeError := 0, 0, regexp.MustCompile("attempt to|bad argument")
	for i, program := range batch[1:] {
		output.Reset()
		mustRun(t, vm, program)
		if runtimeError.MatchString(wants[i]) {
			withErrors++
		}
		if got := output.String(); got != wants[i] {
			t.Errorf("seed %d: %s got %swant %s", *firstProgram+uint64(i), program, got, wants[i])
			if wrong++; wrong == 5 {
				t.FailNow()
			}
		}
	}
	t.Logf("%d of %d programs agree; %d meet a runtime error", *programCount-wrong, *programCount, withErrors)
}
