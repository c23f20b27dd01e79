package perform

import (
	"context"
	"slices"
	"sync"

	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/value"
)

// lookupRoom is about how many bytes of its planner's calls are stored with a plan.
const lookupRoom = 32 << 10

// lookups collects the calls of tools that go into a plan.
type lookups struct {
	mu   sync.Mutex
	list []planexec.Lookup
	size int
}

func keepLookups(ctx context.Context) (context.Context, *lookups) {
	s := scopeOf(ctx)
	s.lookups = new(lookups)
	return s.into(ctx), s.lookups
}

func (l *lookups) all() []planexec.Lookup {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.list)
}

// looksUp reports whether a call from here goes into a plan, which an observer's does not.
func (s scope) looksUp() bool { return s.lookups != nil && !s.publishing }

// noteLookup leaves out the calls that a tool makes in turn, as a replay does not run that tool.
func (p *Performer) noteLookup(ctx context.Context, call *planexec.Call, returned *planexec.Returned) {
	s := scopeOf(ctx)
	if !s.looksUp() || s.call != nil || ctx.Err() != nil || !p.hasFunction(ctx, call.Action.Tool) {
		return
	}
	lookup := planexec.Lookup{Tool: call.Action.Tool, Args: call.Args, Error: returned.Error, Failure: returned.Failure}
	if returned.Failure == "" { // What a gate has withheld stays so.
		lookup.Output = returned.Output
	}
	l := s.lookups
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.size > lookupRoom {
		return
	}
	if l.size += len(value.Text([]any{lookup.Tool, lookup.Args, lookup.Output, lookup.Error})); l.size > lookupRoom {
		lookup = planexec.Lookup{Tool: lookup.Tool, Cut: true}
	}
	l.list = append(l.list, lookup)
}
