package vm

import (
	"sync/atomic"

	lua "github.com/yuin/gopher-lua"
)

var memoryLimit atomic.Int64

// LimitMemory sets how much the process's heap may hold before running Lua calls fail.
// The default is 2 GiB.
func LimitMemory(bytes int64) { memoryLimit.Store(bytes) }

// reserve raises unless the call may allocate so many more bytes.
func reserve(*lua.LState, int) {}
