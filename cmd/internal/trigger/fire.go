package trigger

import (
	"context"
	"maps"
	"path/filepath"
	"time"

	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// Fire submits a firing under the trigger's overlap, even while that is paused. The values are added
// to its context. The firing has the key of the request, if that has one. The receipt is zero if the
// script ignores it.
func (c *Control) Fire(ctx context.Context, values map[string]any, f runtime.Firing) (runtime.Receipt, error) {
	if _, given := values["trigger"]; given {
		return runtime.Receipt{}, c.refuse(`"trigger" is the trigger's own to set`)
	}
	intent, err := c.intent(ctx, values)
	if intent == nil || err != nil {
		return runtime.Receipt{}, err
	}
	maps.Copy(intent.Context, values)
	about(*intent)["manual"] = true
	if path, given := values["path"].(string); given && c.trigger.Files != "" {
		if intent.Context["path"], err = filepath.Abs(path); err != nil {
			return runtime.Receipt{}, err
		}
	}
	f.Trigger, f.Overlap, f.By, f.ByHand = c.trigger.Name, c.trigger.Overlap, c.By, true
	receipt, err := c.stored.Submit(ctx, c.script.Generation, *intent, f)
	return receipt, c.script.Secrets.Error(err)
}

// intent returns what the trigger itself would ask for now, or nil if its function ignores the payload.
func (c *Control) intent(ctx context.Context, values map[string]any) (*plan.Intent, error) {
	t, now := c.trigger, time.Now().Truncate(time.Second)
	switch payload, given := values["payload"]; {
	case t.Cron != nil:
		intent := t.Intent(now.In(zoneOf(t.Cron)), nil)
		notePrevious(intent, t.Cron, now)
		return &intent, nil
	case t.Webhook != nil && t.Webhook.Signal != nil:
		return nil, c.refuse("it sends a signal and starts no run, so send that signal instead")
	case t.Webhook != nil && t.Webhook.Computed && given:
		delivery, err := t.Webhook.Deliver(ctx, payload, nil, nil)
		if err != nil {
			return nil, c.refuse("%w", err)
		}
		return delivery.Intent, nil
	}
	return new(t.Intent(now, nil)), nil
}

// Declined returns what is said of a firing that has no run of its own, or else nil.
func Declined(r runtime.Receipt) map[string]any {
	switch {
	case r.Skipped:
		return map[string]any{"skipped": true, "run": r.Run}
	case r.Run == "":
		return map[string]any{"ignored": true}
	}
	return nil
}
