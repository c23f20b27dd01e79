package vm

import (
	"context"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/runtime/value"
)

const (
	// A thread's registers start small and grow.
	initialSlots   = 128
	slotsPerGrowth = 2048
	maxSlots       = 1 << 18

	// A thread pays a byte up front for each frame that it may come to hold.
	hostFrames   = 256
	workerFrames = 8000

	// Nested threads share one Go stack, whose overflow would end the process.
	// Each counts as its frames plus threadWeight, so about 200 can nest.
	maxDepth     = 20_000
	threadWeight = 100

	maxIdleThreads = 64
)

// A call is one Do, shared by all the threads that run on its behalf.
type call struct {
	ctx    context.Context
	done   <-chan struct{}
	stop   *Error   // where the end of ctx was first noticed
	raised []raised // the latest Go errors given to Raise

	unwatch func() bool // nil until the meter watches ctx

	allowance *value.Allowance // nil outside a handler or a planner

	pipes      []*file // from io.popen; their commands end with the call
	collection int     // the number of the latest garbage collection that it caused
}

func (c *call) endWatch() {
	if c.unwatch != nil {
		c.unwatch()
	}
}

// A thread is an LState and its place in the current call.
type thread struct {
	L         *lua.LState
	vm        *VM
	call      *call
	parent    *thread // the one that called or resumed this one
	depth     int
	coroutine *coroutine // nil unless the thread is one
}

// threadOf finds the thread as the context of its own LState.
func threadOf(L *lua.LState) *thread { return L.Context().(*thread) }

func (t *thread) Done() <-chan struct{}       { return t.call.done }
func (t *thread) Err() error                  { return t.call.ctx.Err() }
func (t *thread) Deadline() (time.Time, bool) { return t.call.ctx.Deadline() }
func (t *thread) Value(key any) any           { return t.call.ctx.Value(key) }

// enter makes t part of parent's call, and reports whether there is room for it.
func (t *thread) enter(parent *thread) bool {
	t.call, t.parent, t.depth = parent.call, parent, parent.depth+threadWeight
	if top := topFrame(parent.L); top != nil {
		t.depth += top.index
	}
	return t.depth <= maxDepth
}

func (t *thread) leave() { t.call, t.parent, t.depth = nil, nil, 0 }

// A pool makes and recycles threads. One that failed is never put back:
// it still holds its frames, and closures may still use its registers.
type pool struct {
	vm     *VM
	root   *lua.LState
	frames int
	idle   []*thread
}

func (p *pool) get() *thread {
	last := len(p.idle) - 1
	if last < 0 {
		return p.create()
	}
	t := p.idle[last]
	p.idle[last], p.idle = nil, p.idle[:last]
	return t
}

func (p *pool) create() *thread {
	p.root.Options.CallStackSize = p.frames
	L, _ := p.root.NewThread() // the root has no context, so there is nothing to cancel
	t := &thread{L: L, vm: p.vm}
	L.SetContext(t)
	t.takeOverLoop()
	// The default renders a traceback, with a line for every tail call ever made.
	L.Panic = func(L *lua.LState) { panic(&lua.ApiError{Type: lua.ApiErrorRun, Object: L.Get(-1)}) }
	return t
}

func (p *pool) put(t *thread) {
	t.leave()
	t.L.SetTop(0)
	t.L.Env = p.root.Env // undoes setfenv(0, ...)
	if len(p.idle) < maxIdleThreads {
		p.idle = append(p.idle, t)
	}
}
