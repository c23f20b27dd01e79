package server

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
)

// mostUnread is how far a reader may be behind before it loses events that are not recorded.
const mostUnread = 256

// Hub passes the events of this process's runs to the requests that follow them. It never holds a
// run up. Its zero value is ready.
type Hub struct {
	mu      sync.Mutex
	readers map[string][]*reader // By run.
}

type reader struct {
	trail      *runtime.Trail
	statusOnly bool // It takes no events.
	wake       chan struct{}
	unrecorded []*bus.Event
}

// Observe takes any event.
func (h *Hub) Observe(e *bus.Event) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range h.readers[e.Run] {
		if r.statusOnly && e.Name != bus.TurnEnd {
			continue
		}
		if !r.statusOnly && !r.trail.Covers(e) && len(r.unrecorded) < mostUnread {
			own := *e // The reader resolves it when it writes it out, which changes the fields.
			own.Fields = maps.Clone(e.Fields)
			r.unrecorded = append(r.unrecorded, &own)
		}
		select {
		case r.wake <- struct{}{}:
		default:
		}
	}
}

func (h *Hub) join(r *reader) (leave func()) {
	run := r.trail.Run
	r.wake = make(chan struct{}, 1)
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.readers == nil {
		h.readers = map[string][]*reader{}
	}
	h.readers[run] = append(h.readers[run], r)
	return func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if h.readers[run] = slices.DeleteFunc(h.readers[run], func(other *reader) bool { return other == r }); len(h.readers[run]) == 0 {
			delete(h.readers, run)
		}
	}
}

func (h *Hub) take(r *reader) (events []*bus.Event) {
	h.mu.Lock()
	defer h.mu.Unlock()
	events, r.unrecorded = r.unrecorded, nil
	return events
}

// follow tells visit how many events a run has recorded, and shows it the new ones that are not, until it
// returns false, the request ends, or the server has stopped.
// While there is nothing new, it reads nothing, and calls visit only to keep a stream alive.
func (s *Server) follow(ctx context.Context, r *reader, visit func(recorded int, unrecorded []*bus.Event) bool) error {
	defer s.Hub.join(r)()
	defer r.trail.Notify(r.wake)()
	for {
		last := s.closing.Err() != nil
		recorded, err := r.trail.Advance()
		if err != nil || !visit(recorded, s.Hub.take(r)) || last {
			return err
		}
		for idle := true; idle; {
			select {
			case <-r.wake:
				idle = false
			case <-s.closing.Done():
				idle = false
			case <-time.After(keepAlive):
				if !visit(recorded, nil) {
					return nil
				}
			case <-ctx.Done():
				return nil
			}
		}
	}
}
