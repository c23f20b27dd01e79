package sender

import (
	"cmp"
	"strings"
)

// checkStripe heeds only the scheme v1. Its key is the secret's own text, "whsec_" included.
func checkStripe(secret string, r Request) error {
	var stamp string
	var signatures [][]byte
	for part := range strings.SplitSeq(r.Header.Get("Stripe-Signature"), ",") {
		part = strings.TrimSpace(part)
		if signature, ok := hexAfter("v1=", part); ok {
			signatures = append(signatures, signature)
		} else if seconds, ok := strings.CutPrefix(part, "t="); ok {
			stamp = seconds
		}
	}
	if stamp == "" || signatures == nil {
		return malformed("Stripe-Signature: t=SECONDS,v1=HEX")
	}
	return cmp.Or(r.checkHMAC([]byte(secret), stamp+".", signatures...), r.checkTime(stamp))
}
