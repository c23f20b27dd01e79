package server

import (
	"net/http"
	goruntime "runtime"
	"strings"
	"time"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/cmd/internal/wire"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/secret"
)

// Printing makes no commit, so a follower has to look. It does so less often while it finds nothing.
const shortestLook, longestLook = 100 * time.Millisecond, time.Second

// wantsExact reports whether the request is that of a command with --server.
func wantsExact(r *http.Request) bool {
	return strings.Contains(r.Header.Get("Accept"), wire.MediaType)
}

func replyExact(w http.ResponseWriter, v any) error {
	body, err := runtime.MarshalMessage(v)
	if err == nil {
		w.Header().Set("Content-Type", wire.MediaType)
		allowWrite(w)
		_, _ = w.Write(body) // A client that has gone can be told nothing.
	}
	return err
}

func replyExactList(w http.ResponseWriter, results []*plan.Result, next string) error {
	return replyExact(w, wire.List{Runs: results, Next: next})
}

// showExact also takes the start of an id, or "last", if that stands for a run which the caller may see.
func (s *Server) showExact(w http.ResponseWriter, r *http.Request) error {
	trail, err := s.trail(r)
	if statusOf(err) == http.StatusNotFound {
		if meant, unknown := s.Engine.Trail(r.PathValue("id")); unknown == nil {
			r.SetPathValue("id", meant.Run)
			if own, hidden := s.trail(r); hidden == nil {
				trail, err = own, nil
			}
		}
	}
	if err != nil {
		return err
	}
	result, err := s.Engine.Result(trail.Run)
	if err != nil {
		return err
	}
	defer goruntime.KeepAlive(result) // The reply's memory counts as a reader's for as long as the result lives.
	return replyExact(w, wire.OfResult(result))
}

// streamProgress sends all that a terminal shows of a run, until that has ended.
func (s *Server) streamProgress(w http.ResponseWriter, r *http.Request) error {
	trail, err := s.trail(r)
	if err != nil {
		return err
	}
	p, err := newProgress(s.Engine, trail, r.Header.Get("Last-Event-ID"))
	if err != nil {
		return err
	}
	live := &reader{trail: trail}
	defer s.Hub.join(live)()
	defer trail.Notify(live.wake)()
	out := stream{w: w}
	for pause := shortestLook; ; pause = min(max(pause*3/2, shortestLook), longestLook) {
		last := s.closing.Err() != nil
		next, news, err := p.next(s.Hub.take(live))
		if err == nil && (news || time.Since(out.wrote) >= wire.Heartbeat) {
			s.markNoUndo(trail, next)
			err = out.progress(p.cursor(), next)
		}
		if err != nil && out.wrote.IsZero() {
			return err
		} else if err != nil || last || listing.Ended(next.Status) {
			return nil //nolint:nilerr // It is too late for a status; the client gets it when it rejoins.
		}
		if news {
			pause = shortestLook
		} else if next.Status == plan.Waiting && p.root.working == nil {
			pause = wire.Heartbeat - time.Since(out.wrote) // Nothing prints, and a commit ends the pause.
		}
		select {
		case <-live.wake:
		case <-s.closing.Done():
		case <-time.After(pause):
		case <-r.Context().Done():
			return nil
		}
	}
}

// markNoUndo says of each plan that the run wants approved what only its script knows.
func (s *Server) markNoUndo(trail *runtime.Trail, p wire.Progress) {
	served := s.roster.Load().byIdentity[trail.Script]
	if served == nil || served.Acquire == nil {
		return
	}
	for _, events := range [][]wire.Event{p.Events, p.Open} {
		for i, e := range events {
			if e.Name == bus.PlanApprovalRequest && e.Plan != nil && e.Run == trail.Run && e.Fields["child"] == nil {
				script, release := served.Acquire()
				events[i].NoUndo = secret.Mask(&script.Secrets, script.NoUndo(e.Plan))
				release()
			}
		}
	}
}

func (s *stream) progress(id string, p wire.Progress) error {
	data, err := runtime.MarshalMessage(p)
	if err != nil {
		return err
	}
	s.keepOpen()
	s.printf("id: %s\nevent: progress\ndata: %s\n\n", id, data)
	return s.flush()
}
