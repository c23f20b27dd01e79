package server

import (
	"errors"
	"net/http"
	"slices"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/runtime"
)

// trail finds the run that a request names. It takes only whole ids, which cannot come to mean another run.
func (s *Server) trail(r *http.Request) (*runtime.Trail, error) {
	return s.trailOf(r, r.PathValue("id"))
}

// trailOf returns a run that is of a script which the caller reaches, or is below one that is.
func (s *Server) trailOf(r *http.Request, id string) (*runtime.Trail, error) {
	who, served := callerOf(r), s.roster.Load().byIdentity
	owned := func(t *runtime.Trail) bool { return served[t.Script] != nil }
	reached := func(t *runtime.Trail) bool { return owned(t) && who.reaches(served[t.Script].Name) }

	var family []*runtime.Trail
	trail, err := s.Engine.Trail(id)
	if err == nil && trail.Run == id {
		if !reached(trail) {
			family, err = listing.Ancestors(s.Engine, trail.Parent)
		}
		family = append(family, trail)
	}
	switch {
	case err != nil && !errors.Is(err, runtime.ErrNoRun):
		return nil, err
	case slices.ContainsFunc(family, reached):
		return trail, nil
	case slices.ContainsFunc(family, owned):
		return nil, failf(http.StatusForbidden, "%s, and run %s is of another", who.limit(), id)
	case s.Folder != "":
		return nil, failf(http.StatusNotFound, "this server's scripts have no run %q", id)
	}
	return nil, failf(http.StatusNotFound, "this script has no run %q", id)
}

// hideOthers drops what is about runs that the caller's token is not for. Any other token sees all that is stored.
func hideOthers[T any](s *Server, r *http.Request, all []T, runOf func(T) string) []T {
	if callerOf(r).Scripts == nil {
		return all
	}
	hidden := map[string]bool{}
	return slices.DeleteFunc(all, func(item T) bool {
		run := runOf(item)
		if _, known := hidden[run]; !known {
			_, err := s.trailOf(r, run)
			hidden[run] = err != nil
		}
		return hidden[run]
	})
}
