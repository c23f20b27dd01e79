//go:build !linux

package trigger

import "time"

// writers would tell which files are open for writing, but this system has no cheap way to.
type writers struct{}

func (*writers) have(string, time.Time) bool { return false }
