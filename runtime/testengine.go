package runtime

import (
	"context"

	"github.com/nexus/nexus/runtime/internal/local"
	"github.com/nexus/nexus/runtime/internal/testclock"
)

// NewTestEngine returns an engine whose runs wait on a clock that takes no real time, and that clock,
// whose type may change. It tells fail of a run that would never end. The last argument is
// its [Options.Restore].
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func NewTestEngine(fail func(error), restore func(context.Context, Origin, bool) (*Generation, func(), error)) (*Engine, *testclock.Clock) {
	clock := testclock.New()
	return NewEngine(Options{Driver: local.OpenForTest(clock, fail), Restore: restore}), clock
}
