package server

import (
	"context"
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
	wake       chan struct{}
	unrecorded []*bus.Event
}

// Observe takes any event.
func (h *Hub) Observe(e *bus.Event) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range h.readers[e.Run] {
		if !r.trail.Covers(e) && len(r.unrecorded) < mostUnread {
			e.Resolve()
			r.unrecorded = append(r.unrecorded, e)
		}
		select {
		case r.wake <- struct{}{}:
		default:
		}
	}
}

func (h *Hub) join(trail *runtime.Trail) (_ *reader, leave func()) {
	r, run := &reader{trail: trail, wake: make(chan struct{}, 1)}, trail.Run
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.readers == nil {
		h.readers = map[string][]*reader{}
	}
	h.readers[run] = append(h.readers[run], r)
	return r, func() {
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

// follow shows visit what is new in a run until it returns false, the request ends, or the server
// has stopped. While there is nothing new, it reads nothing, and calls visit only to keep a stream alive.
func (s *Server) follow(ctx context.Context, trail *runtime.Trail, visit func(recorded, unrecorded []*bus.Event) bool) error {
	r, leave := s.Hub.join(trail)
	defer leave()
	defer trail.Notify(r.wake)()
	for {
		last := s.closing.Err() != nil
		recorded, err := trail.Next()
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
				if !visit(nil, nil) {
					return nil
				}
			case <-ctx.Done():
				return nil
			}
		}
	}
}
