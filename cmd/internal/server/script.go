package server

import (
	"net/http"
	"time"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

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
