package convert

import (
	"errors"
	"math/big"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/value"
)

// bigIntMetatable lets a large integer be printed, joined and compared, but not rounded by arithmetic.
func bigIntMetatable(L *lua.LState) *lua.LTable {
	text := func(L *lua.LState, n int) string {
		if data, ok := L.Get(n).(*lua.LUserData); ok {
			if digits, ok := data.Value.(value.BigInt); ok {
				return string(digits)
			}
		}
		return L.CheckString(n)
	}
	compare := func(holds func(order int) bool) lua.LGFunction {
		return func(L *lua.LState) int {
			var a, b big.Int
			a.SetString(text(L, 1), 10)
			b.SetString(text(L, 2), 10)
			return push(L, lua.LBool(holds(a.Cmp(&b))))
		}
	}
	methods := map[string]lua.LGFunction{
		"__tostring": func(L *lua.LState) int { return push(L, lua.LString(text(L, 1))) },
		"__concat":   func(L *lua.LState) int { return push(L, lua.LString(text(L, 1)+text(L, 2))) },
		"__eq":       compare(func(order int) bool { return order == 0 }),
		"__lt":       compare(func(order int) bool { return order < 0 }),
		"__le":       compare(func(order int) bool { return order <= 0 }),
	}
	for _, operator := range []string{"__add", "__sub", "__mul", "__div", "__mod", "__pow", "__unm"} {
		methods[operator] = func(L *lua.LState) int {
			vm.Raise(L, errors.New("arithmetic would round an integer past 2^53; to accept that, use tonumber(tostring(n))"))
			return 0
		}
	}
	return metatable(L, methods)
}
