package vm

import (
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// BenchmarkIndex times 100,000 uses of a table.
func BenchmarkIndex(b *testing.B) {
	for _, bench := range []struct{ name, body string }{
		{"read", `for i = 1, n do local _ = list[i] end`},
		{"write", `for i = 1, n do list[i] = true end`},
		{"append", `local t = {} for i = 1, n do t[i] = true end`},
		{"insert", `local t = {} for i = 1, n do table.insert(t, true) end`},
		{"backwards", `local t = {} for i = n, 1, -1 do t[i] = true end`},
		{"read name", `local k = "x" for _ = 1, n do local _ = object[k] end`},
		{"write name", `local k = "x" for _ = 1, n do object[k] = true end`},
		{"inherited", `local k = "x" for _ = 1, n do local _ = heir[k] end`},
		{"constructor", `for i = 1, n do local _ = { i, i } end`},
		{"ipairs", `for _ in ipairs(list) do end`},
		{"pairs", `for _ in pairs(list) do end`},
		{"read id", `for _ = 1, n do local _ = ids[5000] end`},
	} {
		b.Run(bench.name, func(b *testing.B) {
			vm := New(Options{})
			mustRun(b, vm, `local n, list, object, ids = 1e5, {}, { x = true }, { [5000] = true }
				local heir = setmetatable({}, { __index = object })
				for i = 1, n do list[i] = true end
				function work() `+bench.body+` end`)
			for b.Loop() {
				err := vm.Do(b.Context(), func(L *lua.LState) error {
					_, err := Call(L, L.GetGlobal("work"))
					return err
				})
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
