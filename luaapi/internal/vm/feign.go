package vm

import (
	"os"
	"path/filepath"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// Feigns reports whether a change to any of the files is to succeed and have no effect. Those of os.tmpname really change.
func Feigns(L *lua.LState, names ...string) bool {
	feigns := threadOf(L).vm.options.Feigns
	if feigns == nil {
		return false
	}
	for _, name := range names {
		path := filepath.Clean(resolve(L, name))
		isTemp := filepath.Dir(path) == filepath.Clean(os.TempDir()) && strings.HasPrefix(filepath.Base(path), tempPrefix)
		if !isTemp && feigns(Context(L), path) {
			return true
		}
	}
	return false
}
