package vm

import lua "github.com/yuin/gopher-lua"

// openLibraries opens the standard library, then replaces the parts that are wrong.
// gopher-lua's channel library is left out, as it would block with the lock held.
func (vm *VM) openLibraries(L *lua.LState) {
	for _, open := range []lua.LGFunction{
		lua.OpenPackage, lua.OpenBase, lua.OpenTable, lua.OpenIo,
		lua.OpenOs, lua.OpenString, lua.OpenMath, lua.OpenDebug,
	} {
		L.Push(L.NewFunction(open))
		L.Call(0, 0)
	}
	L.SetFuncs(L.G.Global, map[string]lua.LGFunction{
		"error":      baseError,
		"pcall":      basePCall,
		"xpcall":     baseXPCall,
		"dofile":     vm.baseDoFile,
		"loadfile":   vm.baseLoadFile,
		"load":       baseLoad,
		"loadstring": baseLoadString,
	})
	L.SetGlobal("_printregs", lua.LNil)
	openDebug(L)
	openBase(L)
	openString(L)
	openTable(L)
	openMath(L)
	openStringArithmetic(L)
	openDate(L)
	vm.openIO(L)
	openCoroutine(L)
	vm.openRequire(L)
}
