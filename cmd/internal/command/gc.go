package command

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// How far the heap may grow before the next garbage collection, in percent of what the last one kept.
const (
	firstGrowth = 400 // That is 16 MiB, which most commands never reach. Go's 4 MiB would only slow their start.
	usualGrowth = 100
	largeGrowth = 33 // A large heap is mostly a plan that lasts, and would otherwise take twice its size.

	largeHeap = 64 << 20
)

// paceCollector sets how often garbage is collected, unless GOGC does.
func paceCollector() {
	if os.Getenv("GOGC") == "" {
		allowGrowth(firstGrowth)
	}
}

func allowGrowth(percent int) {
	debug.SetGCPercent(percent)
	runtime.AddCleanup(new(*int), func(struct{}) { // It runs after the next collection.
		kept := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		if metrics.Read(kept); kept[0].Value.Uint64() > largeHeap {
			allowGrowth(largeGrowth)
		} else {
			allowGrowth(usualGrowth)
		}
	}, struct{}{})
}
