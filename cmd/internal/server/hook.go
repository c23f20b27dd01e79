package server

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
)

// CheckSecrets reports the webhooks whose secrets are not set. With an empty one, anybody could sign.
func CheckSecrets(script *luaapi.Script, getenv func(string) string) (err error) {
	for _, t := range script.Triggers() {
		if hook := t.Webhook; hook != nil && hook.SecretEnv != "" && getenv(hook.SecretEnv) == "" {
			err = errors.Join(err, fmt.Errorf("%s: trigger %q: the secret %s is missing: set that environment variable", t.Source, t.Name, hook.SecretEnv))
		}
	}
	return err
}

func (s *Server) hook(w http.ResponseWriter, r *http.Request) error {
	wait, err := wantsWait(r) // A sender may add parameters of its own.
	if err != nil {
		return err
	}
	receipt, err := s.fire(r)
	switch {
	case err != nil:
		return err
	case receipt.Skipped:
		return reply(w, http.StatusOK, map[string]any{"skipped": true, "run": receipt.Run})
	case receipt.Repeat && !wait:
		return s.replyWithRun(w, r, http.StatusOK, receipt.Run, false)
	}
	return s.replyWithRun(w, r, http.StatusAccepted, receipt.Run, wait)
}

func (s *Server) fire(r *http.Request) (receipt runtime.Receipt, err error) {
	script, release := s.Acquire()
	defer release()
	t, body, err := s.readHook(r, script.Triggers())
	if err != nil {
		return receipt, err
	}
	payload, err := decode(body)
	if err != nil {
		return receipt, err
	}
	firing, key := runtime.Firing{Trigger: t.Name, Overlap: t.Overlap, TTL: t.Webhook.KeyTTL}, r.Header.Get("Idempotency-Key")
	if t.Webhook.Key != nil {
		if key, err = t.Webhook.Key(r.Context(), payload); err != nil {
			return receipt, failf(http.StatusUnprocessableEntity, "the key of this payload: %w", script.Secrets.Error(err))
		}
	}
	if key != "" {
		firing.Key = "hook " + t.Name + " " + key
	}
	return s.Service.Submit(r.Context(), script.Generation, t.Intent(time.Now(), map[string]any{"payload": payload}), firing)
}

// readHook returns the trigger that a request is for, and its body, if the request is authentic.
func (s *Server) readHook(r *http.Request, triggers []*luaapi.Trigger) (t *luaapi.Trigger, body []byte, err error) {
	name := r.PathValue("name")
	i := slices.IndexFunc(triggers, func(t *luaapi.Trigger) bool { return t.Name == name && t.Webhook != nil })
	if i < 0 {
		return nil, nil, failf(http.StatusNotFound, "the script has no webhook %q", name)
	}
	if t = triggers[i]; t.Webhook.SecretEnv == "" {
		if err = s.checkToken(r); err == nil {
			body, err = readBody(r)
		}
		return t, body, err
	}
	digits, named := strings.CutPrefix(strings.ToLower(r.Header.Get("X-Hub-Signature-256")), "sha256=")
	given, err := hex.DecodeString(digits)
	if !named || err != nil {
		return nil, nil, failf(http.StatusUnauthorized, `the header "X-Hub-Signature-256: sha256=HEX" is missing or malformed`)
	}
	if body, err = readBody(r); err != nil {
		return nil, nil, err
	}
	mac := hmac.New(sha256.New, []byte(s.Getenv(t.Webhook.SecretEnv)))
	if mac.Write(body); !hmac.Equal(given, mac.Sum(nil)) {
		return nil, nil, failf(http.StatusUnauthorized, "the signature does not match the body")
	}
	return t, body, nil
}
