package luatest

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/fake"
	"github.com/nexus/nexus/luaapi/internal/mcp"
	"github.com/nexus/nexus/luaapi/internal/script"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
)

// test is one test as it runs. The test's file and the script have a Lua state each, and share
// a generation, so that a replacement can emit, log and call as the function that it replaces can.
type test struct {
	file    string
	host    *script.Script // The test's file.
	lib     *std.Library   // The host's.
	world   *fake.World
	record  fake.Record
	engine  *runtime.Engine
	stores  *runtime.Stores
	mail    mail
	scripts scripts

	trial               trial    // Nil unless it is one of a drill.
	faults              []string // That one's.
	asserted, restarted atomic.Bool
	raised              atomic.Pointer[vm.Error] // What has ended its function.

	startTrial func(start time.Time, faults []string) trial
	beginAt    func(time.Time) error
	startedBy  func(_ context.Context, name string) context.Context
	takeLock   func(_ context.Context, name string, slots int, span time.Duration) (release func(), _ error)

	// The host's Lua lock guards the rest.
	names    []string
	bodies   map[string]declared
	declared bool // The file's top level has ended.
	subject  subject
}

func newTest(life context.Context, file string) (t *test, err error) {
	t = &test{bodies: map[string]declared{}}
	engine, clock := runtime.NewTestEngine(func(err error) { _ = t.world.Fail(err) }, t.restore)
	t.engine, t.mail, t.world = engine, clock, fake.New(life, clock)
	t.beginAt, t.startedBy, t.takeLock = clock.Begin, clock.StartedBy, clock.TakeLock
	t.startTrial = func(start time.Time, faults []string) trial { return clock.Drill(start, faults) }
	if t.file, err = filepath.Abs(file); err != nil {
		return nil, err
	}
	var g *runtime.Generation
	g, t.stores, _ = t.newGeneration()
	if t.host, err = script.New(life, g, runtime.Origin{Script: t.file}, t.scriptOptions()); err != nil {
		return nil, err
	}
	t.lib = t.host.Library()
	return t, nil
}

// scriptOptions keep a script within the test: what it prints and reads is recorded, and it reaches no MCP server.
func (t *test) scriptOptions() script.Options {
	return script.Options{Stdout: &t.record, Stderr: &t.record, Saw: t.record.Saw, Servers: fakeServers{t.world}, Stores: t.stores, Again: t.restarted.Load(), NewGeneration: t.newGeneration}
}

// fakeServers are MCP servers that have only the tools which the test has replaced.
type fakeServers struct{ world *fake.World }

func (f fakeServers) Open(_ *runtime.Generation, server mcp.Config) (list mcp.Lister, release func() error) {
	list = func(context.Context) ([]*tool.Tool, error) { return f.world.ServerTools(server.Name), nil }
	return list, func() error { return nil }
}

func (t *test) runBody(L *lua.LState, name string) error {
	d, ok := t.bodies[name]
	if !ok {
		return errors.New("the file no longer declares this test")
	}
	_, err := vm.Call(L, d.body.LFunction, t.bind(L))
	if raised, ok := errors.AsType[*vm.Error](err); ok {
		t.raised.Store(raised)
	}
	return err
}

func (t *test) close(err error) Result {
	t.engine.CancelAll("")
	err = errors.Join(source.WithTraceback(err), t.engine.Close())
	t.checkToolsAtEnd()
	err = errors.Join(err, t.host.Close(), t.scripts.cache.Close())
	return t.result(err)
}

// result puts what the world has refused first, as the rest tends to follow from that.
func (t *test) result(err error) Result {
	failures := t.world.Failures()
	if err != nil {
		failures = slices.DeleteFunc(failures, func(f string) bool { return strings.Contains(err.Error(), f) })
		failures = append(failures, err.Error())
	}
	for i, failure := range failures {
		failures[i] = value.Printable(value.Shorten(masked(t, failure)))
	}
	return Result{Failures: failures, Output: value.Printable(t.record.Output())}
}
