package sender

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// tolerance is how far a signed time may be from ours, either way. The senders' own libraries all allow this much.
const tolerance = 5 * time.Minute

var errMismatch = errors.New("the signature does not match the body")

func malformed(header string) error {
	return fmt.Errorf("the header %q is missing or malformed", header)
}

// hexAfter reads a signature such as "sha256=HEX", in any letter case.
func hexAfter(prefix, text string) (signature []byte, ok bool) {
	digits, named := strings.CutPrefix(strings.ToLower(text), prefix)
	signature, err := hex.DecodeString(digits)
	return signature, named && err == nil
}

// checkHMAC wants one of the signatures to be that of the prefix and the body. There are several while a secret is rotated.
func (r Request) checkHMAC(key []byte, prefix string, signatures ...[]byte) error {
	body, err := r.Body()
	if err != nil {
		return err
	}
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(prefix))
	mac.Write(body)
	want := mac.Sum(nil)
	if !slices.ContainsFunc(signatures, func(given []byte) bool { return hmac.Equal(given, want) }) {
		return errMismatch
	}
	return nil
}

// checkTime takes the seconds since 1970 that were signed.
func (r Request) checkTime(stamp string) error {
	seconds, err := strconv.ParseUint(stamp, 10, 36) // Milliseconds would not fit.
	if err != nil {
		return fmt.Errorf("the timestamp: want the seconds since 1970, got %.40q", stamp)
	}
	switch age := r.Time.Truncate(time.Second).Sub(time.Unix(int64(seconds), 0)); {
	case age > tolerance:
		return fmt.Errorf("the timestamp is stale: it is %s behind the server's clock, and the limit is %s", age, tolerance)
	case age < -tolerance:
		return fmt.Errorf("the timestamp is %s ahead of the server's clock, and the limit is %s", age.Abs(), tolerance)
	}
	return nil
}
