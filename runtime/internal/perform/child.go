package perform

import (
	"context"
	"fmt"
	"sync/atomic"

	"github.com/nexus/nexus/runtime/internal/planexec"
)

// starter counts the runs that a recorded call starts, also by way of the tools that it calls.
type starter struct {
	call  *planexec.Call
	count atomic.Int64
}

// countStarts is for the call's function alone. What gates and observers start may differ when it is repeated.
func countStarts(ctx context.Context, call *planexec.Call) context.Context {
	s := scopeOf(ctx)
	if call.Series == 0 {
		return ctx
	}
	s.starter = &starter{call: call}
	return s.into(ctx)
}

// NextChild returns the record of the run that ctx is about to start, and the call that does so. Both
// are nil outside a step's function. A run with that id may exist, if the call is being repeated.
func NextChild(ctx context.Context) (*planexec.Adopted, *planexec.Call) {
	s := scopeOf(ctx)
	if s.starter == nil || s.publishing {
		return nil, nil
	}
	call := s.starter.call
	id := planexec.ChildID(fmt.Sprintf("%s-c%d", s.run.ID, call.Series), int(s.starter.count.Add(1)))
	return &planexec.Adopted{Run: id, Step: call.Step, Series: call.Series, Awaited: s.awaiting, Undoing: call.Undoing}, call
}
