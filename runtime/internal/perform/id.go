package perform

import (
	"crypto/rand"
	"strings"
)

// NewID returns 60 random bits as 12 letters and digits, which are easy to type a prefix of.
func NewID() string { return strings.ToLower(rand.Text()[:12]) }
