package server

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"strings"
)

var sameOrigin http.CrossOriginProtection

func (s *Server) admit(r *http.Request, open bool) error {
	if sameOrigin.Check(r) != nil {
		return failf(http.StatusForbidden, "a page of another origin may change nothing here")
	}
	if s.stopping.Load() && r.Method != http.MethodGet && r.Method != http.MethodHead {
		return errStopping
	}
	if open {
		return nil
	}
	return s.checkToken(r)
}

func (s *Server) checkToken(r *http.Request) error {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return failf(http.StatusUnauthorized, `the header "Authorization: Bearer TOKEN" is missing`)
	}
	// Comparing digests hides the token's length too.
	given, want := sha256.Sum256([]byte(strings.TrimSpace(token))), sha256.Sum256([]byte(s.Token))
	if subtle.ConstantTimeCompare(given[:], want[:]) != 1 {
		return failf(http.StatusUnauthorized, "the token is wrong")
	}
	return nil
}
