package vm

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	lua "github.com/yuin/gopher-lua"
)

func TestLibraryAgreesWithReference(t *testing.T) {
	const dice = `local state = 1
		local function roll(n) state = state * 16807 % 2147483647; return state % n end `
	for name, source := range map[string]string{
		"dates": `for _ = 1, 400 do
			local time, format = roll(2e9) * 2 - 1e9, ("aAbBcCdDeFgGhHIjklmMpPrRStTuUVwWxXyYzZ%q"):gsub(".", "%%%0 ")
			local t = os.date("!*t", time)
			print(os.date("!" .. format .. "%", time), t.year, t.month, t.day, t.hour, t.min, t.sec, t.wday, t.yday, t.isdst)
			t = os.date("*t", os.time({ year = 2000 + roll(30), month = roll(40) - 9, day = roll(99) - 9, min = roll(99) }))
			print(t.year, t.month, t.day, t.hour, t.min, os.difftime(time, 7))
		end`,
		"ties in a sort": `for size = 0, 80 do
			local list = {}
			for i = 1, size do list[i] = roll(5) * 100 + i end
			table.sort(list, function(a, b) return a - a % 100 < b - b % 100 end)
			print(table.concat(list, " "))
		end`,
		"powers": `for _ = 1, 2000 do
			local x, y = (roll(1e6) + 1) / 1000, (roll(2000) - 1000) / 50
			print(x ^ y + 0.1, (-x) ^ -roll(9), math.log(x), math.log10(x), math.exp(y), x % (y + 0.01))
		end`,
	} {
		t.Run(name, func(t *testing.T) {
			// print's long integers differ by design.
			source = dice + `local print = function(...)
				local values = { ... }
				for i, v in ipairs(values) do values[i] = type(v) == "number" and ("%.14g"):format(v) or v end
				print(unpack(values))
			end ` + source
			wants := strings.Split(referenceOutput(t, source), "\n")
			var output bytes.Buffer
			mustRun(t, New(Options{Stdout: &output}), source)
			for i, got := range strings.Split(output.String(), "\n") {
				if got != wants[i] {
					t.Fatalf("line %d:\n got %s\nwant %s", i+1, got, wants[i])
				}
			}
		})
	}
}

func TestTimeAcrossClockChanges(t *testing.T) {
	zone, err := time.LoadLocation("America/New_York")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		wall  string
		isDST lua.LValue
		want  string
	}{
		{"2024-07-01 12:00:00", lua.LNil, "12:00 EDT"},
		{"2024-07-01 12:00:00", lua.LFalse, "13:00 EDT"},
		{"2024-01-01 12:00:00", lua.LTrue, "11:00 EST"},
		{"2024-03-10 02:30:00", lua.LNil, "03:30 EDT"},
		{"2024-03-10 12:00:00", lua.LNil, "12:00 EDT"},
		{"2024-11-03 01:30:00", lua.LNil, "01:30 EDT"},
		{"2024-11-03 01:30:00", lua.LFalse, "01:30 EST"},
	} {
		wall, _ := time.Parse(time.DateTime, c.wall)
		if got := time.Unix(instantOf(wall, zone, c.isDST), 0).In(zone).Format("15:04 MST"); got != c.want {
			t.Errorf("%s with isdst %v is %s, want %s", c.wall, c.isDST, got, c.want)
		}
	}
}

func TestListLongerThanItsArray(t *testing.T) {
	vm := New(Options{})
	bind(t, vm, "fill", func(L *lua.LState) {
		for i := range lua.MaxArrayIndex + 5 {
			L.CheckTable(1).RawSetInt(i+1, lua.LString("x"))
		}
		L.SetGlobal("size", lua.LNumber(lua.MaxArrayIndex+5))
	})
	mustRun(t, vm, `local list = {}
		fill(list)
		list[#list + 1] = "y"
		table.insert(list, size - 10, "w")
		assert(#list == size + 2 and #table.concat(list) == size + 2)
		assert(select(2, ipairs(list)(list, size + 1)) == "y")
		assert(table.remove(list, size - 10) == "w" and table.remove(list) == "y")
		for _ = 1, 10 do list[#list] = nil end
		assert(#list == size - 10)`)
}

func TestTableWorkStopsWithItsCall(t *testing.T) {
	for _, work := range []string{"table.sort(list)", "table.concat(list)", "table.insert(list, -1e15, 0)"} {
		ctx, cancel := context.WithCancel(t.Context())
		vm := New(Options{})
		// Between cancel and the work no instruction runs, which would notice by itself.
		bind(t, vm, "cancelled", func(L *lua.LState) {
			cancel()
			L.Call(L.GetTop()-1, 0)
			t.Errorf("%s ran to its end", work)
		})
		call := "cancelled(" + strings.Replace(work, "(", ", ", 1)
		if err := run(ctx, vm, "local list = {} for i = 1, 1e4 do list[i] = -i end "+call); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", work, err)
		}
	}
}

func TestEachVMHasItsOwnDice(t *testing.T) {
	var output bytes.Buffer
	a, b := New(Options{Stdout: &output}), New(Options{Stdout: &output})
	for _, step := range []struct {
		vm     *VM
		source string
	}{
		{a, "print(math.random()) math.randomseed(7)"},
		{b, "print(math.random()) math.randomseed(7)"},
		{a, "print(math.random())"},
		{b, "print(math.random())"},
	} {
		mustRun(t, step.vm, step.source)
	}
	if rolls := strings.Fields(output.String()); rolls[0] == rolls[1] || rolls[2] != rolls[3] {
		t.Errorf("got %v, want two unseeded rolls that differ, then two seeded ones that agree", rolls)
	}
}
