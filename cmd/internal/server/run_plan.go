package server

import (
	"net/http"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/secret"
)

// latestPlan gives a run's plan with a preview's marks, which are in no event, since they take its script's tools.
func (s *Server) latestPlan(w http.ResponseWriter, r *http.Request) error {
	if err := checkQuery(r); err != nil {
		return err
	}
	trail, err := s.trail(r)
	if err != nil {
		return err
	}
	result, err := s.Engine.Result(trail.Run)
	if err != nil {
		return err
	} else if result.Plan == nil {
		return failf(http.StatusConflict, "run %s is %s, and has no plan", trail.Run, result.Status)
	}
	marked := *result.Plan
	if served := s.roster.Load().byIdentity[trail.Script]; served != nil && served.Acquire != nil {
		script, release := served.Acquire()
		marked.NoUndo = secret.Mask(&script.Secrets, script.NoUndo(&marked))
		release()
	} else {
		marked.NoUndo = new(registry.Registry).NoUndo(&marked)
	}
	return reply(w, http.StatusOK, listing.Plan(&marked))
}
