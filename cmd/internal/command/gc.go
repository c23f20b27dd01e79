package command

import (
	"os"
	"runtime"
	"runtime/debug"
)

// deferCollection puts off the first garbage collection until the heap has 16 MiB, which most
// commands never reach. Collecting at Go's 4 MiB would only slow their start.
func deferCollection() {
	if os.Getenv("GOGC") == "" {
		usual := debug.SetGCPercent(400)
		runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, usual)
	}
}
