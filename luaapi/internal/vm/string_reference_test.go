package vm

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

var (
	stringCases = flag.Int("strings", 1500, "how many random cases of each kind to compare with lua5.1's string library")
	stringSeed  = flag.Uint64("strings.seed", 1, "the seed of those cases")
)

// stringHarness defines answer, which describes what an expression returns or raises.
const stringHarness = `
	local function show(...)
		local parts = {}
		for i = 1, select("#", ...) do
			local value = select(i, ...)
			parts[i] = type(value) .. " " .. tostring(value)
		end
		return table.concat(parts, "|")
	end
	function steps(...)
		local step, seen = string.gmatch(...), {}
		repeat seen[#seen + 1] = show(step()) until seen[#seen] == ""
		return table.concat(seen, ";")
	end
	shown, lookup = show, { a = "<A>", b = false, [""] = 0.5, [1] = "first", ["1"] = true }
	function answer(expression) return show(pcall(assert(loadstring("return " .. expression, "=case")))) end
`

// errorOrigin is the place and the function that an error names, which are not the string library's to choose.
var errorOrigin = regexp.MustCompile(`(case|harness):\d+: | to '[a-z?]+' `)

func TestStringsAgreeWithReference(t *testing.T) {
	if testing.Short() {
		t.Skip("it starts many interpreters")
	}
	if _, err := exec.LookPath("lua5.1"); err != nil {
		t.Skip("no lua5.1 on the PATH to compare with")
	}
	for name, generate := range map[string]func(stringDice) []string{
		"patterns": stringDice.patternCalls,
		"formats":  stringDice.formatCalls,
		"slices":   stringDice.sliceCalls,
	} {
		t.Run(name, func(t *testing.T) {
			dice := stringDice{rand.New(rand.NewPCG(*stringSeed, 0))}
			var calls []string
			for range *stringCases {
				calls = append(calls, generate(dice)...)
			}
			compareStringCalls(t, calls)
		})
	}
}

func compareStringCalls(t *testing.T, calls []string) {
	const separator = "<end>"
	command := exec.CommandContext(t.Context(), "lua5.1", "-e", fmt.Sprintf(
		`loadstring([==[%s]==], "=harness")() for line in io.lines() do io.write(answer(line), %q) end`, stringHarness, separator))
	command.Stdin = strings.NewReader(strings.Join(calls, "\n"))
	output, err := command.Output()
	wants := strings.Split(string(output), separator)
	if err != nil || len(wants) != len(calls)+1 {
		t.Fatalf("lua5.1 answered %d of %d calls: %v", len(wants)-1, len(calls), err)
	}

	vm := New(Options{})
	if err := runNamed(t.Context(), vm, "harness", stringHarness); err != nil {
		t.Fatal(err)
	}
	wrong, failures, nils := 0, 0, 0
	for i, call := range calls {
		err := vm.Do(t.Context(), func(L *lua.LState) error {
			got, err := Call(L, L.GetGlobal("answer"), lua.LString(call))
			if err == nil && errorOrigin.ReplaceAllString(got[0].String(), "") != errorOrigin.ReplaceAllString(wants[i], "") {
				err = fmt.Errorf("got %q, want %q", got[0], wants[i])
			}
			return err
		})
		if err != nil {
			t.Errorf("%s: %v", call, err)
			if wrong++; wrong == 10 {
				t.FailNow()
			}
		}
		if strings.HasPrefix(wants[i], "boolean false") {
			failures++
		} else if wants[i] == "boolean true|nil nil" {
			nils++
		}
	}
	t.Logf("%d of %d calls agree; %d raise and %d find nothing", len(calls)-wrong, len(calls), failures, nils)
}
