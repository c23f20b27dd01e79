package command

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// smallHeap is not collected, and most commands never reach it. Collecting at Go's 4 MiB would only slow them.
	smallHeap = 16 << 20
	// largeHeap is mostly a plan that lasts, and would take twice its size at Go's usual pace.
	largeHeap = 64 << 20
)

// paceCollector sets how often garbage is collected, unless GOGC does.
func paceCollector() {
	if os.Getenv("GOGC") == "" {
		pace(0)
	}
}

// pace goes by what the latest collection has kept, and is called again after the next.
func pace(kept uint64) {
	debug.SetGCPercent(growth(kept))
	runtime.AddCleanup(new(*int), func(struct{}) {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		pace(live[0].Value.Uint64())
	}, struct{}{})
}

// growth is how far a heap may grow before its next collection, in percent.
func growth(kept uint64) int {
	const most = 400 // It also scales Go's 4 MiB.
	if kept > largeHeap {
		return 30
	}
	return min(max(int(100*smallHeap/max(kept, 1))-100, 100), most)
}
