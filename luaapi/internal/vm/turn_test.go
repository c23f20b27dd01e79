package vm

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/runtime/value"
)

// withSlowVM gives a test a fake clock, and a VM whose slow(seconds) is one instruction that takes so long.
func withSlowVM(t *testing.T, test func(t *testing.T, vm *VM)) {
	synctest.Test(t, func(t *testing.T) {
		vm := New(Options{})
		bind(t, vm, "slow", func(L *lua.LState) { time.Sleep(time.Duration(checkInt(L, 1)) * time.Second) })
		bindWait(t, vm, "pause", func(context.Context) { time.Sleep(time.Millisecond) })
		test(t, vm)
	})
}

// behind starts a call that takes the lock, and returns the function that waits for its end.
func behind(t *testing.T, vm *VM, source string) (wait func()) {
	var wg sync.WaitGroup
	wg.Go(func() { mustRun(t, vm, source) })
	synctest.Wait()
	return wg.Wait
}

func TestSlowInstructionsShareTheLock(t *testing.T) {
	for name, source := range map[string]string{
		"in a loop":        `for _ = 1, 10 do slow(1) end`,
		"in a for-in":      `for _ in ("x"):rep(10):gmatch(".") do slow(1) end`,
		"in a while":       `local n = 0 while n < 10 do slow(1) n = n + 1 end`,
		"in a repeat":      `local n = 0 repeat slow(1) n = n + 1 until n == 10`,
		"in a recursion":   `local function f(n) slow(1) return n > 0 and f(n - 1) end f(30)`,
		"in a coroutine":   `coroutine.wrap(function() for _ = 1, 10 do pcall(slow, 1) end end)()`,
		"in a Go function": `table.sort({ 1, 1, 1, 1, 1, 1, 1, 1, 1, 1 }, slow)`,
	} {
		t.Run(name, func(t *testing.T) {
			withSlowVM(t, func(t *testing.T, vm *VM) {
				defer behind(t, vm, source+` over = true`)()
				mustRun(t, vm, `assert(not over, "it kept the lock to its end")`)
			})
		})
	}
}

func TestASlowMachineLosesNoUpdate(t *testing.T) {
	for name, source := range map[string]string{
		"within a statement":   `for _ = 1, 20 do count = count + (slow(1) or 1) end`,
		"within a Go function": `for _ = 1, 20 do count = count + #("x"):gsub(".", slow_x) end`,
		"across a branch":      `for _ = 1, 20 do local seen = count if slow(1) == nil then slow(0) else error() end count = seen + 1 end`,
		"across a short loop":  `local seen = count for _ = 1, 8 do for _ = 1, 11000 do end brief() end count = seen + 20`,
	} {
		t.Run(name, func(t *testing.T) {
			withSlowVM(t, func(t *testing.T, vm *VM) {
				bind(t, vm, "brief", func(*lua.LState) { time.Sleep(tickInterval + time.Millisecond) })
				mustRun(t, vm, `count = 0 function slow_x() slow(1) end`)
				wait := behind(t, vm, source)
				mustRun(t, vm, source)
				wait()
				mustRun(t, vm, `assert(count == 40, count)`)
			})
		})
	}
}

func TestOneStallEndsNoTurn(t *testing.T) {
	withSlowVM(t, func(t *testing.T, vm *VM) {
		defer behind(t, vm, `slow(30) over = true`)()
		mustRun(t, vm, `assert(over)`)
	})
}

func TestWaitForTheLockIsNotTimed(t *testing.T) {
	const timeout = value.Timeout(2500 * time.Millisecond)
	for source, want := range map[string]error{
		`slow(1)`:                            nil,
		`slow(1) pause() slow(1)`:            nil,
		`for _ = 1, 3e5 do end`:              nil,
		`while true do slow(1) end`:          timeout,
		`repeat slow(1) pause() until false`: timeout,
	} {
		t.Run(source, func(t *testing.T) {
			withSlowVM(t, func(t *testing.T, vm *VM) {
				defer behind(t, vm, `for _ = 1, 40 do slow(5) end`)()
				ctx, cancel := timeout.StartAllowance(t.Context())
				defer cancel()
				if err := run(ctx, vm, source); !errors.Is(err, want) {
					t.Errorf("got %v, want %v", err, want)
				}
			})
		})
	}
}

func TestCancelEndsAnUntimedWait(t *testing.T) {
	withSlowVM(t, func(t *testing.T, vm *VM) {
		defer behind(t, vm, `slow(30)`)()
		ctx, stop := context.WithCancelCause(t.Context())
		time.AfterFunc(5*time.Second, func() { stop(errStop) })
		ctx, cancel := value.Timeout(time.Second).StartAllowance(ctx)
		defer cancel()
		began := time.Now()
		if err := run(ctx, vm, ``); !errors.Is(err, errStop) || time.Since(began) != 5*time.Second {
			t.Errorf("got %v after %v", err, time.Since(began))
		}
	})
}
