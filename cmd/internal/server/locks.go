package server

import (
	"cmp"
	"net/http"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/runtime/secret"
)

func (s *Server) locks(w http.ResponseWriter, r *http.Request) error {
	if err := checkQuery(r); err != nil {
		return err
	}
	locks, err := s.Engine.Locks(r.Context())
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, listing.Locks(locks))
}

func (s *Server) releaseLock(w http.ResponseWriter, r *http.Request) error {
	if err := checkQuery(r); err != nil {
		return err
	}
	body, err := readFields(r, map[string]string{"lock": "string", "run": "string", "by": "string", "reason": "string"})
	if err != nil {
		return err
	}
	script, release := s.Acquire()
	masked := fields(secret.Mask(&script.Secrets, map[string]any(body))) // The holder may be of a script with other secrets.
	release()
	holders, err := listing.ReleaseLock(r.Context(), s.Engine, body.text("lock"), body.text("run"), cmp.Or(masked.text("by"), "the API"), masked.text("reason"))
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, listing.Released(masked.text("lock"), holders))
}
