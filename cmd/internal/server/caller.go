package server

import "net/http"

// caller is who has sent a request. For now that is always the holder of NEXUS_TOKEN.
type caller struct{}

func callerOf(*http.Request) caller { return caller{} }

// name returns what is recorded of the caller, given the name that the request claims, if any.
func (caller) name(claimed string) string { return claimed }

// reaches reports whether the caller has any business with the script of that name.
func (caller) reaches(string) bool { return true }

// checkMayRun refuses a request whose token may not start runs of the script. It is for routes that are otherwise open.
func (s *Server) checkMayRun(r *http.Request, _ string) (caller, error) {
	return caller{}, s.checkToken(r)
}

func (s *Server) me(_ http.ResponseWriter, r *http.Request) error { return noRoute(r) }
