package vm

import lua "github.com/yuin/gopher-lua"

// Reserve is reserve for other packages.
func Reserve(L *lua.LState, bytes int) { reserve(L, bytes) }
