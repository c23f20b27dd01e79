package sender

import (
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"strings"
)

func checkGitLab(secret string, r Request) error {
	token := r.Header.Get("X-Gitlab-Token")
	if token == "" {
		return malformed("X-Gitlab-Token: SECRET")
	}
	return checkToken(secret, token)
}

func checkBearer(secret string, r Request) error {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if token = strings.TrimSpace(token); token == "" || !strings.EqualFold(scheme, "Bearer") {
		return malformed("Authorization: Bearer SECRET")
	}
	return checkToken(secret, token)
}

// checkToken compares digests, which hides the secret's length too.
func checkToken(secret, token string) error {
	given, want := sha256.Sum256([]byte(token)), sha256.Sum256([]byte(secret))
	if subtle.ConstantTimeCompare(given[:], want[:]) != 1 {
		return errors.New("the token is not this webhook's secret")
	}
	return nil
}
