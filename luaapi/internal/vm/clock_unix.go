package vm

import (
	"syscall"
	"time"
)

// processorTime is what C's clock measures: the whole process's use of the processor.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only for wrong arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
