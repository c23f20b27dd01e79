package command

import (
	"context"
	"math"
	"slices"

	"github.com/nexus/nexus/cmd/internal/term"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
)

// role is what a command is to its runs.
type role int

const (
	attending role = iota // It shows them and asks their questions, and a signal cancels them.
	serving               // It logs them, and leaves them be when it stops.
	working               // Likewise, but it only performs their calls.
)

func (s *session) setUp(g *runtime.Generation) error {
	if s.attach(&g.Bus); s.role == serving {
		g.Secrets.Guard("NEXUS_TOKEN", s.Getenv("NEXUS_TOKEN"))
	}
	if s.Cluster != nil {
		for _, name := range []string{"TEMPORAL_API_KEY", "TEMPORAL_TLS_CLIENT_KEY_DATA"} {
			g.Secrets.Guard(name, s.Getenv(name))
		}
	}
	return nil
}

// attach puts the terminal, the event file and --yes on a bus. They hear an event before the
// script's handlers do, and are asked for approval after them.
func (s *session) attach(b *bus.Bus) {
	observe := func(pattern string, observer func(*bus.Event)) {
		b.Add(bus.Handler{Pattern: pattern, Priority: math.MaxInt, Func: func(_ context.Context, e *bus.Event) (any, error) {
			observer(e)
			return nil, nil
		}})
	}
	shown, show := s.display()
	for _, name := range shown {
		observe(name, show)
	}
	if s.events != nil {
		observe("*", s.events.write)
	}
	approver := bus.Handler{Name: "the terminal", Mode: bus.Answer, Pattern: "*.approval.request", Priority: math.MinInt, Func: s.console.Ask}
	if s.flags.Bool("yes") {
		approver.Name = "--yes"
		approver.Func = func(context.Context, *bus.Event) (any, error) { return plan.Decision{Approved: true}, nil }
	}
	if s.role == attending || s.flags.Bool("yes") {
		b.Add(approver)
	}
	switch s.role {
	case serving:
		observe("*", s.hub.Observe)
	case attending:
		observe(bus.MemoryCompacted, s.history.replace)
		observe(bus.TurnEnd, func(e *bus.Event) {
			if e.Fields["rollback"] == plan.RollbackFailed {
				s.notUndone.Store(true)
			}
		})
	}
}

// display returns the events that the console shows, and how.
func (s *session) display() (names []string, show func(*bus.Event)) {
	switch {
	case s.role == working:
		return term.CallEvents, s.console.Brief
	case s.role == serving && !s.flags.Bool("verbose"):
		return term.RunEvents, s.console.Brief
	}
	return slices.DeleteFunc(bus.Events(bus.Observe), func(name string) bool { return !s.console.Hears(name) }), s.console.Observe
}
