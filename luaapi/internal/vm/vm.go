// Package vm hosts gopher-lua and corrects it from outside.
//
// A VM is one Lua state behind one lock. Calls run on their callers' goroutines
// and take turns: the lock changes hands when a call waits, or has used up
// its turn. No Lua value may be touched without it.
//
// Use Call, Compile and Context in place of an LState's own PCall, Load, DoString
// and Context methods, which bypass the corrections.
package vm

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/runtime/value"
)

// Options connects a VM to the world. Every field has a usable zero value.
type Options struct {
	// Stdout receives one Write for each call of print or io.write. A VM makes one
	// Write at a time to each of the two, without the lock.
	Stdout, Stderr io.Writer
	Stdin          io.Reader
	// Printed, if set, is told first of each of those writes that Lua code makes. It runs under the lock.
	Printed func(ctx context.Context, text []byte)
	// Exec runs a script with sh -c, and stops it when ctx ends. Streams may be nil.
	Exec func(ctx context.Context, script string, stdin io.Reader, stdout, stderr io.Writer) (code int, err error)
	// Path resolves a relative path against the folder of the run that ctx belongs to.
	Path func(ctx context.Context, path string) string
	// Feigns, if set, reports whether a change to a file is to succeed and have no effect. It runs under the lock.
	Feigns func(ctx context.Context, path string) bool
	// LookupEnv serves os.getenv.
	LookupEnv func(name string) (string, bool)
	// Dir is where require looks after package.preload: a.b is a/b.lua or a/b/init.lua.
	Dir string
	// OtherDirs take the place of Dir in the search for a module that is found nowhere else.
	OtherDirs []string
	// ReadSource reads every Lua file. It returns UTF-8 text, or an error that
	// matches fs.ErrNotExist if there is no such file. It runs under the lock.
	ReadSource func(path string) (string, error)
	// ChunkName says how a file's path is shown in errors.
	ChunkName func(path string) string
	// ChunkPath turns such a name back into a path, for debug.getinfo.
	ChunkPath func(name string) string
	// Searching, if set, is told before require looks for a module's file. It runs under the lock.
	Searching func(L *lua.LState, module string)
}

func (o *Options) fillDefaults() {
	if o.Stdout == nil {
		o.Stdout = io.Discard
	}
	if o.Stderr == nil {
		o.Stderr = io.Discard
	}
	if o.Stdin == nil {
		o.Stdin = strings.NewReader("")
	}
	if o.Exec == nil {
		o.Exec = func(context.Context, string, io.Reader, io.Writer, io.Writer) (int, error) {
			return 0, errors.New("commands cannot be run here")
		}
	}
	if o.LookupEnv == nil {
		o.LookupEnv = os.LookupEnv
	}
	if o.Path == nil {
		o.Path = func(_ context.Context, path string) string { return path }
	}
	if o.ReadSource == nil {
		o.ReadSource = func(path string) (string, error) {
			source, err := os.ReadFile(path)
			return string(source), err
		}
	}
	if o.ChunkName == nil {
		o.ChunkName = func(path string) string { return path }
	}
	if o.ChunkPath == nil {
		o.ChunkPath = func(name string) string { return name }
	}
}

// VM is a Lua state that is safe for concurrent use. It needs no closing.
type VM struct {
	options        Options
	lock           lock
	meter          meter
	stdout, stderr *sink

	// The lock guards the rest.
	unsampled int // bytes that have been reserved since the last look at the heap
	turn      turn
	modules   *modules
	hosts     pool // threads for Do, which run little Lua themselves
	workers   pool // threads for protected calls and coroutines
}

// New returns a VM with the standard library open.
func New(options Options) *VM {
	options.fillDefaults()
	L := lua.NewState(lua.Options{
		SkipOpenLibs:        true,
		MinimizeStackMemory: true,
		RegistrySize:        initialSlots,
		RegistryGrowStep:    slotsPerGrowth,
		RegistryMaxSize:     maxSlots,
	})
	vm := &VM{options: options}
	vm.lock.init(vm.meter.interrupt)
	vm.stdout, vm.stderr = newSink(options.Stdout), newSink(options.Stderr)
	vm.stdout.printed, vm.stderr.printed = options.Printed, options.Printed
	vm.hosts = pool{vm: vm, root: L, frames: hostFrames}
	vm.workers = pool{vm: vm, root: L, frames: workerFrames}
	vm.openLibraries(L)
	return vm
}

// Do runs fn under the lock, on the caller's goroutine. L is valid until fn returns.
// A panic or a Lua error in fn is returned as an *Error. If ctx has ended by
// the time fn returns, the error is or wraps its cause.
//
// The lock is not reentrant: code that holds it reaches Do only through Wait.
func (vm *VM) Do(ctx context.Context, fn func(L *lua.LState) error) error {
	c := &call{ctx: ctx, done: ctx.Done(), allowance: value.AllowanceOf(ctx)}
	if err := vm.acquireUnlessDone(c); err != nil {
		return err
	}
	defer vm.release(c)
	defer c.endWatch()

	t := vm.hosts.get()
	t.call = c
	var err error
	thrown := t.try(func() { err = fn(t.L) })
	if thrown != nil {
		err = t.failure(thrown)
	}
	if stop := t.stopped(); stop != nil && !errors.Is(err, stop.cause) {
		err = stop
	}
	t.endPipes()
	if thrown == nil {
		vm.hosts.put(t)
	}
	return err
}

// Wait runs fn without the lock, so that other calls proceed while it blocks.
// fn must not touch L or any Lua table, except through a Do of its own, or CallBack.
func Wait(L *lua.LState, fn func(ctx context.Context) error) error {
	t := threadOf(L)
	c := t.call
	t.vm.release(c)
	defer func() {
		t.vm.acquire(c)
		t.vm.unsampled = sampleStride // what was waited for may be large
		t.vm.meter.interrupt()
		t.noticeStop() // while the stack still shows what was waited for
	}()
	return fn(t.call.ctx)
}

// CallBack runs fn under the lock from within a Wait of L, on that goroutine. Unlike a Do, it
// runs as a part of the waiting call, so what that call has been given is still valid.
func CallBack(L *lua.LState, fn func() error) error {
	t := threadOf(L)
	t.vm.acquire(t.call)
	defer t.vm.release(t.call)
	return fn()
}

// waitFor waits, without the lock, for ready to be closed. It returns the call's error if it has stopped.
func waitFor(L *lua.LState, ready <-chan struct{}) *Error {
	_ = Wait(L, func(ctx context.Context) error {
		select {
		case <-ready:
		case <-ctx.Done():
		}
		return nil
	})
	return threadOf(L).stopped()
}

// await is waitFor, but raises the error.
func await(L *lua.LState, ready <-chan struct{}) {
	if stop := waitFor(L, ready); stop != nil {
		throw(stop.Value)
	}
}

// Context returns the context that the current call's Do was given.
func Context(L *lua.LState) context.Context {
	return threadOf(L).call.ctx
}

// CallID returns a comparable value that all threads of the current call share, and no other running call has.
func CallID(L *lua.LState) any { return threadOf(L).call }

// Stop ends the current call as the end of its context would, so that no pcall can catch it.
func Stop(L *lua.LState, cause error) {
	t := threadOf(L)
	ctx, cancel := context.WithCancelCause(t.call.ctx)
	cancel(cause)
	t.call.ctx, t.call.done = ctx, ctx.Done()
	t.vm.meter.watching = false
	t.throwIfStopped()
}
