package vm

import (
	"context"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// Error is a Lua error, a syntax error, or a call stopped by its context.
type Error struct {
	Message   string     // "file:line: text"
	Traceback []string   // a few Lua frames, innermost first
	Value     lua.LValue // what was raised; like any Lua value, it needs the lock
	at        position   // where it was raised or found, which the message need not say
	cause     error
}

func (e *Error) Error() string { return e.Message }

// Place returns where the error was raised, or the syntax error found. The line is 0 if that is not known.
func (e *Error) Place() (file string, line int) { return e.at.file, e.at.line }

// Unwrap returns the error given to Raise or the context's cause, if either is behind e.
func (e *Error) Unwrap() error { return e.cause }

// A script may meet a few more errors, as it cleans up, before it rethrows the first.
const maxRaised = 8

// raised pairs a Go error with the string that stands for it in Lua.
type raised struct {
	message string
	err     error
}

// Raise raises "file:line: " and err's text as a Lua error. If the call ends with
// that string, or with one that contains it, the resulting Error wraps err.
func Raise(L *lua.LState, err error) {
	t := threadOf(L)
	t.raise(t.where().prefix(err.Error()), err)
}

// Rethrow is Raise for an error that already says where it happened.
func Rethrow(L *lua.LState, err error) { threadOf(L).raise(err.Error(), err) }

func (t *thread) raise(message string, err error) {
	if len(t.call.raised) == maxRaised {
		t.call.raised = slices.Delete(t.call.raised, 0, 1)
	}
	t.call.raised = append(t.call.raised, raised{message, err})
	throw(lua.LString(message))
}

// throw raises value exactly as it is.
func throw(value lua.LValue) {
	panic(&lua.ApiError{Type: lua.ApiErrorError, Object: value})
}

// baseError is Lua's error function.
func baseError(L *lua.LState) int {
	value := L.Get(1)
	level := optInt(L, 2, 1)
	if text, ok := asString(value); ok && level > 0 {
		value = lua.LString(threadOf(L).atLevel(level).prefix(text))
	}
	throw(value)
	return 0
}

// failure describes the value that t has just failed with.
func (t *thread) failure(value lua.LValue) *Error {
	e := &Error{Value: value, Traceback: t.traceback(0), at: t.where()}
	if text, ok := value.(lua.LString); ok {
		e.Message = string(text)
	} else {
		e.Message = t.where().prefix(t.describe(value))
	}
	for _, r := range slices.Backward(t.call.raised) {
		if strings.Contains(e.Message, r.message) {
			e.cause = r.err
			break
		}
	}
	return e
}

// noticeStop records where the call was when its context ended, if it has.
func (t *thread) noticeStop() {
	c := t.call
	if c.stop != nil || c.ctx.Err() == nil {
		return
	}
	cause := context.Cause(c.ctx)
	message := t.where().prefix(cause.Error())
	c.stop = &Error{Message: message, Traceback: t.traceback(0), Value: lua.LString(message), cause: cause}
}

// stopped returns the call's error if its context has ended.
func (t *thread) stopped() *Error {
	t.noticeStop()
	return t.call.stop
}

// throwIfStopped keeps whatever catches errors from catching a timeout or a cancellation.
func (t *thread) throwIfStopped() {
	if stop := t.stopped(); stop != nil {
		throw(stop.Value)
	}
}
