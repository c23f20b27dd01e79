//go:build !unix

package vm

import "time"

var processStart = time.Now()

// processorTime is what C's clock measures on Windows: the time since the process started.
func processorTime() time.Duration { return time.Since(processStart) }
