package luaapi

import (
	"context"
	"io/fs"
	"time"

	"github.com/nexus/nexus/luaapi/internal/fileglob"
	"github.com/nexus/nexus/luaapi/internal/schedule"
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
	Source  string // FILE:LINE.
	Context map[string]any
	Overlap runtime.Overlap

	Cron    *Cron
	Webhook *Webhook
	Files   string        // An absolute glob, in which the script's folder is escaped.
	Settle  time.Duration // How long a file has to stay unchanged.

	glob string // Files, as it was written.
}

// Cron is a trigger's schedule.
type Cron struct {
	Spec   string
	Zone   string // Empty for the machine's.
	Missed string // "once", "skip" or "all".

	schedule *schedule.Schedule
}

// Next returns the first whole second later than after at which it fires, in its zone, or zero if
// there is none in five years.
func (c *Cron) Next(after time.Time) time.Time { return c.schedule.Next(after) }

// Webhook says how a trigger's requests are checked.
type Webhook struct {
	SecretEnv string
	KeyTTL    time.Duration
	// Key is nil if the script gives none. An empty result means that this request has no key.
	Key func(ctx context.Context, payload any) (string, error)
	// Signal is set if the webhook sends signals, and starts no runs. A nil result means that this request is ignored.
	Signal func(ctx context.Context, payload any) (*runtime.Signal, error)
}

// Triggers returns the triggers in the order of declaring.
func (s *Script) Triggers() []*Trigger { return s.triggers }

func triggersOf(s *script.Script) (triggers []*Trigger) {
	for _, d := range s.Triggers() {
		t := &Trigger{Name: d.Name, Goal: d.Goal, Source: d.Source, Context: d.Context, Overlap: runtime.Overlap(d.Overlap)}
		switch {
		case d.Schedule != nil:
			t.Cron = &Cron{Spec: d.Cron, Zone: d.Zone, Missed: d.Missed, schedule: d.Schedule}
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
	hook := &Webhook{KeyTTL: d.KeyTTL}
	if d.SecretEnv != nil {
		hook.SecretEnv = *d.SecretEnv
	}
	if d.Key.LFunction != nil {
		hook.Key = func(ctx context.Context, payload any) (string, error) { return s.WebhookKey(ctx, d, payload) }
	}
	if d.Signals() {
		hook.Signal = func(ctx context.Context, payload any) (*runtime.Signal, error) {
			return s.WebhookSignal(ctx, d, payload)
		}
	}
	return hook
}

// Intent returns what a firing asks for. Its own values are the payload or the path.
func (t *Trigger) Intent(at time.Time, own map[string]any) plan.Intent {
	return plan.Intent{Goal: t.Goal, Context: spec.FiringContext(t.Name, at, t.Context, own)}
}

// WalkFiles visits the regular files that match Files now, and the links to such. It may visit one twice.
// A folder that does not exist has no files.
func (t *Trigger) WalkFiles(ctx context.Context, visit func(path string, info fs.FileInfo)) error {
	_, err := fileglob.NewScanner(t.Files).Scan(ctx, visit)
	return err
}

// FileScanner follows a trigger's files at a cost that does not grow with those that stay as they are.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
type FileScanner interface {
	// Scan is [Trigger.WalkFiles], but unless it was whole, it has left out files that it visited before.
	Scan(ctx context.Context, visit func(path string, info fs.FileInfo)) (whole bool, err error)
	Close()
}

// ScanFiles returns a scanner of Files, which must be closed.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (t *Trigger) ScanFiles() FileScanner { return fileglob.NewScanner(t.Files) }

// Data returns the trigger as a value.
func (t *Trigger) Data() map[string]any {
	data := map[string]any{"name": t.Name, "goal": t.Goal, "overlap": string(t.Overlap)}
	switch {
	case t.Cron != nil:
		data["kind"], data["source"], data["zone"] = "cron", t.Cron.Spec, t.Cron.Zone
		if next := t.Cron.Next(time.Now()); !next.IsZero() {
			data["next"] = next.Format(time.RFC3339)
		}
	case t.Webhook != nil:
		data["kind"], data["source"] = "webhook", "/hooks/"+t.Name
		if t.Webhook.Signal != nil {
			data["signal"] = true
		}
	default:
		data["kind"], data["source"] = "files", t.glob
	}
	return value.Fields(data)
}
