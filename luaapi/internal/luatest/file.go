// Package luatest runs the tests that users write in Lua, each against a script in a fake world.
// The list of the functions that a test has is in functions.go.
package luatest

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime/value"
)

// How long a test may really take, and then how long its runs have to roll back.
var testLimit, testGrace = 30 * time.Second, 5 * time.Second

// Result is what came of one test.
type Result struct {
	Failures []string // None if it passed.
	Output   string   // What the script and the test printed and logged.
}

// File is a file of tests.
type File struct {
	Path string
	Saw  func(path, text string, err error) // It is told of each file that the tests and the script read. It may be nil.
}

// Names returns the names of the tests, or why the file does not load.
func (f File) Names(ctx context.Context) ([]string, error) {
	var t *test
	result := f.open(ctx, func(_ *lua.LState, loaded *test) error {
		t = loaded
		return nil
	})
	if result.Failures != nil {
		return nil, errors.New(strings.Join(result.Failures, "\n"))
	}
	return t.names, nil
}

// Run runs one test. Its file is loaded afresh, so that no test depends on another.
func (f File) Run(ctx context.Context, name string) Result {
	return f.open(ctx, func(L *lua.LState, t *test) error {
		body, ok := t.bodies[name]
		if !ok {
			return errors.New("the file no longer declares this test")
		}
		_, err := vm.Call(L, body.LFunction, t.bind(L))
		return err
	})
}

// open loads a file of tests into a world of its own and calls then, within the time limit.
func (f File) open(ctx context.Context, then func(*lua.LState, *test) error) Result {
	life, end := context.WithCancel(context.WithoutCancel(ctx))
	defer end()
	t, err := newTest(life, f.Path)
	if err != nil {
		return Result{Failures: []string{err.Error()}}
	}
	if f.Saw != nil {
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
		return result
	case <-life.Done():
		return t.result(context.Cause(ctx))
	}
}
