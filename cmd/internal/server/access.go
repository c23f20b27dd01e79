package server

import (
	"net/http"
	"strings"

	"github.com/nexus/nexus/cmd/internal/people"
)

// need is what a route asks of its caller.
type need int

const (
	nothing need = iota // It needs no token, or sees to that itself.
	mayRead
	mayRun
	mayApprove
	mayAdminister
	mayAdministerAll // What it changes belongs to no one script.
)

var roleFor = map[need]string{
	mayRun: people.Run, mayApprove: people.Approve, mayAdminister: people.Admin, mayAdministerAll: people.Admin,
}

var sameOrigin http.CrossOriginProtection

func (s *Server) admit(r *http.Request, n need) error {
	if sameOrigin.Check(r) != nil {
		return failf(http.StatusForbidden, "a page of another origin may change nothing here")
	}
	if s.stopping.Load() && r.Method != http.MethodGet && r.Method != http.MethodHead {
		return errStopping
	}
	if n == nothing {
		return nil
	}
	return s.checkCaller(r, n, r.PathValue("script"))
}

// checkMayRun refuses a request whose token may not start runs of the script. It is for routes that are otherwise open.
func (s *Server) checkMayRun(r *http.Request, script string) (caller, error) {
	err := s.checkCaller(r, mayRun, script)
	return callerOf(r), err
}

// checkCaller takes "" for the script if that is not known yet.
func (s *Server) checkCaller(r *http.Request, n need, script string) error {
	if err := s.checkToken(r); err != nil {
		return err
	}
	switch c, role := callerOf(r), roleFor[n]; {
	case role != "" && !c.has(role):
		return failf(http.StatusForbidden, "this takes the role %s, and the token of %s has only %s", role, c.Name, strings.Join(c.Roles, ", "))
	case c.Scripts != nil && n == mayAdministerAll:
		return failf(http.StatusForbidden, "%s, and locks and kept signals belong to all", c.limit())
	default:
		return c.checkReaches(script)
	}
}
