package vm

import (
	"context"
	"errors"
	"runtime"
	"testing"
	"time"
	"weak"

	lua "github.com/yuin/gopher-lua"
)

// computeForLong runs past a checkpoint, after which the interpreter no longer polls its call's channel.
const computeForLong = `for _ = 1, 1e4 do end `

func TestLongCallStopsAtTheNextInstruction(t *testing.T) {
	for _, source := range []string{
		`slow(2) survive()`,
		`pause() slow(2) survive()`,
		`coroutine.wrap(function() slow(2) survive() end)()`,
		`wait_for_stop() survive()`,
		`ignore_errors(function() slow(2) end, function() survive() end)`,
		`ignore_errors(function() abort() end, function() survive() end)`,
	} {
		t.Run(source, func(t *testing.T) {
			withSlowVM(t, func(t *testing.T, vm *VM) {
				bind(t, vm, "survive", func(*lua.LState) { t.Error("Lua ran on after the stop") })
				bind(t, vm, "abort", func(L *lua.LState) { Stop(L, errStop) })
				bindWait(t, vm, "wait_for_stop", func(ctx context.Context) { <-ctx.Done() })
				bind(t, vm, "ignore_errors", func(L *lua.LState) {
					for _, fn := range valuesFrom(L, 1) {
						_, _ = Call(L, fn)
					}
				})
				ctx, cancel := context.WithTimeoutCause(t.Context(), time.Second, errStop)
				defer cancel()
				if err := run(ctx, vm, computeForLong+source); !errors.Is(err, errStop) {
					t.Errorf("got %v, want the cause", err)
				}
			})
		})
	}
}

func TestShortCallAfterALongOneStops(t *testing.T) {
	vm := New(Options{})
	ctx, cancel := context.WithCancel(t.Context())
	bind(t, vm, "stop", func(*lua.LState) { cancel() })
	mustRun(t, vm, computeForLong)
	wantMessage(t, run(ctx, vm, `stop() survived = true`), "test.lua:1: context canceled")
	mustRun(t, vm, `assert(not survived)`)
}

func TestWatchesDoNotKeepAVM(t *testing.T) {
	vm := New(Options{})
	mustRun(t, vm, computeForLong)
	dropped := weak.Make(vm)
	for range 3 { // gopher-lua pools its frames, and a pool outlives one collection
		runtime.GC()
	}
	if dropped.Value() != nil {
		t.Error("the VM is still in memory")
	}
}
