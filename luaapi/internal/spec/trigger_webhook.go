package spec

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/decode"
)

// WebhookFields are the fields of a trigger that go with webhook = true.
type WebhookFields struct {
	SecretEnv *string          `key:"secret_env"`
	Verify    string           `key:"verify" oneof:"github gitlab slack stripe standard bearer"`
	Headers   []string         `key:"headers"`
	Key       convert.Function `key:"key"`
	KeyTTL    time.Duration    `key:"key_ttl"`
	Signal    convert.Function `key:"signal"`
}

// Signals reports whether the trigger sends signals, and so starts no runs.
func (w *WebhookFields) Signals() bool { return w.Signal.LFunction != nil }

// IsCredential reports whether a header is one that carries a secret. No script gets to see those.
func IsCredential(header string) bool {
	return slices.Contains([]string{"Authorization", "Proxy-Authorization", "Cookie", "X-Gitlab-Token"}, http.CanonicalHeaderKey(header))
}

// usualKeyTTL covers the time in which a sender may deliver again, by itself or when a person asks it to.
func usualKeyTTL(verify string) time.Duration {
	const day = 24 * time.Hour
	switch verify {
	case "", "bearer":
		return day
	case "stripe":
		return 30 * day
	}
	return 7 * day
}

func (w *WebhookFields) checkWebhook(table map[string]any) error {
	if table["key_ttl"] == nil {
		w.KeyTTL = usualKeyTTL(w.Verify)
	}
	switch name := w.SecretEnv; {
	case table["key_ttl"] != nil && table["key"] == nil && w.Verify == "":
		return errors.New("key_ttl goes with key or verify")
	case w.KeyTTL == 0:
		return errors.New("key_ttl: want more than zero")
	case name == nil && w.Verify != "":
		return errors.New(`verify goes with secret_env, the name of the variable that holds the secret, such as "HOOK_SECRET"`)
	case name != nil && (*name == "" || strings.Trim(*name, wordCharacters) != ""):
		// It is not quoted, since it may be the secret itself.
		return errors.New(`secret_env: want the name of an environment variable, such as "HOOK_SECRET"`)
	}
	return decode.In("headers", checkHeaders(w.Headers))
}

func checkHeaders(names []string) (err error) {
	for _, name := range names {
		if name == "" || strings.Trim(name, wordCharacters+"-.") != "" {
			err = errors.Join(err, fmt.Errorf(`want a header's name, such as "X-GitHub-Event"; got %q`, name))
		} else if IsCredential(name) {
			err = errors.Join(err, fmt.Errorf("%s carries a secret, which every reader of the run would see", name))
		}
	}
	return err
}

// checkSignalling refuses the fields that mean nothing to a webhook that sends signals.
func checkSignalling(table map[string]any) (err error) {
	for _, field := range []string{"goal", "context", "overlap", "headers"} {
		if table[field] != nil {
			err = errors.Join(err, fmt.Errorf("it sends a signal and starts no run, so it has no %s", field))
		}
	}
	if table["key_ttl"] != nil {
		err = errors.Join(err, errors.New("a signal's key is always known for 7 days, so it has no key_ttl"))
	}
	return err
}
