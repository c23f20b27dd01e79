package server

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/value"
)

// keepAlive is how long a stream stays silent at most, so that proxies keep it and dead clients show.
const keepAlive = 15 * time.Second

func (s *Server) events(w http.ResponseWriter, r *http.Request) error {
	if wantsExact(r) {
		return s.streamProgress(w, r)
	}
	text := cmp.Or(r.Header.Get("Last-Event-ID"), "0")
	seen, err := strconv.Atoi(text)
	if err != nil || seen < 0 {
		return failf(http.StatusBadRequest, "Last-Event-ID: want the id of an event, got %q", text)
	}
	follow, err := queryFlag(r, "follow")
	if err != nil {
		return err
	}
	follow = follow || !r.URL.Query().Has("follow")
	trail, err := s.trail(r)
	if err != nil {
		return err
	}
	out := stream{w: w, trail: trail, id: seen}
	err = s.follow(r.Context(), &reader{trail: trail}, func(recorded int, unrecorded []*bus.Event) bool {
		ended := listing.Ended(trail.Status())
		if ended && out.wrote.IsZero() && recorded <= seen {
			w.WriteHeader(http.StatusNoContent) // This alone keeps a browser from coming back.
			return false
		}
		return out.send(recorded, unrecorded) == nil && !ended && follow
	})
	if !out.wrote.IsZero() {
		return nil // It is too late for a status; the client gets it when it rejoins.
	}
	return err
}

// stream writes server-sent events. The id of a recorded one is its number in the run.
type stream struct {
	w      http.ResponseWriter
	trail  *runtime.Trail
	id     int // Of the last event that the client has.
	wrote  time.Time
	unsent bool
	err    error
}

// keepOpen begins the stream, or ends a long silence.
func (s *stream) keepOpen() {
	if s.wrote.IsZero() {
		s.w.Header().Set("Content-Type", "text/event-stream")
		s.w.Header().Set("X-Accel-Buffering", "no") // For nginx.
	}
	if time.Since(s.wrote) >= keepAlive {
		s.printf(":\n\n")
	}
}

func (s *stream) send(recorded int, unrecorded []*bus.Event) error {
	s.keepOpen()
	for s.id < recorded && s.err == nil {
		e := s.trail.Event(s.id)
		for ; len(unrecorded) > 0 && unrecorded[0].Time.Before(e.Time); unrecorded = unrecorded[1:] {
			s.event("", unrecorded[0])
		}
		s.id++
		s.event(fmt.Sprintf("id: %d\n", s.id), e)
	}
	for _, e := range unrecorded {
		s.event("", e)
	}
	return s.flush()
}

func (s *stream) flush() error {
	if s.unsent && s.err == nil {
		s.unsent, s.err = false, http.NewResponseController(s.w).Flush()
	}
	return s.err
}

func (s *stream) event(id string, e *bus.Event) {
	e.Resolve()
	// A script names its own events, and a line break would end the field.
	s.printf("%sevent: %s\ndata: %s\n\n", id, strings.Join(strings.Fields(value.Printable(e.Name)), " "), value.Text(e.Data()))
}

func (s *stream) printf(format string, args ...any) {
	if s.err == nil {
		allowWrite(s.w)
		_, s.err = fmt.Fprintf(s.w, format, args...)
		s.wrote, s.unsent = time.Now(), true
	}
}
