package vm

import (
	"errors"
	"runtime"
	"sync"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/runtime/memory"
)

const (
	// The heap is looked at whenever instructions may have allocated sampleStride more bytes, or Go has reserved as many.
	sampleStride         = 1 << 20
	instructionAllowance = 512
)

// probationTurn lets a suspect run alone, so that further growth is its own.
var probationTurn = turn{instructions: 30 * fullTurn.instructions, ticks: 30 * fullTurn.ticks}

// A heapWatch decides which call to blame for a heap that is past its limit.
// Being there at the time is not enough: the data may be another call's, or a global's.
type heapWatch struct {
	sync.Mutex
	kept        int64 // what survived the latest collection
	collections int
}

var processHeap heapWatch

// Reserve stops the call unless it may allocate so many more bytes. It keeps the lock.
func Reserve(L *lua.LState, bytes int) {
	t := threadOf(L)
	if t.vm.unsampled += min(bytes, sampleStride); t.vm.unsampled >= sampleStride {
		t.checkMemory(bytes)
	}
}

func (t *thread) checkMemory(wanted int) {
	t.vm.unsampled = 0
	t.vm.meter.watchCollector()
	if err := processHeap.admit(t, int64(wanted)); err != nil {
		Stop(t.L, err)
	}
}

func (h *heapWatch) admit(t *thread, wanted int64) error {
	h.Lock()
	defer h.Unlock()
	limit := memory.Limit()
	if wanted > limit {
		return refusal()
	}
	// The slack spaces collections out, and leaves a full heap room for small calls.
	slack, size := limit/16, h.size()
	h.kept = min(h.kept, size)
	if size+wanted <= max(limit, h.kept+slack) {
		return nil
	}

	// Nothing shows that a call has added to the heap until it meets growth for the second time.
	before, again := h.kept, t.call.collection > 0
	suspect := again && t.call.collection == h.collections
	runtime.GC()
	h.kept = h.size()
	h.collections++
	t.call.collection = h.collections

	needed := h.kept + wanted
	grew, farPast := needed-before > slack/4, needed > limit+limit/2
	switch {
	case needed <= limit:
	case wanted > slack, grew && (suspect || again && farPast):
		// The growth may still be Go's, as when another run's outputs are written or read back. So the call
		// must hold a good part itself, unless the heap is so large that the survey may have missed something.
		if needed/4 > limit || t.reaches(limit/8-wanted) {
			return refusal()
		}
		t.vm.turn = spentTurn
	case suspect: // it made only garbage, so let the culprit show itself
		t.call.collection, t.vm.turn = 0, spentTurn
	default:
		t.vm.turn = probationTurn
	}
	return nil
}

// size includes garbage, but not what runs and their readers hold, for which no call is to blame.
func (h *heapWatch) size() int64 { return max(memory.Heap()-memory.Held()-memory.Read(), 0) }

func refusal() error { return errors.New("not enough memory: " + memory.DescribeLimit()) }
