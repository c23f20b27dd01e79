package vm

import (
	"context"
	"os"
	"syscall"

	lua "github.com/yuin/gopher-lua"
)

const tempPrefix = "lua_"

// openOS replaces the functions of os that deal with files and processes.
func openOS(L *lua.LState) {
	L.SetFuncs(L.GetGlobal(lua.OsLibName).(*lua.LTable), map[string]lua.LGFunction{
		"execute": osExecute,
		"getenv":  osGetEnv,
		"remove":  osRemove,
		"rename":  osRename,
		"tmpname": osTmpName,
	})
}

// osExecute returns a wait status, which has the exit code in its second byte.
func osExecute(L *lua.LState) int {
	if L.Get(1) == lua.LNil { // is there a shell?
		L.Push(lua.LNumber(1))
		return 1
	}
	t, script := threadOf(L), checkString(L, 1)
	vm := t.vm
	var code int
	err := Wait(L, func(ctx context.Context) (err error) {
		code, err = vm.options.Exec(ctx, script, nil, vm.stdout.until(ctx), vm.stderr.until(ctx))
		return err
	})
	t.throwIfStopped()
	if err != nil {
		Raise(L, err)
	}
	L.Push(lua.LNumber(code << 8))
	return 1
}

func osGetEnv(L *lua.LState) int {
	if value, ok := threadOf(L).vm.options.LookupEnv(checkString(L, 1)); ok {
		L.Push(lua.LString(value))
	} else {
		L.Push(lua.LNil)
	}
	return 1
}

func osRemove(L *lua.LState) int {
	name := checkString(L, 1)
	if Feigns(L, name) {
		return pushStatus(L, name, nil)
	}
	return pushStatus(L, name, os.Remove(resolve(L, name)))
}

// osRename avoids os.Rename, which will not replace an empty folder.
func osRename(L *lua.LState) int {
	from, to := checkString(L, 1), checkString(L, 2)
	if Feigns(L, from, to) {
		return pushStatus(L, from, nil)
	}
	return pushStatus(L, from, syscall.Rename(resolve(L, from), resolve(L, to)))
}

func osTmpName(L *lua.LState) int {
	handle, err := os.CreateTemp("", tempPrefix)
	if err != nil {
		fail(L, "unable to generate a unique filename")
	}
	_ = handle.Close() // it is empty
	L.Push(lua.LString(handle.Name()))
	return 1
}
