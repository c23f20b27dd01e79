package vm

import (
	"context"
	"runtime"
	"strings"
	"sync"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/runtime/memory"
)

// limitMemory is for tests that are not parallel, since the limit is the whole process's.
func limitMemory(t *testing.T) {
	runtime.GC()
	memory.SetLimit(32 << 20)
	t.Cleanup(func() { memory.SetLimit(memory.DefaultLimit) })
}

func wantOutOfMemory(t *testing.T, err error) {
	t.Helper()
	const want = "not enough memory: the limit is 32 MiB (--max-memory changes it)"
	if err == nil || !strings.HasSuffix(err.Error(), want) {
		t.Errorf("got error %v, want %s", err, want)
	}
}

func TestGrowthIsStopped(t *testing.T) {
	if testing.Short() {
		t.Skip("it fills the heap")
	}
	// Each is bounded, so that a broken limit fails the test and spares the machine.
	for _, source := range []string{
		`allocate(2^40)`,
		`local t = {} for i = 1, 1e7 do t[i] = true end`,
		`local t = {} for i = 1, 1e5 do t[i] = {} t[i].x = i end`,
		`local t = {} for i = 1, 1e6 do t["key" .. i] = i end`,
		`local t = {} for i = 1, 2e5 do t[i] = { [1e6] = i } end`,
		`local t = {} for i = 1, 200 do t[i] = receive() end`,
		`local s = "x" for _ = 1, 28 do s = s .. s end`,
		`local list for i = 1, 1e6 do list = { list } end`,
		`local f for i = 1, 1e3 do local g, s = f, ("x"):rep(1e5) f = function() return g, s end end`,
		`local t = {} for i = 1, 1e3 do t[i] = coroutine.wrap(function(s) coroutine.yield() end) t[i](("x"):rep(1e5)) end`,
		`local t = {} for i = 1, 1e6 do t["key" .. i] = true t["key" .. i] = nil end`,
		`io.open("/dev/zero"):read(2e8)`,
	} {
		t.Run(source, func(t *testing.T) {
			limitMemory(t)
			vm := New(Options{})
			bind(t, vm, "allocate", func(L *lua.LState) { Reserve(L, checkInt(L, 1)) })
			bind(t, vm, "fetch", func(L *lua.LState) {
				_ = Wait(L, func(context.Context) error { return nil })
				L.SetGlobal("fetched", lua.LString(strings.Repeat("x", 1<<20)))
			})
			mustRun(t, vm, `function receive() fetch() return fetched end`)
			wantOutOfMemory(t, run(t.Context(), vm, "pcall(function() "+source+" end) survived = true"))
			mustRun(t, vm, `assert(not survived) assert(#("x"):rep(8e6) == 8e6)`)
		})
	}
}

const makeGarbage = `for _ = 1, 100 do local _ = ("x"):rep(1e6) end`

func TestGarbageDoesNotCount(t *testing.T) {
	limitMemory(t)
	mustRun(t, New(Options{}), `local kept = ("x"):rep(24e6) `+makeGarbage+` assert(#kept == 24e6)`)
}

func TestFullHeapLeavesRoomForSmallCalls(t *testing.T) {
	limitMemory(t)
	vm := New(Options{})
	const hoard = `for _ = 1, 2e5 do hoard[#hoard + 1] = ("x"):rep(1000) end`
	wantOutOfMemory(t, run(t.Context(), vm, `hoard = {} `+hoard))
	mustRun(t, vm, `local t = {} for i = 1, 1000 do t[i] = "item " .. i end `+makeGarbage)
	wantOutOfMemory(t, run(t.Context(), vm, hoard))
}

func TestBystandersAreSpared(t *testing.T) {
	limitMemory(t)
	vm := New(Options{})
	bindWait(t, vm, "pause", func(context.Context) { runtime.Gosched() })
	var wg sync.WaitGroup
	for _, body := range []string{`pause()`, ``} {
		wg.Go(func() { mustRun(t, vm, `repeat `+body+` until over`) })
	}
	wantOutOfMemory(t, run(t.Context(), vm, `local t = {} for i = 1, 1e7 do t[i] = i end`))
	mustRun(t, vm, `over = true`)
	wg.Wait()
}

func TestGrowthOutsideLuaFailsNoCall(t *testing.T) {
	limitMemory(t)
	vm := New(Options{})
	var outside [][]byte
	bindWait(t, vm, "pause", func(context.Context) { outside = append(outside, make([]byte, 8<<20)) })
	mustRun(t, vm, `for _ = 1, 10 do pause() local _ = ("x"):rep(3e6) end`)
}

func TestOutputsLeaveLuaItsRoom(t *testing.T) {
	limitMemory(t)
	outputs, account := make([]byte, 30<<20), new(memory.Account)
	account.Add(int64(len(outputs)))
	defer account.Add(-int64(len(outputs)))
	mustRun(t, New(Options{}), `assert(#("x"):rep(16e6) == 16e6)`)
	runtime.KeepAlive(outputs)
}

func TestSurvey(t *testing.T) {
	for source, want := range map[string]bool{
		`local t = {} t.t = t`:                                         false,
		`do local s = large() end local s = nil`:                       false,
		`local s = large()`:                                            true,
		`global = { [{}] = { large() } }`:                              true,
		`local t = setmetatable({}, { large() })`:                      true,
		`local f do local s = large() f = function() return s end end`: true,
		`local co = coroutine.wrap(function() local s = large() coroutine.yield() end) co()`: true,
	} {
		vm := New(Options{})
		bind(t, vm, "survey", func(L *lua.LState) {
			if got := threadOf(L).reaches(1e6); got != want {
				t.Errorf("%s: got %v, want %v", source, got, want)
			}
		})
		mustRun(t, vm, `function large() return ("x"):rep(1e6) end `+source+` pcall(survey)`)
	}
}
