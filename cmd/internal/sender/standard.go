package sender

import (
	"cmp"
	"crypto/ed25519"
	"encoding/base64"
	"errors"
	"slices"
	"strings"
)

// mostPublicSignatures bounds a stranger's use of the processor, as each such signature takes a pass over the body.
const mostPublicSignatures = 8

// checkStandard follows Standard Webhooks: v1 is an HMAC with a secret, and v1a is Ed25519 with a public key.
func checkStandard(secret string, r Request) error {
	key, public, err := standardKey(secret)
	if err != nil {
		return err
	}
	version, check := "v1,", r.checkHMAC
	if public {
		version, check = "v1a,", r.checkEd25519
	}
	var signatures [][]byte
	for entry := range strings.FieldsSeq(r.Header.Get("Webhook-Signature")) {
		text, known := strings.CutPrefix(entry, version)
		if signature, err := fromBase64(text); known && err == nil {
			signatures = append(signatures, signature)
		}
	}
	id, stamp := r.Header.Get("Webhook-Id"), r.Header.Get("Webhook-Timestamp")
	switch {
	case signatures == nil:
		return malformed("webhook-signature: " + version + "BASE64")
	case id == "":
		return malformed("webhook-id: ID")
	case stamp == "":
		return malformed("webhook-timestamp: SECONDS")
	}
	return cmp.Or(check(key, id+"."+stamp+".", signatures...), r.checkTime(stamp))
}

func (r Request) checkEd25519(key []byte, prefix string, signatures ...[]byte) error {
	body, err := r.Body()
	if err != nil {
		return err
	}
	signed := append([]byte(prefix), body...)
	signatures = signatures[:min(len(signatures), mostPublicSignatures)]
	if !slices.ContainsFunc(signatures, func(given []byte) bool { return ed25519.Verify(key, signed, given) }) {
		return errMismatch
	}
	return nil
}

func checkStandardSecret(secret string) error {
	_, _, err := standardKey(secret)
	return err
}

func standardKey(secret string) (key []byte, public bool, err error) {
	text, public := strings.CutPrefix(strings.TrimPrefix(secret, "whsec_"), "whpk_")
	key, err = fromBase64(text)
	if err != nil || len(key) == 0 || public && len(key) != ed25519.PublicKeySize {
		return nil, false, errors.New("want whsec_ and a key in base64, or whpk_ and an Ed25519 public key, as the sender shows it")
	}
	return key, public, nil
}

func fromBase64(text string) ([]byte, error) {
	return base64.RawStdEncoding.DecodeString(strings.TrimRight(text, "="))
}
