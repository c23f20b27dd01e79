package server

import (
	"errors"
	"fmt"
	"net/http"
	"path"
	"slices"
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

// webhook is a trigger, with the version of its script that declares it.
type webhook struct {
	served  *Served
	script  *luaapi.Script
	trigger *luaapi.Trigger
	release func() // It may be called twice.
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

// findWebhook looks among all the scripts, unless one is named. Anybody may ask, so its errors name no script.
func (s *Server) findWebhook(scriptName, name string) (*webhook, error) {
	var found []*webhook
	for _, served := range s.scripts() {
		if scriptName == "" || scriptName == served.Name {
			if hook := served.webhook(name); hook != nil {
				found = append(found, hook)
			}
		}
	}
	switch len(found) {
	case 0:
		return nil, s.noWebhook(scriptName, name)
	case 1:
		return found[0], nil
	}
	for _, hook := range found {
		hook.release()
	}
	return nil, failf(http.StatusNotFound, "several scripts have a webhook %q; send to /hooks/SCRIPT/%[1]s", name)
}

// noWebhook asks the sender to try again if the webhook may be that of a script which has yet to load.
func (s *Server) noWebhook(scriptName, name string) error {
	unloaded := s.scriptsWhere(func(served *Served) bool {
		meant := served.Name == scriptName || scriptName == "" && served.Load.Err == nil
		return meant && served.Acquire == nil && !served.Removed
	})
	if name = path.Join(scriptName, name); unloaded != nil {
		return failf(http.StatusServiceUnavailable, "the webhook %q is not served now, since a script has not loaded", name)
	}
	return failf(http.StatusNotFound, "there is no webhook %q", name)
}

// webhook returns the script's webhook of that name, or nil.
func (served *Served) webhook(name string) *webhook {
	script, release := served.Acquire()
	if script != nil {
		triggers := script.Triggers()
		if i := slices.IndexFunc(triggers, func(t *luaapi.Trigger) bool { return t.Name == name && t.Webhook != nil }); i >= 0 {
			return &webhook{served, script, triggers[i], sync.OnceFunc(release)}
		}
	}
	release()
	return nil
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
