package luaapi

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/fake"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/value"
)

// TestSuffix ends the name of a file of tests.
const TestSuffix = "_test.lua"

// How long a test may really take, and then how long its runs have to roll back.
var testLimit, testGrace = 30 * time.Second, 5 * time.Second

// TestResult is what came of one test.
type TestResult struct {
	Failures []string // None if it passed.
	Output   string   // What the script and the test printed and logged.
}

// TestFile is a file of tests.
type TestFile struct {
	Path string
	Saw  func(path, text string, err error) // As in [Options], for the script too. It may be nil.
}

// Names returns the names of the tests, or why the file does not load.
func (f TestFile) Names(ctx context.Context) ([]string, error) {
	var t *trial
	result := f.try(ctx, func(_ *lua.LState, loaded *trial) error {
		t = loaded
		return nil
	})
	if result.Failures != nil {
		return nil, errors.New(strings.Join(result.Failures, "\n"))
	}
	return t.names, nil
}

// Run runs one test. Its file is loaded afresh, so that no test depends on another.
func (f TestFile) Run(ctx context.Context, name string) TestResult {
	return f.try(ctx, func(L *lua.LState, t *trial) error {
		body, ok := t.bodies[name]
		if !ok {
			return errors.New("the file no longer declares this test")
		}
		_, err := vm.Call(L, body.LFunction, t.bind(L))
		return err
	})
}

// trial is one test as it runs. The test's file and the script have a Lua state each, and share
// a generation, so that a replacement can emit, log and call as the function that it replaces can.
type trial struct {
	file   string
	host   *Script // The test's file.
	world  *fake.World
	record fake.Record
	engine *runtime.Engine

	// The host's Lua lock guards the rest.
	names    []string
	bodies   map[string]convert.Function
	declared bool // The file's top level has ended.
	subject  testSubject
}

// try loads a file of tests into a world of its own and calls then, within the time limit.
func (f TestFile) try(ctx context.Context, then func(*lua.LState, *trial) error) TestResult {
	life, end := context.WithCancel(context.WithoutCancel(ctx))
	defer end()
	t, err := newTrial(life, f.Path)
	if err != nil {
		return TestResult{Failures: []string{err.Error()}}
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

	done := make(chan TestResult, 1)
	go func() {
		done <- t.close(t.host.vm.Do(ctx, func(L *lua.LState) error {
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

func newTrial(life context.Context, file string) (t *trial, err error) {
	t = &trial{world: fake.New(life), engine: runtime.NewEngine(runtime.Options{}), bodies: map[string]convert.Function{}}
	if t.file, err = filepath.Abs(file); err != nil {
		return nil, err
	}
	g := runtime.NewGenerationIn(t.world)
	t.world.Answer(&g.Bus)
	t.record.Observe(&g.Bus)
	t.host, err = newScript(life, g, runtime.Origin{Script: t.file}, Options{Stdout: &t.record, Stderr: &t.record, Saw: t.record.Saw})
	return t, err
}

// declare runs the top level of the test's file.
func (t *trial) declare(L *lua.LState) error {
	t.host.bind(L)
	L.SetField(L.GetField(L.GetGlobal("package"), "loaded"), "nexus.test", t.host.lib.Function(L, "test", t.declareTest))
	defer func() { t.declared = true }()
	return t.host.runFile(L, t.file)
}

func (t *trial) declareTest(c *std.Call) (any, error) {
	name, body := c.String(1), c.Func(2)
	switch _, taken := t.bodies[name]; {
	case t.declared:
		return nil, c.Fail(errors.New("a test cannot be declared within another"))
	case strings.TrimSpace(name) == "":
		c.Want(1, "a name")
	case taken:
		return nil, c.Fail(fmt.Errorf("the name %q is taken", name))
	}
	t.names, t.bodies[name] = append(t.names, name), body
	return nil, nil
}

func (t *trial) close(err error) TestResult {
	t.engine.CancelAll("")
	err = errors.Join(withTraceback(err), t.engine.Close(), t.host.Close())
	if script := t.subject.script; script != nil {
		err = errors.Join(err, script.Close())
	}
	return t.result(err)
}

// result puts what the world has refused first, as the rest tends to follow from that.
func (t *trial) result(err error) TestResult {
	failures := t.world.Failures()
	if err != nil {
		failures = slices.DeleteFunc(failures, func(f string) bool { return strings.Contains(err.Error(), f) })
		failures = append(failures, err.Error())
	}
	for i, failure := range failures {
		failures[i] = value.Printable(t.host.Secrets.Text(failure))
	}
	return TestResult{Failures: failures, Output: value.Printable(t.record.Output())}
}

// bind makes the table t.
func (t *trial) bind(L *lua.LState) *lua.LTable {
	table, funcs := L.NewTable(), map[string]std.Func{
		"load": t.load, "plan": t.plan, "run": t.run, "calls": t.calls, "events": t.events,
		"tool": t.tool, "command": t.command, "http": t.http, "allow": t.allow, "model": t.model, "approve": t.approve,
		"equal": t.equal, "like": t.like, "raises": t.raises,
	}
	for name, fn := range funcs {
		funcs[name] = func(c *std.Call) (any, error) {
			if c.L.Get(1) == table {
				return nil, t.standing(c.L, fmt.Errorf("write t.%s(…) with a dot, not t:%[1]s(…)", name))
			}
			return fn(c)
		}
	}
	t.host.lib.Set(L, table, "t", funcs)
	hintAtUnknownFields(L, "t", table, func(L *lua.LState, err error) { vm.Raise(L, t.standing(L, err)) })
	return table
}

func (t *trial) events(c *std.Call) (any, error) { return t.record.Events(globArg(c)), nil }

// calls refuses a name that is no tool's, or else a misspelling would prove that nothing was called.
func (t *trial) calls(c *std.Call) (any, error) {
	glob := globArg(c)
	calls := t.record.Calls(glob)
	if len(calls) > 0 || t.subject.script == nil || glob == "sh" || strings.ContainsAny(glob, "*?") {
		return calls, nil
	}
	return calls, c.Fail(c.Wait(func(ctx context.Context) error { return t.findTool(ctx, glob) }))
}

func globArg(c *std.Call) string {
	if c.L.Get(1) == lua.LNil {
		return "*"
	}
	return c.String(1)
}
