package vm

import (
	"context"
	"runtime"
	"sync/atomic"
	"weak"
)

// A meter counts instructions up to the next checkpoint. Whatever cannot wait so long
// interrupts it, so that an ordinary instruction pays for little more than the count.
// The VM's lock guards ran and watching.
type meter struct {
	ran      int32        // since the latest checkpoint
	due      atomic.Int32 // the count from which an instruction must be attended to
	watching bool         // the end of the running call interrupts it; until then, every instruction looks for that

	awaitsCollection atomic.Bool
}

// The values of due.
const (
	interrupted = 0
	everyOne    = 1
	// checkpointStride is as many instructions as may allocate sampleStride bytes.
	checkpointStride = sampleStride / instructionAllowance
)

// interrupt puts a checkpoint before the next instruction. It does not need the lock.
func (m *meter) interrupt() { m.due.Store(interrupted) }

func (m *meter) needsCheckpoint() bool {
	return m.ran >= checkpointStride || m.due.Load() == interrupted
}

// restart returns how many instructions have run. It forgets any interrupt, so look for their causes afterwards.
func (m *meter) restart(c *call) (ran int) {
	ran, m.ran, m.watching = int(m.ran), 0, false
	m.due.Store(checkpointStride)
	if ran >= checkpointStride && c.ctx.Err() == nil {
		m.watch(c)
	}
	return ran
}

// singleStep has every instruction up to the next checkpoint attended to.
func (m *meter) singleStep() { m.due.CompareAndSwap(checkpointStride, everyOne) }

// watch has the end of c interrupt the meter. Setting that up pays only in a call that computes for long.
func (m *meter) watch(c *call) {
	if c.unwatch == nil {
		c.unwatch = context.AfterFunc(c.ctx, m.interrupt)
	}
	m.watching = true
}

// watchCollector has the next garbage collection interrupt the meter.
// That catches the few instructions that allocate megabytes each.
func (m *meter) watchCollector() {
	if m.awaitsCollection.Swap(true) {
		return
	}
	runtime.AddCleanup(new(*int), func(p weak.Pointer[meter]) { // weak, or it would keep the whole VM
		if m := p.Value(); m != nil {
			m.awaitsCollection.Store(false)
			m.interrupt()
		}
	}, weak.Make(m))
}
