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
	"sync"
	"time"

	"github.com/nexus/nexus/cmd/internal/listing"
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
	script, release := s.Acquire()
	release = sync.OnceFunc(release)
	defer release()
	t, body, err := s.readHook(r, script.Triggers())
	if err != nil {
		return err
	}
	d := delivery{request: r, script: script, trigger: t}
	if d.payload, err = decode(body); err != nil {
		return err
	}
	if t.Webhook.Signal != nil {
		return s.signalFor(w, d)
	}
	receipt, err := s.fire(d)
	release() // The reply may wait for long, and must not keep this version of the script open.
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

// delivery is an authentic request to a webhook.
type delivery struct {
	request *http.Request
	script  *luaapi.Script
	trigger *luaapi.Trigger
	payload any
}

// key returns what a repeat of the delivery is known by, or "".
func (d delivery) key() (key string, err error) {
	key = d.request.Header.Get("Idempotency-Key")
	if keyOf := d.trigger.Webhook.Key; keyOf != nil {
		if key, err = keyOf(d.request.Context(), d.payload); err != nil {
			return "", d.unusable("key", err)
		}
	}
	if key == "" {
		return "", nil
	}
	return "hook " + d.trigger.Name + " " + key, nil
}

// unusable is the failure of the trigger's function that makes something of the payload.
func (d delivery) unusable(what string, err error) error {
	return failf(http.StatusUnprocessableEntity, "the %s of this payload: %w", what, d.script.Secrets.Error(err))
}

func (s *Server) fire(d delivery) (runtime.Receipt, error) {
	key, err := d.key()
	if err != nil {
		return runtime.Receipt{}, err
	}
	t := d.trigger
	firing := runtime.Firing{Trigger: t.Name, Overlap: t.Overlap, Key: key, TTL: t.Webhook.KeyTTL}
	receipt, err := s.Service.Submit(traced(d.request), d.script.Generation, t.Intent(time.Now(), map[string]any{"payload": d.payload}), firing)
	switch {
	case s.Warn == nil:
	case receipt.Skipped:
		s.Warn(fmt.Sprintf("trigger %q: skipped a request, since run %s has not ended", t.Name, receipt.Run))
	case errors.Is(err, runtime.ErrBusy), errors.Is(err, runtime.ErrInput):
		s.Warn(fmt.Sprintf("trigger %q: skipped a request: %v", t.Name, err))
	}
	return receipt, err
}

// signalFor sends the signal that the trigger makes of a delivery, if it makes one.
func (s *Server) signalFor(w http.ResponseWriter, d delivery) error {
	signal, err := d.trigger.Webhook.Signal(d.request.Context(), d.payload)
	if err != nil {
		return d.unusable("signal", err)
	} else if signal == nil {
		return reply(w, http.StatusOK, map[string]any{"ignored": true})
	}
	if signal.Key, err = d.key(); err != nil {
		return err
	}
	sent, err := s.Engine.Signal(d.request.Context(), d.script.Generation, *signal)
	switch {
	case errors.Is(err, runtime.ErrRefused):
		// The key is that of a delivery which made another signal. A webhook's key alone makes a repeat.
		sent = runtime.Sent{Repeat: true}
	case errors.Is(err, runtime.ErrInput):
		return d.unusable("signal", err)
	case err != nil:
		return d.script.Secrets.Error(err)
	}
	return reply(w, http.StatusOK, listing.Sent(d.script.Secrets.Text(signal.Name), sent))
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
