package server

import (
	"net/http"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/runtime"
)

func (s *Server) previewRollback(w http.ResponseWriter, r *http.Request) error {
	if err := checkQuery(r); err != nil {
		return err
	}
	run, warnings, err := s.rollbackWarnings(r)
	if err != nil {
		return err
	}
	preview, err := listing.PreviewRollback(s.Engine, run, false)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, preview.Data(warnings...))
}

func (s *Server) rollback(w http.ResponseWriter, r *http.Request) error {
	_, warnings, err := s.rollbackWarnings(r)
	if err != nil {
		return err
	}
	return s.direct(w, r, runtime.Directions{Rollback: true}, map[string]string{"reason": "string", "if_revision": "string"}, warnings...)
}

func (s *Server) rollbackWarnings(r *http.Request) (run string, warnings []string, err error) {
	trail, err := s.trail(r)
	if err != nil {
		return "", nil, err
	}
	result, err := s.Engine.Result(trail.Run)
	if err != nil {
		return "", nil, err
	}
	warnings, err = listing.RollbackWarnings(s.Engine, result)
	return trail.Run, warnings, err
}
