package server

import (
	"net/http"

	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/value"
)

// inputs replies with what a run was started with, for a client to start another like it.
func (s *Server) inputs(w http.ResponseWriter, r *http.Request) error {
	if err := checkQuery(r); err != nil {
		return err
	}
	trail, err := s.trail(r)
	if err != nil {
		return err
	}
	unset := &secret.Set{LookupEnv: func(string) (string, bool) { return "", false }} // So each stored secret comes as its mask.
	intent, _, err := s.Engine.Beginning(trail.Run, unset)
	if err != nil {
		return err
	}
	intent = secret.Mask(&s.secrets().Secrets, intent)
	data := map[string]any{"run": trail.Run, "goal": value.Printable(intent.Goal), "context": intent.Context, "defaulted": value.Strings(intent.Defaulted)}
	if served := s.roster.Load().byIdentity[trail.Script]; served != nil {
		data["script"] = value.Printable(served.Name)
	}
	return reply(w, http.StatusOK, value.Fields(data))
}
