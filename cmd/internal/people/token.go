// Package people says what a named token is, and which names, roles and scripts it may have.
package people

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

// The prefix lets a token be told from NEXUS_TOKEN, and be found by a scanner for secrets.
const (
	prefix      = "nxt_"
	randomBytes = 32
)

// NewToken returns a token that nobody has had.
func NewToken() string {
	random := make([]byte, randomBytes)
	_, _ = rand.Read(random) // It never fails.
	return prefix + hex.EncodeToString(random)
}

// IsToken reports whether text has the form of a named token.
func IsToken(text string) bool {
	return strings.HasPrefix(text, prefix) && len(text) == len(prefix)+2*randomBytes
}

// Hash returns what is stored of a token. That is too random to guess, so it needs no salt or slow hash.
func Hash(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}
