package spec

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/fileglob"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/runtime"
)

const wordCharacters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"

// Trigger is the table of nexus.trigger, with what follows from it.
type Trigger struct {
	Name   string
	Source string // Where it was declared, as FILE:LINE.

	Goal    string         `key:"goal"`
	Context TriggerContext `key:"context"`
	Overlap string         `key:"overlap" oneof:"skip queue allow latest"`

	CronFields

	Webhook bool `key:"webhook"`
	WebhookFields

	Files         string        `key:"files"`
	Settle        time.Duration `key:"settle"`
	AbsoluteFiles string        // Files, from the script's folder, which is escaped.
}

// CheckTriggerName refuses a name that cannot go in a URL.
func CheckTriggerName(name string) error {
	if strings.Trim(name, ".") == "" || strings.Trim(name, wordCharacters+"-.") != "" {
		return errors.New("its name may go in a URL, so want ASCII letters, digits, _, - and . (but not only dots)")
	}
	return nil
}

// DecodeTrigger reads a trigger of the script in dir.
func DecodeTrigger(v any, dir string) (*Trigger, error) {
	t := &Trigger{CronFields: CronFields{Missed: "once"}, Settle: time.Second}
	if err := decode.Table(v, t); err != nil {
		return nil, err
	}
	table, _ := v.(map[string]any)
	if !t.Webhook {
		delete(table, "webhook")
	}
	err := checkSource(table)
	overlap := runtime.OverlapQueue
	switch {
	case err != nil:
	case t.Context.Computed() && !t.Webhook:
		err = errors.New("context: want a table of fields; only a webhook's can be a function")
	case table["cron"] != nil:
		if err = t.parseCron(); t.Missed != "all" {
			overlap = runtime.OverlapSkip
		}
	case t.Webhook:
		if err = t.checkWebhook(table); t.Signals() {
			err, overlap = errors.Join(err, checkSignalling(table)), runtime.OverlapAllow
		}
	default:
		t.AbsoluteFiles, err = absoluteGlob(dir, t.Files)
	}
	t.Overlap = cmp.Or(t.Overlap, string(overlap))
	return t, err
}

func checkSource(table map[string]any) error {
	given := slices.DeleteFunc([]string{"cron", "webhook", "files"}, func(key string) bool { return table[key] == nil })
	if len(given) == 0 {
		return errors.New("it needs a source, one of: cron, webhook = true, files")
	} else if len(given) > 1 {
		return fmt.Errorf("it may have only one source, but has %s", strings.Join(given, " and "))
	}
	return errors.Join(needs(table, "cron", "zone", "missed", "days"), needs(table, "files", "settle"),
		needs(table, "webhook", "secret_env", "verify", "headers", "key", "key_ttl", "signal"))
}

func absoluteGlob(dir, glob string) (string, error) {
	switch {
	case strings.TrimSpace(glob) == "" || strings.HasSuffix(glob, "/"):
		return "", fmt.Errorf(`files: want a pattern for files, such as "inbox/*.csv"; got %q`, glob)
	case !fileglob.Valid(glob):
		return "", fmt.Errorf("files: the pattern %q is malformed", glob)
	}
	return source.Within(fileglob.Escape(dir), glob), nil
}
