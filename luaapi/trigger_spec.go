package luaapi

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"
	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/schedule"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/value"
)

const wordCharacters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"

type triggerSpec struct {
	Goal    string         `key:"goal"`
	Context map[string]any `key:"context"`
	Overlap string         `key:"overlap" oneof:"skip queue allow"`

	Cron   string `key:"cron"`
	Zone   string `key:"zone"`
	Missed string `key:"missed" oneof:"once skip all"`

	Webhook   bool             `key:"webhook"`
	SecretEnv *string          `key:"secret_env"`
	Key       convert.Function `key:"key"`
	KeyTTL    time.Duration    `key:"key_ttl"`

	Files  string        `key:"files"`
	Settle time.Duration `key:"settle"`
}

func (s *Script) declareTrigger(d declaration) error {
	spec := triggerSpec{Missed: "once", KeyTTL: 24 * time.Hour, Settle: time.Second}
	table, _ := d.spec.(map[string]any)
	if err := errors.Join(s.checkTriggerName(d.name), decode.Table(d.spec, &spec)); err != nil {
		return err
	}
	if !spec.Webhook {
		delete(table, "webhook")
	}
	if err := checkSource(table); err != nil {
		return err
	}
	t := &Trigger{Name: d.name, Goal: spec.Goal, Source: d.source, Context: spec.Context}
	overlap := runtime.OverlapQueue
	var err error
	switch {
	case table["cron"] != nil:
		if t.Cron, err = spec.cron(); spec.Missed != "all" {
			overlap = runtime.OverlapSkip
		}
	case spec.Webhook:
		t.Webhook, err = s.webhook(&spec)
	default:
		t.glob, t.Settle = spec.Files, spec.Settle
		t.Files, err = absoluteGlob(s.files.dir, spec.Files)
	}
	t.Overlap = cmp.Or(runtime.Overlap(spec.Overlap), overlap)
	if err == nil {
		s.triggers = append(s.triggers, t)
	}
	return err
}

func (s *Script) checkTriggerName(name string) error {
	if strings.Trim(name, ".") == "" || strings.Trim(name, wordCharacters+"-.") != "" {
		return errors.New("its name may go in a URL, so want ASCII letters, digits, _, - and . (but not only dots)")
	}
	if i := slices.IndexFunc(s.triggers, func(t *Trigger) bool { return t.Name == name }); i >= 0 {
		return fmt.Errorf("the name is taken, at %s", s.triggers[i].Source)
	}
	return nil
}

func checkSource(table map[string]any) error {
	given := slices.DeleteFunc([]string{"cron", "webhook", "files"}, func(source string) bool { return table[source] == nil })
	if len(given) == 0 {
		return errors.New("it needs a source, one of: cron, webhook = true, files")
	} else if len(given) > 1 {
		return fmt.Errorf("it may have only one source, but has %s", strings.Join(given, " and "))
	}
	return errors.Join(needs(table, "cron", "zone", "missed"), needs(table, "files", "settle"),
		cmp.Or(needs(table, "webhook", "secret_env", "key", "key_ttl"), needs(table, "key", "key_ttl")))
}

func (spec *triggerSpec) cron() (*Cron, error) {
	zone, zoneErr := schedule.Zone(spec.Zone)
	times, err := schedule.Parse(spec.Cron, zone)
	c := &Cron{Spec: strings.Join(strings.Fields(spec.Cron), " "), Missed: spec.Missed, schedule: times}
	if zone != time.Local {
		c.Zone = zone.String()
	}
	return c, errors.Join(decode.In("cron", err), decode.In("zone", zoneErr))
}

func (s *Script) webhook(spec *triggerSpec) (*Webhook, error) {
	hook := &Webhook{KeyTTL: spec.KeyTTL}
	if spec.KeyTTL == 0 {
		return nil, errors.New("key_ttl: want more than zero")
	}
	if spec.SecretEnv != nil {
		// It is not quoted, since it may be the secret itself.
		if hook.SecretEnv = *spec.SecretEnv; hook.SecretEnv == "" || strings.Trim(hook.SecretEnv, wordCharacters) != "" {
			return nil, errors.New(`secret_env: want the name of an environment variable, such as "HOOK_SECRET"`)
		}
		secret, _ := s.World().LookupEnv(hook.SecretEnv)
		s.Secrets.Guard(hook.SecretEnv, secret)
	}
	if fn := spec.Key; fn.LFunction != nil {
		hook.Key = func(ctx context.Context, payload any) (string, error) { return s.keyOf(ctx, fn, payload) }
	}
	return hook, nil
}

func (s *Script) keyOf(ctx context.Context, fn convert.Function, payload any) (string, error) {
	ctx, cancel := value.Timeout(handlerTimeout).Start(ctx)
	defer cancel()
	var key any
	err := s.vm.Do(ctx, func(L *lua.LState) error {
		returned, err := s.invoke(L, fn, s.lib.ToLua(L, payload))
		if err == nil && s.lib.Truthy(returned) {
			key, err = s.lib.ToGo(L, returned)
		}
		return err
	})
	switch key.(type) {
	case nil:
		return "", s.Secrets.Error(err)
	case string, float64, value.BigInt:
		return value.Text(key), nil
	}
	return "", decode.Want("a string, a number or nil", key)
}

func absoluteGlob(dir, glob string) (string, error) {
	switch {
	case strings.TrimSpace(glob) == "" || strings.HasSuffix(glob, "/"):
		return "", fmt.Errorf(`files: want a pattern for files, such as "inbox/*.csv"; got %q`, glob)
	case !doublestar.ValidatePattern(glob):
		return "", fmt.Errorf("files: the pattern %q is malformed", glob)
	}
	literal := strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`, "]", `\]`, "{", `\{`, "}", `\}`)
	return within(literal.Replace(dir), glob), nil
}
