package server

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/cmd/internal/sender"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// delivery is a request to a webhook.
type delivery struct {
	*webhook
	request *http.Request
	from    sender.Sender
	wait    bool
	by      string
	payload any
}

// deliver does what the script makes of an authentic delivery, and replies.
func (s *Server) deliver(w http.ResponseWriter, d *delivery) error {
	r := d.request
	made, err := d.trigger.Webhook.Deliver(r.Context(), d.payload, r.Header, r.URL.Query())
	switch {
	case err != nil:
		d.warnSkipped(": " + err.Error())
		return failure{http.StatusUnprocessableEntity, err}
	case made.Intent != nil:
		return s.startFor(w, d, *made.Intent, d.key(made.Key))
	case made.Signal != nil:
		if made.Signal.Key = d.key(made.Key); made.Signal.Key != "" { // Signals' keys belong to no one script.
			made.Signal.Key += " " + d.served.Identity
		}
		return s.signalFor(w, d, *made.Signal)
	}
	return d.tell(w, http.StatusOK, map[string]any{"ignored": true}, "")
}

// key returns what a repeat of the delivery is known by, or "", given the script's own key for it.
func (d *delivery) key(own string) string {
	key := cmp.Or(own, d.from.ID(d.request.Header, d.payload))
	if hook := d.trigger.Webhook; hook.Key == nil {
		key = cmp.Or(key, d.request.Header.Get("Idempotency-Key"))
	}
	if key == "" {
		return ""
	}
	return "hook " + d.trigger.Name + " " + key
}

func (s *Server) startFor(w http.ResponseWriter, d *delivery, intent plan.Intent, key string) error {
	t := d.trigger
	firing := runtime.Firing{Trigger: t.Name, Overlap: t.Overlap, By: d.by, Key: key, TTL: t.Webhook.KeyTTL}
	receipt, err := d.served.Service.Submit(traced(d.request), d.script.Generation, intent, firing)
	d.release() // The reply may wait for long, and must not keep this version of the script open.
	if errors.Is(err, runtime.ErrBusy) || errors.Is(err, runtime.ErrInput) {
		d.warnSkipped(": " + err.Error())
	}
	switch {
	case errors.Is(err, runtime.ErrInput) && t.Webhook.Computed:
		return failf(http.StatusUnprocessableEntity, "the context of this payload: %w", err)
	case err != nil:
		return err
	case receipt.Paused:
		return d.tellPaused(w)
	case receipt.Skipped:
		d.warnSkipped(", since run " + receipt.Run + " has not ended")
		return d.tell(w, http.StatusOK, map[string]any{"skipped": true, "run": receipt.Run}, "Nothing was started, since run "+receipt.Run+" has not ended.")
	}
	return s.replyWithReceipt(w, d, receipt)
}

// replyWithReceipt shows a sender that logs its replies only the run's id, unless it waits for the run that it has started.
func (s *Server) replyWithReceipt(w http.ResponseWriter, d *delivery, receipt runtime.Receipt) error {
	switch run := receipt.Run; {
	case d.from.Logs && receipt.Repeat:
		return d.tell(w, http.StatusOK, map[string]any{"run": run, "repeat": true}, "Run "+run+" was started for this before.")
	case d.from.Logs && !d.wait:
		w.Header().Set("Location", "/v1/runs/"+run)
		return d.tell(w, http.StatusAccepted, map[string]any{"run": run}, "Started run "+run+".")
	case receipt.Repeat && !d.wait:
		return s.replyWithRun(w, d.request, http.StatusOK, run, false)
	}
	return s.replyWithRun(w, d.request, http.StatusAccepted, receipt.Run, d.wait)
}

func (s *Server) signalFor(w http.ResponseWriter, d *delivery, signal runtime.Signal) error {
	if pause, err := d.served.Service.Triggers().Paused(d.trigger.Name); err != nil {
		return err
	} else if pause != nil {
		return d.tellPaused(w)
	}
	sent, err := s.Engine.Signal(d.request.Context(), d.script.Generation, signal)
	switch err = d.script.Secrets.Error(err); {
	case errors.Is(err, runtime.ErrRefused):
		// The key is that of a delivery which made another signal. A webhook's key alone makes a repeat.
		sent = runtime.Sent{Repeat: true}
	case errors.Is(err, runtime.ErrInput):
		d.warnSkipped(": " + err.Error())
		return failf(http.StatusUnprocessableEntity, "the signal of this payload: %w", err)
	case err != nil:
		return err
	}
	return d.tell(w, http.StatusOK, listing.Sent(d.script.Secrets.Text(signal.Name), sent), "Sent.")
}

// warnSkipped logs what only the sender would otherwise hear of.
func (d *delivery) warnSkipped(why string) {
	if warn := d.served.Warn; warn != nil {
		warn(fmt.Sprintf("trigger %q: skipped a request%s", d.trigger.Name, why))
	}
}

// tell replies as the sender needs it. The text is for one that shows the reply to a person.
func (d *delivery) tell(w http.ResponseWriter, status int, body map[string]any, text string) error {
	return replyAs(w, d.from.Tell(d.payload, sender.Outcome{Reply: sender.Reply{Status: status, Body: body}, Text: text}))
}

// tellPaused asks the sender to try again later, unless it would rather turn the webhook off.
func (d *delivery) tellPaused(w http.ResponseWriter) error {
	if d.from.GivesUp {
		return d.tell(w, http.StatusOK, map[string]any{"skipped": true, "paused": true}, "Nothing was done, since this is paused.")
	}
	err := failf(http.StatusServiceUnavailable, "the webhook %q is paused, so nothing was recorded", d.trigger.Name)
	replyErrorWith(w, err, map[string]any{"paused": true})
	return nil
}

func replyAs(w http.ResponseWriter, r sender.Reply) error {
	if r.Body != nil {
		return reply(w, r.Status, r.Body)
	}
	allowWrite(w)
	w.WriteHeader(r.Status)
	return nil
}
