package vm

import (
	"context"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// instructionsPerTurn is long enough for ordinary stretches of Lua to be atomic,
// and short enough for a spinning call to delay the others by milliseconds.
const instructionsPerTurn = 100_000

func (vm *VM) acquire() {
	vm.lock <- struct{}{}
	vm.turn = instructionsPerTurn
}

func (vm *VM) acquireUnlessDone(ctx context.Context) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	select {
	case vm.lock <- struct{}{}: // a free lock is much cheaper to take without the second case
	default:
		select {
		case vm.lock <- struct{}{}:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	vm.turn = instructionsPerTurn
	return nil
}

func (vm *VM) release() { <-vm.lock }

// Done makes a thread the context of its own LState. The interpreter calls it
// before every instruction, which makes it the one place to count them.
// Since it may release the lock, this context must reach no other code.
func (t *thread) Done() <-chan struct{} {
	vm := t.vm
	vm.turn--
	vm.unsampled += instructionAllowance
	if vm.turn < 0 || vm.unsampled >= sampleStride || !processHeap.current.Load() {
		t.checkpoint()
	}
	return t.call.done
}

// checkpoint looks at the heap before it ends a turn, so that a call meets its own growth first.
func (t *thread) checkpoint() {
	t.checkMemory(0)
	if t.vm.turn < 0 {
		t.vm.release()
		t.vm.acquire()
	}
}

// spend counts work done in Go as so many instructions. It may raise, and may let other calls run.
func (t *thread) spend(instructions int) {
	t.vm.turn -= instructions
	t.checkpoint()
	t.throwIfStopped()
}

func (t *thread) Err() error                  { return t.call.ctx.Err() }
func (t *thread) Deadline() (time.Time, bool) { return t.call.ctx.Deadline() }
func (t *thread) Value(key any) any           { return t.call.ctx.Value(key) }

// A pace lets a long loop in Go stop with its call, and take turns with others, as a loop in Lua does.
type pace struct {
	t    *thread
	left int
}

func paceOf(L *lua.LState) pace { return pace{t: threadOf(L), left: paceStride} }

// paceStride is how many units of work, each about an instruction's worth, pass between checks.
const paceStride = 4096

// spend counts work. It may raise, and may let other calls run, which can change any table.
func (p *pace) spend(units int) {
	if p.left -= units; p.left < 0 {
		p.t.spend(paceStride - p.left)
		p.left = paceStride
	}
}
