package perform

import (
	"context"

	"github.com/nexus/nexus/runtime/internal/planexec"
)

// Interferer makes an attempt at a call in a drill, or has something else happen.
type Interferer func(_ context.Context, _ *planexec.Call, attempt func() (planexec.Returned, error)) (planexec.Returned, error)

// attemptAmidFaults leaves the calls of steps to the run's interferer, but not those of planners and observers.
func (p *Performer) attemptAmidFaults(ctx context.Context, call *planexec.Call) (planexec.Returned, error) {
	s := scopeOf(ctx)
	if s.run.Interfere == nil || s.publishing || call.Step == "" {
		return p.attempt(ctx, call)
	}
	return s.run.Interfere(ctx, call, func() (planexec.Returned, error) { return p.attempt(ctx, call) })
}

// Publishing reports whether an observer is hearing an event of the run that ctx belongs to.
func Publishing(ctx context.Context) bool {
	publishing := &scopeOf(ctx).run.publishing
	if !publishing.TryLock() {
		return true
	}
	publishing.Unlock()
	return false
}
