package server

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/secret"
)

func (s *Server) locks(w http.ResponseWriter, r *http.Request) error {
	outlined, err := queryFlag(r, "outlines")
	if err = cmp.Or(err, checkQuery(r, "outlines")); err != nil {
		return err
	}
	locks, err := s.Engine.Locks(r.Context())
	if err != nil {
		return err
	}
	runOf := func(p runtime.LockPlace) string { return p.Run }
	for i, l := range locks {
		locks[i].Holders, locks[i].Waiters = hideOthers(s, r, l.Holders, runOf), hideOthers(s, r, l.Waiters, runOf)
	}
	locks = slices.DeleteFunc(locks, func(l runtime.Lock) bool { return len(l.Holders)+len(l.Waiters) == 0 })
	listed := listing.Locks(locks)
	if outlined {
		var holders, waiters []string
		for _, l := range locks {
			holders, waiters = appendRuns(holders, l.Holders, runOf), appendRuns(waiters, l.Waiters, runOf)
		}
		listed["outlines"] = s.outlines(r, append(holders, waiters...))
	}
	return reply(w, http.StatusOK, secret.Mask(&s.secrets().Secrets, listed))
}

func (s *Server) releaseLock(w http.ResponseWriter, r *http.Request) error {
	if err := checkQuery(r); err != nil {
		return err
	}
	body, err := readFields(r, map[string]string{"lock": "string", "run": "string", "by": "string", "reason": "string"})
	if err != nil {
		return err
	}
	masked := fields(secret.Mask(&s.secrets().Secrets, map[string]any(body))) // The holder may be of a script with other secrets.
	by := cmp.Or(callerOf(r).name(masked.text("by")), "the API")
	holders, err := listing.ReleaseLock(r.Context(), s.Engine, body.text("lock"), body.text("run"), by, masked.text("reason"))
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, listing.Released(masked.text("lock"), holders))
}
