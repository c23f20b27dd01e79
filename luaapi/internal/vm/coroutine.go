package vm

import (
	"sync"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/vm/rewrite"
)

// gopher-lua can switch threads, but miscounts the values that cross, and ends a
// coroutine that yields in a tail call. So it only ever switches at the plain
// statements below, and the values travel beside it.
const (
	glueName   = "[coroutine]"
	glueSource = `
local suspend, finish, resumed = ...
local function run(body) finish(body(resumed())) end
local function yield(...) suspend(...) return resumed() end
return run, yield`
)

type status string

const (
	suspended status = "suspended"
	running   status = "running"
	normal    status = "normal" // active, but not the one that asks
	dead      status = "dead"
)

type coroutine struct {
	run      *lua.LFunction
	body     lua.LValue // until the first resume
	status   status
	crossing []lua.LValue // on their way in or out
}

var glue = sync.OnceValue(func() *lua.FunctionProto {
	proto, err := rewrite.Compile(glueName, glueSource, operators)
	if err != nil {
		panic(err)
	}
	return proto
})

func openCoroutine(L *lua.LState) {
	pushAll(L, []lua.LValue{L.NewFunctionFromProto(glue()), L.NewFunction(suspend), L.NewFunction(finish), L.NewFunction(resumed)})
	L.Call(3, 2)
	run, yield := L.Get(-2), L.Get(-1)
	L.Pop(2)

	library := L.RegisterModule(lua.CoroutineLibName, nil).(*lua.LTable)
	L.SetFuncs(library, map[string]lua.LGFunction{
		"create":  coroutineCreate,
		"wrap":    coroutineWrap,
		"resume":  coroutineResume,
		"status":  coroutineStatus,
		"running": coroutineRunning,
	}, run)
	library.RawSetString("yield", yield)
}

func newCoroutine(L *lua.LState) *thread {
	body, ok := L.Get(1).(*lua.LFunction)
	if !ok {
		argError(L, 1, "Lua function expected")
	}
	t := threadOf(L).vm.workers.get()
	t.coroutine = &coroutine{run: L.ToFunction(lua.UpvalueIndex(1)), body: body, status: suspended}
	return t
}

func checkCoroutine(L *lua.LState) *thread {
	other, ok := L.Get(1).(*lua.LState)
	if !ok {
		argError(L, 1, "coroutine expected")
	}
	return threadOf(other)
}

func coroutineCreate(L *lua.LState) int {
	L.Push(newCoroutine(L).L)
	return 1
}

func coroutineWrap(L *lua.LState) int {
	child := newCoroutine(L)
	L.Push(L.NewClosure(func(L *lua.LState) int {
		t := threadOf(L)
		results, thrown := t.resume(child, valuesFrom(L, 1))
		if thrown == nil {
			return pushAll(L, results)
		}
		if text, ok := asString(thrown); ok {
			thrown = lua.LString(t.atLevel(1).prefix(text))
		}
		throw(thrown)
		return 0
	}, child.L)) // as an upvalue, so that a survey of memory finds it
	return 1
}

func coroutineResume(L *lua.LState) int {
	results, thrown := threadOf(L).resume(checkCoroutine(L), valuesFrom(L, 2))
	if thrown != nil {
		return pushAll(L, []lua.LValue{lua.LFalse, thrown})
	}
	L.Push(lua.LTrue)
	return 1 + pushAll(L, results)
}

func coroutineStatus(L *lua.LState) int {
	L.Push(lua.LString(threadOf(L).statusOf(checkCoroutine(L))))
	return 1
}

func coroutineRunning(L *lua.LState) int {
	if t := threadOf(L).enclosingCoroutine(); t != nil {
		L.Push(t.L)
	} else {
		L.Push(lua.LNil)
	}
	return 1
}

func (t *thread) enclosingCoroutine() *thread {
	for t != nil && t.coroutine == nil {
		t = t.parent
	}
	return t
}

func (t *thread) statusOf(other *thread) status {
	if other.coroutine.status == running && other != t.enclosingCoroutine() {
		return normal
	}
	return other.coroutine.status
}

// resume runs child, as part of t's call, until it yields, returns or throws.
func (t *thread) resume(child *thread, args []lua.LValue) (results []lua.LValue, thrown lua.LValue) {
	co := child.coroutine
	if co.status != suspended {
		return nil, lua.LString("cannot resume " + t.statusOf(child) + " coroutine")
	}
	defer child.leave()
	if !child.enter(t) {
		return nil, lua.LString(stackOverflow)
	}
	var start []lua.LValue
	if co.body != nil {
		start, co.body = []lua.LValue{co.body}, nil
	}
	co.status, co.crossing = running, args
	t.L.G.CurrentThread = t.L // it may still name the child, from that thread's earlier life in a pcall
	thrown = child.try(func() {
		if _, err, _ := t.L.Resume(child.L, co.run, start...); err != nil {
			panic(err)
		}
	})
	t.L.G.CurrentThread = t.vm.workers.root // or the state would keep all that t holds, even after it has failed
	if thrown != nil {
		co.status = dead
	}
	results, co.crossing = co.crossing, nil
	t.throwIfStopped()
	return results, thrown
}

func resumed(L *lua.LState) int {
	L.Parent = nil // or gopher-lua would catch errors itself, and wreck the frames
	co := threadOf(L).coroutine
	return pushAll(L, co.crossing)
}

func suspend(L *lua.LState) int {
	t := threadOf(L)
	if t.enclosingCoroutine() == nil {
		fail(L, "attempt to yield from outside a coroutine")
	}
	if !t.canYield() {
		fail(L, "attempt to yield across metamethod/C-call boundary")
	}
	return t.switchToParent(suspended)
}

func finish(L *lua.LState) int { return threadOf(L).switchToParent(dead) }

// canYield reports whether only Lua calls lie between suspend and the coroutine's start.
func (t *thread) canYield() bool {
	for f := topFrame(t.L).parent; f != nil; f = f.parent {
		if f.fn.IsG || !f.isCalling() {
			return false
		}
	}
	return t.coroutine != nil
}

func (t *thread) switchToParent(then status) int {
	t.coroutine.status, t.coroutine.crossing = then, valuesFrom(t.L, 1)
	t.L.Parent = t.parent.L
	return t.L.Yield()
}
