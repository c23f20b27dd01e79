package vm

import (
	"runtime"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// Each workload takes a few milliseconds, and returns a number.
var workloads = []struct{ name, source string }{
	{"fib", `local function fib(n) if n < 2 then return n end return fib(n - 1) + fib(n - 2) end return fib(20)`},
	{"arithmetic", `local x = 0 for i = 1, 25000 do x = x + i * 2 - i / 4 end return x`},
	{"modulo", `local x = 0 for i = 1, 30000 do x = x + i % 7 * 2 end return x`},
	{"power", `local x = 0 for i = 1, 30000 do x = x + i ^ 2 end return x`},
	{"while", `local x, i = 0, 0 while i < 30000 do i = i + 1 x = x + i * 2 end return x`},
	{"nested", `local x, n = 0, 4 for _ = 1, 10000 do for j = 1, n do x = x + j end end return x`},
	{"logic", `local x, a, b = 0, 1, 2 for i = 1, 30000 do x = i > 9 and x + a or b a, b = a + 1, b + 1 end return x`},
	{"list", `local t, x = {}, 0 for i = 1, 15000 do t[#t + 1] = i end for i = 1, #t do x = x + t[i] end return x`},
	{"ipairs", `local t, x = {}, 0 for i = 1, 200 do t[i] = i end
		for _ = 1, 100 do for _, v in ipairs(t) do x = x + v end end return x`},
	{"pairs", `local t, x = { a = 1, b = 2, c = 3, d = 4 }, 0
		for _ = 1, 4000 do for _, v in pairs(t) do x = x + v end end return x`},
	{"records", `local x = 0 for i = 1, 4000 do local p = { x = i, y = 1 } p.x = p.x + p.y x = x + p.x end return x`},
	{"concat", `local x = 0 for i = 1, 10000 do x = x + #("item " .. i .. ",") end return x`},
	{"concat strings", `local a, b, s = "key", "value" for _ = 1, 15000 do s = a .. "=" .. b end return #s`},
	{"methods", `local Counter = {} Counter.__index = Counter
		function Counter:add(n) self.total = self.total + n end
		local c = setmetatable({ total = 0 }, Counter) for i = 1, 15000 do c:add(i) end return c.total`},
	{"library", `local x = 0 for i = 1, 10000 do x = x + math.floor(i / 3) + ("text"):byte(2) end return x`},
	{"pcall", `local x = 0 local function add(n) x = x + n end for i = 1, 10000 do pcall(add, i) end return x`},
}

// BenchmarkBesideStock runs the same source in a VM and in gopher-lua as it comes, in turns. It reports the median
// ratio of their processor times.
func BenchmarkBesideStock(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))  // so that no idle thread spins on the clock
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // a collection would fall in one side's round by chance
	for _, workload := range workloads {
		b.Run(workload.name, func(b *testing.B) {
			stock, ours := inStock(b, workload.source), inVM(b, workload.source)
			if got, want := ours(), stock(); got != want {
				b.Fatalf("got %v, want %v", got, want)
			}
			var ratios []float64
			for b.Loop() {
				base := float64(timed(stock))
				ratios = append(ratios, float64(timed(ours))/base)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(ratios), "ours/stock")
		})
	}
}

func inStock(b *testing.B, source string) func() lua.LValue {
	L := lua.NewState()
	chunk, err := L.LoadString(source)
	if err != nil {
		b.Fatal(err)
	}
	return func() lua.LValue { return callForValue(L, chunk) }
}

func inVM(b *testing.B, source string) func() lua.LValue {
	vm := New(Options{})
	mustRun(b, vm, `function workload() `+source+` end`)
	return func() lua.LValue {
		var results []lua.LValue
		err := vm.Do(b.Context(), func(L *lua.LState) (err error) {
			results, err = Call(L, L.GetGlobal("workload"))
			return err
		})
		if err != nil {
			b.Fatal(err)
		}
		return results[0]
	}
}

func timed(run func() lua.LValue) time.Duration {
	runtime.GC()
	began := processorTime()
	run()
	return processorTime() - began
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}
