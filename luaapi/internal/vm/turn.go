package vm

import lua "github.com/yuin/gopher-lua"

// A turn is what the holder of the lock may still use before it lets others run. Running out of either ends it.
//
// Time is for instructions that take long each, and must not end a turn because the machine is slow. So it is
// counted in the ticks that the holder has noticed, of which a stall of any length is one, and only in those
// with few instructions.
type turn struct {
	instructions, ticks int
	sinceTick           int  // how many instructions have run since the latest tick
	inGrace             bool // the latest checkpoint found it over
}

// fewInstructions is less than a hundredth of what an ordinary machine runs in a tick.
const fewInstructions = 10_000

var (
	// fullTurn is long enough for ordinary stretches of Lua to be atomic,
	// and short enough for a busy call to delay the others by a fraction of a second.
	fullTurn = turn{instructions: 100_000, ticks: 4}
	// grace is how far past its turn a call may go to reach a loop's next round, so that no statement is split.
	grace = turn{instructions: 10_000, ticks: 10}
	// spentTurn has a call give way at its next checkpoint, wherever that is.
	spentTurn = turn{ticks: -grace.ticks}
)

func (t *turn) run(instructions int) {
	t.instructions -= instructions
	t.sinceTick += instructions
}

func (t *turn) tick() {
	if t.sinceTick < fewInstructions {
		t.ticks--
	}
	t.sinceTick = 0
}

// overBy reports whether the turn has been used up, and so much more as well.
func (t *turn) overBy(more turn) bool {
	return t.instructions < -more.instructions || t.ticks <= -more.ticks
}

// checkpoint looks at the heap before it ends a turn, so that a call meets its own growth first.
func (t *thread) checkpoint() {
	vm := t.vm
	vm.turn.run(vm.meter.restart(t.call))
	t.checkMemory(0)
	if vm.lock.ticked.Swap(false) {
		vm.turn.tick()
	}
	switch {
	case !vm.turn.overBy(turn{}):
	case vm.lock.waiters.Load() == 0: // nobody to give way to, so spare it the slow instructions of grace
		vm.turn = fullTurn
	case vm.turn.overBy(grace):
		t.giveWay()
	default:
		vm.turn.inGrace = true
		vm.meter.singleStep()
	}
}

func (t *thread) giveWay() {
	c := t.call
	t.vm.release(c)
	t.vm.acquire(c)
}

// spend counts work done in Go as so many instructions. It may raise, and may let other calls run.
func (t *thread) spend(instructions int) {
	t.vm.turn.run(instructions)
	t.checkpoint()
	t.throwIfStopped()
}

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
