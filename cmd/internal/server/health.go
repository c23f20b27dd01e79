package server

import "net/http"

var errStopping = failf(http.StatusServiceUnavailable, "the server is stopping")

func (s *Server) health(w http.ResponseWriter, r *http.Request) error {
	return s.report(w, r, s.Service.Trouble(), "the journal cannot be written")
}

func (s *Server) ready(w http.ResponseWriter, r *http.Request) error {
	s.probed.Store(true)
	return s.report(w, r, s.Ready(), "the server is not ready")
}

// Ready returns why the server would take no run now, or nil.
func (s *Server) Ready() error {
	if s.stopping.Load() {
		return errStopping
	}
	return s.Service.Ready()
}

// report answers a probe. A cause may name a path or a host, so only those with the token are told it.
func (s *Server) report(w http.ResponseWriter, r *http.Request, cause error, forStrangers string) error {
	if cause == nil {
		return reply(w, http.StatusOK, map[string]any{"ok": true})
	}
	if s.checkToken(r) != nil {
		cause = failf(http.StatusServiceUnavailable, "%s", forStrangers)
	}
	replyErrorWith(w, cause, map[string]any{"ok": false})
	return nil
}
