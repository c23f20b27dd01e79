package vm

import (
	"context"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// run compiles and calls source as test.lua.
func run(ctx context.Context, vm *VM, source string) error {
	return runNamed(ctx, vm, "test.lua", source)
}

func runNamed(ctx context.Context, vm *VM, name, source string) error {
	return vm.Do(ctx, func(L *lua.LState) error {
		chunk, err := Compile(L, name, source)
		if err == nil {
			_, err = Call(L, chunk)
		}
		return err
	})
}

func mustRun(t testing.TB, vm *VM, source string) {
	t.Helper()
	if err := run(t.Context(), vm, source); err != nil {
		t.Error(err)
	}
}

// bind gives vm a global function that returns nothing.
func bind(t testing.TB, vm *VM, name string, fn func(L *lua.LState)) {
	t.Helper()
	err := vm.Do(t.Context(), func(L *lua.LState) error {
		L.Register(name, func(L *lua.LState) int { fn(L); return 0 })
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// bindWait gives vm a global function that runs fn without the lock.
func bindWait(t testing.TB, vm *VM, name string, fn func(ctx context.Context)) {
	t.Helper()
	bind(t, vm, name, func(L *lua.LState) {
		_ = Wait(L, func(ctx context.Context) error { fn(ctx); return nil })
	})
}

func wantMessage(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || err.Error() != want {
		t.Errorf("got error %v, want %s", err, want)
	}
}
