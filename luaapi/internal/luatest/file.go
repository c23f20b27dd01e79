// Package luatest runs the tests that users write in Lua, each against a script in a fake world.
// The list of the functions that a test has is in functions.go.
package luatest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/drill"
	"github.com/nexus/nexus/runtime/value"
)

// How long a test may really take, and then how long its runs have to roll back.
var testLimit, testGrace = 30 * time.Second, 5 * time.Second

// Result is what came of one test.
type Result struct {
	Failures []string      // None if it passed.
	Output   string        // What the script and the test printed and logged.
	Drill    *drill.Report // Nil for a plain test.
}

// File is a file of tests.
type File struct {
	Path   string
	Saw    func(path, text string, err error) // It is told of each file that the tests and the script read. It may be nil.
	Faults []string                           // If it is set, only drills are run, each in the one trial that has these.
}

// Names returns the names of the tests, or why the file does not load.
func (f File) Names(ctx context.Context) ([]string, error) {
	t, result, _ := f.open(ctx, func(*test) {}, func(*lua.LState, *test) error { return nil })
	if result.Failures != nil {
		return nil, errors.New(strings.Join(result.Failures, "\n"))
	}
	return slices.DeleteFunc(t.names, func(name string) bool { return f.Faults != nil && t.bodies[name].drill == nil }), nil
}

// Run runs one test. Its file is loaded afresh, so that no test depends on another.
func (f File) Run(ctx context.Context, name string) Result {
	t, result, _ := f.open(ctx, func(*test) {}, func(L *lua.LState, t *test) error {
		if t.bodies[name].drill != nil {
			return nil
		}
		return t.runBody(L, name)
	})
	if result.Failures == nil && t.bodies[name].drill != nil {
		return f.drill(ctx, name, *t.bodies[name].drill)
	}
	return result
}

// open loads a file of tests into a world of its own, between first and then. It is cut short by the end of ctx, and by
// the time limit. The test is nil if it could not be made.
func (f File) open(ctx context.Context, first func(*test), then func(*lua.LState, *test) error) (_ *test, _ Result, cutShort bool) {
	life, end := context.WithCancel(context.WithoutCancel(ctx))
	defer end()
	t, err := newTest(life, f.Path)
	if err != nil {
		return nil, Result{Failures: []string{err.Error()}}, true
	}
	if first(t); f.Saw != nil {
		defer t.record.Files(f.Saw)
	}
	overtime := fmt.Errorf("the test took more than %s of real time", value.FormatDuration(testLimit))
	ctx, cancel := context.WithTimeoutCause(value.WithTimer(ctx, t.world.Timer), testLimit, overtime)
	defer cancel()
	grace := testGrace
	defer context.AfterFunc(ctx, func() {
		t.engine.CancelAll("")
		time.AfterFunc(grace, end)
	})()

	done := make(chan Result, 1)
	go func() {
		done <- t.close(t.lib.VM.Do(ctx, func(L *lua.LState) error {
			if err := t.declare(L); err != nil {
				return err
			}
			return then(L, t)
		}))
	}()
	select {
	case result := <-done:
		return t, result, ctx.Err() != nil
	case <-life.Done():
		return t, t.result(context.Cause(ctx)), true
	}
}
