package spec

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nexus/nexus/luaapi/internal/convert"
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
	Context map[string]any `key:"context"`
	Overlap string         `key:"overlap" oneof:"skip queue allow latest"`

	CronFields

	Webhook   bool             `key:"webhook"`
	SecretEnv *string          `key:"secret_env"`
	Key       convert.Function `key:"key"`
	KeyTTL    time.Duration    `key:"key_ttl"`
	Signal    convert.Function `key:"signal"`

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
	t := &Trigger{CronFields: CronFields{Missed: "once"}, KeyTTL: 24 * time.Hour, Settle: time.Second}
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
	case table["cron"] != nil:
		if err = t.parseCron(); t.Missed != "all" {
			overlap = runtime.OverlapSkip
		}
	case t.Webhook:
		if err = t.checkWebhook(); t.Signals() {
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
		cmp.Or(needs(table, "webhook", "secret_env", "key", "key_ttl", "signal"), needs(table, "key", "key_ttl")))
}

func (t *Trigger) checkWebhook() error {
	if t.KeyTTL == 0 {
		return errors.New("key_ttl: want more than zero")
	}
	if name := t.SecretEnv; name != nil && (*name == "" || strings.Trim(*name, wordCharacters) != "") {
		// It is not quoted, since it may be the secret itself.
		return errors.New(`secret_env: want the name of an environment variable, such as "HOOK_SECRET"`)
	}
	return nil
}

// Signals reports whether the trigger sends signals, and so starts no runs.
func (t *Trigger) Signals() bool { return t.Signal.LFunction != nil }

// checkSignalling refuses the fields that mean nothing to a webhook that sends signals.
func checkSignalling(table map[string]any) (err error) {
	for _, field := range []string{"goal", "context", "overlap"} {
		if table[field] != nil {
			err = errors.Join(err, fmt.Errorf("it sends a signal and starts no run, so it has no %s", field))
		}
	}
	if table["key_ttl"] != nil {
		err = errors.Join(err, errors.New("a signal's key is always known for 7 days, so it has no key_ttl"))
	}
	return err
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
