package luaapi

import (
	"context"
	"net/http"
	"net/url"
	"time"

	"github.com/nexus/nexus/luaapi/internal/script"
	"github.com/nexus/nexus/luaapi/internal/spec"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// Trigger starts runs under nexus serve. It has exactly one of Cron, Webhook and Files.
type Trigger struct {
	Name    string
	Goal    string
	Source  string         // FILE:LINE.
	Context map[string]any // Nil if a webhook computes it.
	Overlap runtime.Overlap

	Cron    *Cron
	Webhook *Webhook
	Files   string        // An absolute glob, in which the script's folder is escaped.
	Settle  time.Duration // How long a file has to stay unchanged.

	glob string // Files, as it was written.
}

// Webhook says how a trigger's requests are checked.
type Webhook struct {
	SecretEnv string
	Verify    string // The sender, such as "github", or "".
	Computed  bool   // A function makes each run's context.
	KeyTTL    time.Duration
	// Key is nil if the script gives none. An empty result means that this request has no key.
	Key func(ctx context.Context, payload any) (string, error)
	// Signal is set if the webhook sends signals, and starts no runs. A nil result means that this request is ignored.
	Signal func(ctx context.Context, payload any) (*runtime.Signal, error)

	deliver func(context.Context, script.Request) (script.Delivery, error)
}

// Delivery is what a webhook makes of a request. With neither an intent nor a signal, the request is ignored.
type Delivery struct {
	Intent *plan.Intent
	Signal *runtime.Signal
	Key    string // What the script's key function has returned, if anything.
}

// Deliver calls the script's functions on a request that the caller has found authentic.
func (w *Webhook) Deliver(ctx context.Context, payload any, header http.Header, query url.Values) (Delivery, error) {
	d, err := w.deliver(ctx, script.Request{Time: time.Now(), Payload: payload, Header: header, Query: query})
	return Delivery(d), err
}

// Triggers returns the triggers in the order of declaring.
func (s *Script) Triggers() []*Trigger { return s.triggers }

func triggersOf(s *script.Script) (triggers []*Trigger) {
	for _, d := range s.Triggers() {
		t := &Trigger{Name: d.Name, Goal: d.Goal, Source: d.Source, Context: d.Context.Values, Overlap: runtime.Overlap(d.Overlap)}
		switch {
		case d.Schedule != nil:
			t.Cron = cronOf(d.CronFields)
		case d.Webhook:
			t.Webhook = webhookOf(s, d)
		default:
			t.Files, t.glob, t.Settle = d.AbsoluteFiles, d.Files, d.Settle
		}
		triggers = append(triggers, t)
	}
	return triggers
}

func webhookOf(s *script.Script, d *spec.Trigger) *Webhook {
	hook := &Webhook{Verify: d.Verify, Computed: d.Context.Computed(), KeyTTL: d.KeyTTL}
	hook.deliver = func(ctx context.Context, r script.Request) (script.Delivery, error) { return s.Deliver(ctx, d, r) }
	if d.SecretEnv != nil {
		hook.SecretEnv = *d.SecretEnv
	}
	if d.Key.LFunction != nil {
		hook.Key = func(ctx context.Context, payload any) (string, error) {
			return s.WebhookKey(ctx, d, script.Request{Payload: payload})
		}
	}
	if d.Signals() {
		hook.Signal = func(ctx context.Context, payload any) (*runtime.Signal, error) {
			return s.WebhookSignal(ctx, d, script.Request{Payload: payload})
		}
	}
	return hook
}

// Intent returns what a firing asks for. Its own values are the payload or the path.
func (t *Trigger) Intent(at time.Time, own map[string]any) plan.Intent {
	return plan.Intent{Goal: t.Goal, Context: spec.FiringContext(t.Name, at, t.Context, own)}
}

// Data returns the trigger as a value.
func (t *Trigger) Data() map[string]any {
	data := map[string]any{"name": t.Name, "goal": t.Goal, "overlap": string(t.Overlap)}
	switch {
	case t.Cron != nil:
		t.Cron.describeIn(data)
	case t.Webhook != nil:
		data["kind"], data["source"] = "webhook", "/hooks/"+t.Name
		if t.Webhook.Verify != "" {
			data["verify"] = t.Webhook.Verify
		}
		if t.Webhook.Signal != nil {
			data["signal"] = true
		}
	default:
		data["kind"], data["source"] = "files", t.glob
	}
	return value.Fields(data)
}
