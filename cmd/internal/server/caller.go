package server

import (
	"crypto/subtle"
	"net/http"
	"strings"

	"github.com/nexus/nexus/cmd/internal/people"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// caller is who has sent a request. The holder of NEXUS_TOKEN has no name, and one who has shown no token has no role either.
type caller runtime.Token

func callerOf(r *http.Request) caller { return visitOf(r).caller }

// name returns what is recorded of the caller, given the name that the request claims, if any.
func (c caller) name(claimed string) string {
	if c.Name != "" {
		return c.Name
	}
	return claimed
}

// person returns nil unless the caller's token proves a name and may approve. One that may only run can
// still skip a step, which for one with a question is to decide it.
func (c caller) person() *plan.Person {
	if c.Name == "" || !c.has(people.Approve) {
		return nil
	}
	return &plan.Person{Name: c.Name, Groups: c.Roles}
}

func (c caller) has(role string) bool {
	return people.Has(c.Roles, role) || people.Has(c.Roles, people.Admin)
}

// reaches reports whether the caller has any business with the script of that name.
func (c caller) reaches(script string) bool { return people.Reaches(c.Scripts, script) }

// checkReaches says the same of a script that is not there, so it gives none away.
func (c caller) checkReaches(script string) error {
	if script == "" || c.reaches(script) {
		return nil
	}
	return failf(http.StatusForbidden, "%s, and not for %q", c.limit(), script)
}

func (c caller) limit() string {
	return "the token of " + c.Name + " is only for the scripts " + strings.Join(c.Scripts, ", ")
}

// checkToken finds out who has sent a request, for callerOf.
func (s *Server) checkToken(r *http.Request) error {
	v := visitOf(r)
	if v.caller.Roles != nil {
		return nil
	}
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	switch token = strings.TrimSpace(token); {
	case !strings.EqualFold(scheme, "Bearer"):
		return failf(http.StatusUnauthorized, `the header "Authorization: Bearer TOKEN" is missing`)
	case people.IsToken(token): // It comes first, so that a server which is started with one in NEXUS_TOKEN makes no admin of it.
		r.Header.Del("Authorization") // A webhook may pass headers on to its run.
		return v.identify(people.Hash(token))
	case subtle.ConstantTimeCompare([]byte(people.Hash(token)), []byte(people.Hash(s.Token))) != 1: // Digests hide the length too.
		return failf(http.StatusUnauthorized, "the token is wrong")
	}
	v.caller.Roles = []string{people.Admin}
	return nil
}

func (s *Server) me(w http.ResponseWriter, r *http.Request) error {
	if err := checkQuery(r); err != nil {
		return err
	}
	c := callerOf(r)
	return reply(w, http.StatusOK, value.Fields(map[string]any{"name": c.Name, "roles": value.Strings(c.Roles), "scripts": value.Strings(c.Scripts)}))
}
