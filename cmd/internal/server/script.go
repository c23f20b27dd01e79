package server

import (
	"errors"
	"net/http"
	"time"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

// mostPreviews bounds the plans that are made at once, which may each call a model.
const mostPreviews = 64

// Reloaded notes what became of the latest save, for the page to show.
func (s *Server) Reloaded(change luaapi.Change) {
	reload := map[string]any{"time": time.Now().UTC().Format(time.RFC3339), "files": value.Strings(change.Files)}
	if change.Err != nil {
		reload["error"] = value.Printable(change.Err.Error())
	}
	s.reload.Store(&reload)
}

func (s *Server) script(w http.ResponseWriter, _ *http.Request) error {
	script, release := s.Acquire()
	defer release()
	data := map[string]any{
		"script":   value.Printable(s.Script),
		"keywords": value.Strings(script.Keywords()),
		"triggers": value.ListOf(script.Triggers(), func(t *luaapi.Trigger) any { return t.Data() }),
	}
	if script.Inputs != nil {
		data["inputs"] = script.Inputs.Schema()
	}
	if reload := s.reload.Load(); reload != nil {
		data["reload"] = *reload
	}
	return reply(w, http.StatusOK, secret.Mask(&script.Secrets, value.Fields(data)))
}

func (s *Server) plan(w http.ResponseWriter, r *http.Request) error {
	intent, err := readIntent(r)
	if err != nil {
		return err
	}
	select {
	case s.previews <- struct{}{}:
		defer func() { <-s.previews }()
	default:
		return failf(http.StatusTooManyRequests, "the limit of %d plans at once has been reached", mostPreviews)
	}
	script, release := s.Acquire()
	defer release()
	p, err := script.Plan(r.Context(), intent, nil)
	if errors.Is(err, runtime.ErrInput) {
		return err
	} else if err != nil {
		return failure{http.StatusUnprocessableEntity, err}
	}
	return reply(w, http.StatusOK, listing.Plan(p))
}
