package std

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/runtime/spell"
)

// HintAtUnknownFields makes a misspelt nexus.name, or a call of a module, an error that says so.
// A name that is nothing like any is nil, so that a script can test for what a later version adds.
func HintAtUnknownFields(L *lua.LState, path string, module *lua.LTable, raise func(*lua.LState, error)) {
	var names []string
	module.ForEach(func(key, field lua.LValue) {
		names = append(names, key.String())
		if inner, ok := field.(*lua.LTable); ok && inner.Metatable == lua.LNil {
			HintAtUnknownFields(L, path+"."+key.String(), inner, raise)
		}
	})
	module.Metatable = L.SetFuncs(L.CreateTable(0, 2), map[string]lua.LGFunction{
		"__index": func(L *lua.LState) int {
			name := L.Get(2).String()
			if hint := spell.Hint(name, slices.Values(names)); hint != "" {
				raise(L, fmt.Errorf("there is no %s.%s%s", path, name, hint))
			}
			return 0
		},
		"__call": func(L *lua.LState) int {
			raise(L, fmt.Errorf("%s is not a function; it has %s", path, strings.Join(slices.Sorted(slices.Values(names)), ", ")))
			return 0
		},
	})
}
