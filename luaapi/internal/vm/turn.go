package vm

import (
	"time"

	lua "github.com/yuin/gopher-lua"
)

// A turn is what the holder of the lock may still use before it lets others run. Running out of either ends it.
//
// Time is counted in the ticks that the holder has noticed, and not read from a clock. However long
// the system stalls a call, that is one tick, so a short stretch of Lua stays atomic on a busy machine.
type turn struct{ instructions, ticks int }

// fullTurn is long enough for ordinary stretches of Lua to be atomic,
// and short enough for a busy call to delay the others by a fraction of a second.
var fullTurn = turn{instructions: 100_000, ticks: 4}

// Done makes a thread the context of its own LState. The interpreter calls it
// before every instruction, which makes it the one place to count them.
// Since it may release the lock, this context must reach no other code.
func (t *thread) Done() <-chan struct{} {
	vm := t.vm
	vm.unsampled += instructionAllowance
	vm.turn.instructions-- // the next look at the heap is soon enough to notice the turn's end
	if vm.unsampled >= sampleStride || vm.lock.ticked.Load() || !processHeap.current.Load() {
		t.checkpoint()
	}
	return t.call.done
}

// checkpoint looks at the heap before it ends a turn, so that a call meets its own growth first.
func (t *thread) checkpoint() {
	vm := t.vm
	t.checkMemory(0)
	if vm.lock.ticked.Swap(false) {
		vm.turn.ticks--
	}
	if vm.turn.instructions < 0 || vm.turn.ticks <= 0 {
		c := t.call
		vm.release(c)
		vm.acquire(c)
	}
}

// spend counts work done in Go as so many instructions. It may raise, and may let other calls run.
func (t *thread) spend(instructions int) {
	t.vm.turn.instructions -= instructions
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
	if p.left -= units; p.left < 0 || p.t.vm.lock.ticked.Load() {
		p.t.spend(paceStride - p.left)
		p.left = paceStride
	}
}
