package vm

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

var errStop = errors.New("out of time")

func TestStopCannotBeCaught(t *testing.T) {
	for _, source := range []string{
		`stop() while true do end`,
		`return stop()`,
		`return pcall(function() stop() while true do end end)`,
		`while true do pcall(stop) end`,
		`xpcall(function() stop() error("x") end, survive)`,
		`pcall(pcall, stop) survive()`,
		`coroutine.resume(coroutine.create(stop)) survive()`,
		`wait_for_stop() survive()`,
		`coroutine.wrap(pcall)(wait_for_stop) survive()`,
	} {
		t.Run(source, func(t *testing.T) {
			ctx, cancel := context.WithCancelCause(t.Context())
			defer cancel(nil)
			vm := New(Options{})
			bind(t, vm, "stop", func(*lua.LState) { cancel(errStop) })
			bindWait(t, vm, "wait_for_stop", func(context.Context) { cancel(errStop) })
			bind(t, vm, "survive", func(*lua.LState) { t.Error("Lua ran on after the stop") })

			err := run(ctx, vm, "\n"+source)
			if !errors.Is(err, errStop) {
				t.Errorf("%v does not wrap the cause", err)
			}
			if source != `return stop()` { // which leaves no frame to point at
				wantMessage(t, err, "test.lua:2: out of time")
			}
			mustRun(t, vm, `assert(pcall(type, 1))`)
		})
	}
}

func TestDoGivesUpOnTheLock(t *testing.T) {
	vm := New(Options{})
	ctx, cancel := context.WithCancelCause(t.Context())
	err := vm.Do(t.Context(), func(*lua.LState) error {
		go cancel(errStop)
		return vm.Do(ctx, func(*lua.LState) error { return errors.New("took a held lock") })
	})
	if !errors.Is(err, errStop) {
		t.Errorf("got %v, want the cause", err)
	}
}

func TestPanicsReleaseTheLock(t *testing.T) {
	vm := New(Options{})
	wantMessage(t, vm.Do(t.Context(), func(*lua.LState) error { panic("oops") }), "internal error: oops")
	bindWait(t, vm, "crash", func(context.Context) { panic("oops") })
	wantMessage(t, run(t.Context(), vm, "crash()"), "test.lua:1: internal error: oops")
	mustRun(t, vm, `assert(not pcall(crash))`)
}

func TestWaitMayCallBackIn(t *testing.T) {
	vm := New(Options{})
	bindWait(t, vm, "reenter", func(ctx context.Context) {
		if ctx != t.Context() {
			t.Error("Wait was not given the caller's context")
		}
		mustRun(t, vm, `bump()`)
	})
	mustRun(t, vm, `local n = 0
		function bump() n = n + 1 end
		reenter() pcall(reenter) coroutine.wrap(reenter)()
		assert(n == 3)`)
}

func TestSpinningCallSharesTheLock(t *testing.T) {
	vm := New(Options{})
	spinning := make(chan struct{})
	bind(t, vm, "announce", func(*lua.LState) { close(spinning) })
	var wg sync.WaitGroup
	wg.Go(func() { mustRun(t, vm, `announce() repeat until released`) })
	<-spinning
	mustRun(t, vm, `released = true`)
	wg.Wait()
}

func TestShortStretchesAreAtomic(t *testing.T) {
	vm := New(Options{})
	bindWait(t, vm, "pause", func(context.Context) { runtime.Gosched() })
	mustRun(t, vm, `total = 0`)
	var wg sync.WaitGroup
	for range 100 {
		wg.Go(func() {
			mustRun(t, vm, `for _ in coroutine.wrap(function()
					for i = 1, 10 do pcall(pause) coroutine.yield(i) end
				end) do
					local seen = total
					for _ = 1, 100 do end
					total = seen + 1
				end`)
		})
	}
	wg.Wait()
	mustRun(t, vm, `assert(total == 1000, total)`)
}

func TestCoroutineFollowsItsResumer(t *testing.T) {
	vm := New(Options{})
	var seen context.Context
	bind(t, vm, "look", func(L *lua.LState) { seen = Context(L) })
	creator, cancel := context.WithCancel(t.Context())
	err := run(creator, vm, `step = coroutine.wrap(function() coroutine.yield() look() end) step()`)
	cancel()
	mustRun(t, vm, `step()`)
	if err != nil || seen != t.Context() {
		t.Errorf("got error %v and context %v", err, seen)
	}
}

func BenchmarkRoundTrip(b *testing.B) {
	vm := New(Options{})
	mustRun(b, vm, `function nothing() end`)
	ctx := b.Context()
	for b.Loop() {
		err := vm.Do(ctx, func(L *lua.LState) error {
			_, err := Call(L, L.GetGlobal("nothing"))
			return err
		})
		if err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkLua(b *testing.B) {
	for _, bench := range []struct{ name, body string }{
		{"empty loop", ``},
		{"where", `where()`},
		{"pcall", `pcall(type, 1)`},
		{"failed pcall", `pcall(error)`},
		{"resume", `step()`},
	} {
		b.Run(bench.name, func(b *testing.B) {
			vm := New(Options{})
			bind(b, vm, "where", func(L *lua.LState) { Where(L) })
			mustRun(b, vm, `local step = coroutine.wrap(function() while true do coroutine.yield() end end)
				for _ = 1, `+lua.LNumber(b.N).String()+` do `+bench.body+` end`)
		})
	}
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		New(Options{})
	}
}
