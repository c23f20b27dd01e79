package vm

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"
)

const stackOverflow = "stack overflow"

// Call calls fn and returns its results, or an *Error.
// It is for use inside Do, and in Go functions that Lua calls.
func Call(L *lua.LState, fn lua.LValue, args ...lua.LValue) ([]lua.LValue, error) {
	t := threadOf(L)
	child, thrown := t.protect(fn, args...)
	if stop := t.stopped(); stop != nil {
		return nil, stop
	}
	if thrown != nil {
		return nil, child.failure(thrown)
	}
	results := valuesFrom(child.L, 1)
	t.vm.workers.put(child)
	return results, nil
}

// protect calls fn on a child thread, which ends up holding the results or,
// if a value was thrown, the frames. It cannot use t itself: when gopher-lua
// raises an error it detaches all the thread's locals from their closures.
func (t *thread) protect(fn lua.LValue, args ...lua.LValue) (child *thread, thrown lua.LValue) {
	child = t.vm.workers.get()
	L := child.L
	if !child.enter(t) {
		return child, lua.LString(t.where().prefix(stackOverflow))
	}
	return child, child.try(func() {
		if fn.Type() != lua.LTFunction && L.GetMetaField(fn, "__call").Type() != lua.LTFunction {
			throw(lua.LString("attempt to call a " + fn.Type().String() + " value"))
		}
		L.Push(fn)
		pushAll(L, args)
		L.Call(len(args), lua.MultRet)
	})
}

// try runs fn and returns the value that it throws, if any, leaving t's frames as they were then.
func (t *thread) try(fn func()) (thrown lua.LValue) {
	defer func() {
		if recovered := recover(); recovered != nil {
			thrown = t.errorValue(recovered)
			t.noticeStop()
		}
	}()
	fn()
	return nil
}

func (t *thread) errorValue(recovered any) lua.LValue {
	err, ok := recovered.(*lua.ApiError)
	switch {
	case recovered == "lua callstack overflow":
		return lua.LString(t.where().prefix(stackOverflow))
	case !ok:
		return lua.LString(t.where().prefix(fmt.Sprint("internal error: ", recovered)))
	case err.Type == lua.ApiErrorRun && err.Object.Type() == lua.LTString:
		return lua.LString(t.reword(err.Object.String()))
	}
	return err.Object
}

func basePCall(L *lua.LState) int {
	t := threadOf(L)
	child, thrown := t.protect(checkAny(L, 1), valuesFrom(L, 2)...)
	return t.pushOutcome(child, thrown)
}

// baseXPCall passes extra arguments on, as every later Lua does.
func baseXPCall(L *lua.LState) int {
	t, handler := threadOf(L), checkAny(L, 2)
	child, thrown := t.protect(L.Get(1), valuesFrom(L, 3)...)
	if thrown != nil && t.stopped() == nil {
		// Called from the failed thread, the handler can trace its frames.
		child.depth = t.depth // and has room to run after an overflow
		if handled, again := child.protect(handler, thrown); again != nil {
			thrown = lua.LString("error in error handling")
		} else {
			thrown = handled.L.Get(1)
			t.vm.workers.put(handled)
		}
	}
	return t.pushOutcome(child, thrown)
}

// pushOutcome returns to Lua true and child's results, or false and what it threw.
func (t *thread) pushOutcome(child *thread, thrown lua.LValue) int {
	t.throwIfStopped()
	L := t.L
	L.SetTop(0)
	L.Push(lua.LBool(thrown == nil))
	if thrown != nil {
		L.Push(thrown)
		return 2
	}
	child.L.XMoveTo(L, child.L.GetTop())
	t.vm.workers.put(child)
	return L.GetTop()
}

// valuesFrom copies L's stack from the given index up.
func valuesFrom(L *lua.LState, first int) []lua.LValue {
	values := make([]lua.LValue, max(L.GetTop()-first+1, 0))
	for i := range values {
		values[i] = L.Get(first + i)
	}
	return values
}

func pushAll(L *lua.LState, values []lua.LValue) int {
	for _, value := range values {
		L.Push(value)
	}
	return len(values)
}
