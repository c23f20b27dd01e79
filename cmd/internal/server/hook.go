package server

import (
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/nexus/nexus/cmd/internal/sender"
	"github.com/nexus/nexus/luaapi"
)

// CheckSecrets reports the webhooks whose secrets are not set, or cannot be their senders'. With an empty one, anybody could sign.
func CheckSecrets(script *luaapi.Script, getenv func(string) string) (err error) {
	for _, t := range script.Triggers() {
		hook := t.Webhook
		if hook == nil || hook.SecretEnv == "" {
			continue
		}
		secret := getenv(hook.SecretEnv)
		if secret == "" {
			err = errors.Join(err, fmt.Errorf("%s: trigger %q: the secret %s is missing: set that environment variable", t.Source, t.Name, hook.SecretEnv))
		} else if flaw := sender.Named(hook.Verify).CheckSecret(secret); flaw != nil && hook.Verify != "" {
			err = errors.Join(err, fmt.Errorf("%s: trigger %q: the secret %s: %w", t.Source, t.Name, hook.SecretEnv, flaw))
		}
	}
	return err
}

func (s *Server) hook(w http.ResponseWriter, r *http.Request) error {
	wait, err := wantsWait(r) // A sender may add parameters of its own.
	if err != nil {
		return err
	}
	hook, err := s.findWebhook(r.PathValue("script"), r.PathValue("name"))
	if err != nil {
		return err
	}
	defer hook.release()
	d := &delivery{webhook: hook, request: r, from: sender.Named(hook.trigger.Webhook.Verify), wait: wait}
	body, err := s.authenticate(d)
	if errors.Is(err, sender.ErrProbe) {
		return replyAs(w, sender.Reply{Status: http.StatusOK})
	} else if err != nil {
		return err
	}
	if d.payload, err = decodePayload(r.Header.Get("Content-Type"), body); err != nil {
		return err
	}
	if greeting, isTest := d.from.Greet(r.Header, d.payload); isTest {
		return replyAs(w, greeting)
	}
	return s.deliver(w, d)
}

// authenticate returns the body of a delivery that has the webhook's secret or, if there is none, a token that may run its script.
func (s *Server) authenticate(d *delivery) ([]byte, error) {
	body := sync.OnceValues(func() ([]byte, error) { return readBody(d.request) })
	secretEnv := d.trigger.Webhook.SecretEnv
	if secretEnv == "" {
		who, err := s.checkMayRun(d.request, d.served.Name)
		if err != nil {
			return nil, err
		}
		d.by = who.name("")
		return body()
	}
	err := d.from.Check(s.Getenv(secretEnv), sender.Request{Header: d.request.Header, Body: body, Time: time.Now()})
	if _, unread := errors.AsType[failure](err); unread || errors.Is(err, sender.ErrProbe) {
		return nil, err
	} else if err != nil {
		return nil, failure{http.StatusUnauthorized, err}
	}
	return body()
}
