package vm

import (
	"fmt"
	"runtime"
	"runtime/metrics"
	"sync"
	"sync/atomic"

	lua "github.com/yuin/gopher-lua"
)

const (
	defaultMemoryLimit = 2 << 30

	// The heap is looked at whenever Lua may have allocated sampleStride more bytes.
	sampleStride         = 1 << 20
	instructionAllowance = 512
)

// probationTurn lets a suspect run alone, so that further growth is its own.
var probationTurn = turn{instructions: 30 * fullTurn.instructions, ticks: 30 * fullTurn.ticks}

// A heapWatch decides which call to blame for a heap that is past its limit.
// Being there at the time is not enough: the data may be another call's, or a global's.
type heapWatch struct {
	sync.Mutex
	limit       int64
	kept        int64 // what survived the latest collection
	collections int
	sample      [1]metrics.Sample

	// current is false from any garbage collection to the next sample.
	// That catches the few instructions that allocate megabytes each.
	current atomic.Bool
}

var processHeap = heapWatch{
	limit:  defaultMemoryLimit,
	sample: [1]metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}},
}

// LimitMemory sets how much the process's heap may hold before the Lua calls that
// add to it fail. The default is 2 GiB.
func LimitMemory(bytes int64) {
	processHeap.Lock()
	defer processHeap.Unlock()
	processHeap.limit = bytes
}

// Reserve stops the call unless it may allocate so many more bytes. It keeps the lock.
func Reserve(L *lua.LState, bytes int) {
	t := threadOf(L)
	if t.vm.unsampled += min(bytes, sampleStride); t.vm.unsampled >= sampleStride {
		t.checkMemory(bytes)
	}
}

func (t *thread) checkMemory(wanted int) {
	t.vm.unsampled = 0
	if current := &processHeap.current; !current.Swap(true) {
		runtime.AddCleanup(new(*int), current.Store, false)
	}
	if err := processHeap.admit(t, int64(wanted)); err != nil {
		Stop(t.L, err)
	}
}

func (h *heapWatch) admit(t *thread, wanted int64) error {
	h.Lock()
	defer h.Unlock()
	if wanted > h.limit {
		return h.refusal()
	}
	// The slack spaces collections out, and leaves a full heap room for small calls.
	slack, size := h.limit/16, h.size()
	h.kept = min(h.kept, size)
	if size+wanted <= max(h.limit, h.kept+slack) {
		return nil
	}

	before, suspect := h.kept, t.call.collection > 0 && t.call.collection == h.collections
	runtime.GC()
	h.kept = h.size()
	h.collections++
	t.call.collection = h.collections

	needed := h.kept + wanted
	grew, farPast := needed-before > slack/4, needed > h.limit+h.limit/2
	switch {
	case needed <= h.limit:
	case wanted > slack, grew && (suspect || farPast):
		return h.refusal()
	case suspect: // it made only garbage, so let the culprit show itself
		t.call.collection, t.vm.turn = 0, turn{}
	default:
		t.vm.turn = probationTurn
	}
	return nil
}

// size includes garbage.
func (h *heapWatch) size() int64 {
	metrics.Read(h.sample[:])
	return int64(h.sample[0].Value.Uint64())
}

func (h *heapWatch) refusal() error {
	amount, unit := float64(h.limit)/(1<<20), "MiB"
	if amount >= 1<<10 {
		amount, unit = amount/(1<<10), "GiB"
	}
	return fmt.Errorf("not enough memory: the limit is %.4g %s (--max-memory changes it)", amount, unit)
}
