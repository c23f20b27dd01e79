package sender

import (
	"crypto/ed25519"
	"encoding/base64"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"
)

// example is a delivery that its sender's check must pass.
type example struct {
	verify, secret, body string
	signed               int64 // Zero if no time is.
	headers              map[string]string
}

var examples = map[string]example{
	// From GitHub's "Validating webhook deliveries".
	"github": {"github", "It's a Secret to Everybody", "Hello, World!", 0, map[string]string{
		"X-Hub-Signature-256": "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17",
	}},
	// From Slack's "Verifying requests from Slack".
	"slack": {"slack", "8f742231b10e8888abcd99yyyzzz85a5", "token=xyzz0WbapA4vBCDEFasx0q6G&team_id=T1DC2JH3J&team_domain=testteamnow" +
		"&channel_id=G8PSS9T3V&channel_name=foobar&user_id=U2CERLKJA&user_name=roadrunner&command=%2Fwebhook-collect&text=" +
		"&response_url=https%3A%2F%2Fhooks.slack.com%2Fcommands%2FT1DC2JH3J%2F397700885554%2F96rGlfmibIGlgcZRskXaIFfN" +
		"&trigger_id=398738663015.47445629121.803a0bc887a14d10d2c447fce8b6703c", 1531420618, map[string]string{
		"X-Slack-Request-Timestamp": "1531420618", "X-Slack-Signature": "v0=a2114d57b48eac39b9ad189dd8316235a7b4a8d21a10bd27519666489c69b503",
	}},
	// From the tests of Standard Webhooks' reference libraries.
	"standard": {"standard", "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw", `{"test": 2432232314}`, 1614265330, map[string]string{
		"webhook-id": "msg_p5jXN8AQM9LWM0D4loKWxJek", "webhook-timestamp": "1614265330", "webhook-signature": standardSignature,
	}},
	// The others have no published example with its secret.
	"stripe":  {"stripe", "whsec_abcd", `{"id":"evt_1"}`, 1700000000, map[string]string{"Stripe-Signature": "t=1700000000,v1=" + stripeSignature}},
	"gitlab":  {"gitlab", "open sesame", "", 0, map[string]string{"X-Gitlab-Token": "open sesame"}},
	"bearer":  {"bearer", "open sesame", "", 0, map[string]string{"Authorization": "bearer  open sesame"}},
	"ed25519": signedInPublic(),
}

const (
	standardSignature = "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="
	// printf '1700000000.{"id":"evt_1"}' | openssl dgst -sha256 -hmac whsec_abcd
	stripeSignature = "8ae0cc239777bf35f61ee73ed12df956ea01c5923a015c0e5c8edab2bc3cb048"
)

func signedInPublic() example {
	key, encode := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)), base64.StdEncoding.EncodeToString
	return example{"standard", "whpk_" + encode(key.Public().(ed25519.PublicKey)), "{}", 1700000000, map[string]string{
		"webhook-id": "m", "webhook-timestamp": "1700000000", "webhook-signature": "v1a," + encode(ed25519.Sign(key, []byte("m.1700000000.{}"))),
	}}
}

// check has the example arrive late by that much, with some headers replaced, given as names and values.
func (e example) check(late time.Duration, replaced ...string) error {
	header := http.Header{}
	for name, text := range e.headers {
		header.Set(name, text)
	}
	for ; len(replaced) > 0; replaced = replaced[2:] {
		header.Set(replaced[0], replaced[1])
	}
	body := func() ([]byte, error) { return []byte(e.body), nil }
	return Named(e.verify).Check(e.secret, Request{header, body, time.Unix(e.signed, 0).Add(late)})
}

func want(t *testing.T, what string, err error, cause string) {
	t.Helper()
	if (err == nil) != (cause == "") || err != nil && !strings.Contains(err.Error(), cause) {
		t.Errorf("%s: got %v, want %q", what, err, cause)
	}
}

func TestExamples(t *testing.T) {
	for name, e := range examples {
		t.Run(name, func(t *testing.T) {
			want(t, "as it is", e.check(0), "")
			want(t, "its secret", Named(e.verify).CheckSecret(e.secret), "")
			other := e
			other.secret = e.secret[:6] + "A" + e.secret[7:]
			want(t, "another secret", other.check(0), " not ")
			if other = e; e.body != "" {
				other.body += " "
				want(t, "another body", other.check(0), "does not match")
			}
			for header := range e.headers {
				want(t, "without "+header, e.check(0, header, ""), header)
			}
			if e.signed != 0 {
				want(t, "just in time", e.check(300*time.Second), "")
				want(t, "from a fast clock", e.check(-300*time.Second), "")
				want(t, "late", e.check(301*time.Second), "stale")
				want(t, "early", e.check(-301*time.Second), "ahead")
			}
		})
	}
}

func TestSignedHeaders(t *testing.T) {
	const stripe, mismatch = "Stripe-Signature", "does not match"
	for _, c := range []struct{ example, header, text, cause string }{
		{"stripe", stripe, "t=1700000000,v1=00ff,v1=zz, v1=" + stripeSignature + ",v0=00", ""},
		{"stripe", stripe, "t=1700000000,v0=" + stripeSignature, "malformed"},
		{"stripe", stripe, "t=1700000001,v1=" + stripeSignature, mismatch},
		{"stripe", stripe, "t=1700000000,v1=", mismatch},
		{"standard", "webhook-signature", "v1,AAAA v1a,AAAA v1 " + standardSignature + " v1,!", ""},
		{"standard", "webhook-signature", "v2" + standardSignature[2:], "malformed"},
		{"standard", "webhook-id", "msg_other", mismatch},
		{"standard", "webhook-timestamp", "1614265331", mismatch},
		{"slack", "X-Slack-Request-Timestamp", "1531420619", mismatch},
	} {
		want(t, c.header+": "+c.text, examples[c.example].check(0, c.header, c.text), c.cause)
	}
}

func TestOnlySlacksProbeNeedsNoSignature(t *testing.T) {
	for body, is := range map[string]bool{"ssl_check=1&token=a": true, "token=a&ssl_check=1": true, "text=ssl_check=1": false, "": false} {
		if err := (example{verify: "slack", secret: "a", body: body}).check(0); err == nil || errors.Is(err, ErrProbe) != is {
			t.Errorf("%q: got %v", body, err)
		}
	}
}

func TestSecretsThatCannotWork(t *testing.T) {
	for secret, cause := range map[string]string{"whsec_": "base64", "not base64!": "base64", "whpk_AAAA": "Ed25519", "whsec_AAAA\r": "line break"} {
		want(t, secret, Named("standard").CheckSecret(secret), cause)
	}
}
