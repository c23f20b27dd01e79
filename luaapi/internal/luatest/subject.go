package luatest

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/config"
	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/script"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/spell"
	"github.com/nexus/nexus/runtime/value"
)

// subject is the script under test. It loads when it is first needed.
type subject struct {
	path       string
	config     string
	planners   []string
	overrides  []*config.Table
	checks     []func(context.Context) error // What cannot be checked until it has loaded.
	lateChecks []func(context.Context) error // What cannot be checked until its children's scripts have.

	begun  bool
	script *script.Script
	err    error
}

func (t *test) load(c *std.Call) (any, error) {
	if t.subject.begun {
		return nil, c.Fail(errors.New("it must come before the first t.plan or t.run"))
	}
	var options struct {
		Planners []string `key:"planners"`

		Config string         `key:"config"`
		Use    map[string]any `key:"use"`
		Env    map[string]any `key:"env"`
		Now    any            `key:"now"`
	}
	dir, line := filepath.Dir(t.file), source.Line(c.L)
	path, configFile, env := "", "", map[string]string{}
	var overrides []*config.Table
	if c.L.Get(1) != lua.LNil {
		path = source.Within(dir, c.String(1))
	}
	if c.Options(2, &options); options.Config != "" {
		configFile = source.Within(dir, options.Config)
	}
	for _, id := range slices.Sorted(maps.Keys(options.Use)) {
		values, ok := options.Use[id].(map[string]any)
		if !ok {
			return nil, c.Fail(decode.In("use: "+id, decode.Want("a table of options", options.Use[id])))
		}
		overrides = append(overrides, config.NewTable(id, line, dir, values))
	}
	for name, v := range options.Env {
		text, ok := v.(string)
		if !ok {
			return nil, c.Fail(decode.In("env: "+name, decode.Want("a string", v)))
		}
		env[name] = text
	}
	if options.Now != nil {
		now, err := value.Time(options.Now)
		if err == nil {
			err = t.beginAt(now)
		}
		if err != nil {
			return nil, c.Fail(decode.In("now", err))
		}
	}
	t.subject.path, t.subject.config, t.subject.overrides = path, configFile, overrides
	t.subject.planners = nil
	for _, file := range options.Planners {
		t.subject.planners = append(t.subject.planners, source.Within(dir, file))
	}
	t.world.SetEnv(env)
	return nil, nil
}

// scriptFor returns the script that a file of tests is about, unless it says otherwise.
func scriptFor(file string) (string, error) {
	namesake := strings.TrimSuffix(file, config.TestSuffix) + ".lua"
	candidates := []string{namesake}
	for below, dir := file, filepath.Dir(file); dir != below; below, dir = dir, filepath.Dir(dir) {
		candidates = append(candidates, filepath.Join(dir, "main.lua"))
	}
	for _, path := range candidates {
		if _, err := os.Stat(path); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("there is no %s, and no main.lua here or above; name the script with t.load", filepath.Base(namesake))
}

// loadedScript loads the subject if need be, and makes the checks that have waited for it.
func (t *test) loadedScript(c *std.Call) (*script.Script, error) {
	s := &t.subject
	if !s.begun {
		s.begun, s.err = true, errors.New("the script is still loading")
		var loaded *script.Script
		path, options := s.path, t.scriptOptions()
		options.Config, options.Overrides, options.Planners = s.config, s.overrides, s.planners
		err := c.Wait(func(ctx context.Context) (err error) {
			loaded, err = t.open(ctx, path, options)
			return err
		})
		s.script, s.err = loaded, err
	}
	if s.err != nil {
		return nil, s.err
	}
	checks := s.checks
	s.checks = nil
	return s.script, c.Wait(func(ctx context.Context) (err error) {
		for _, check := range checks {
			err = errors.Join(err, check(ctx))
		}
		return err
	})
}

func (t *test) open(ctx context.Context, path string, options script.Options) (_ *script.Script, err error) {
	if path == "" {
		if path, err = scriptFor(t.file); err != nil {
			return nil, err
		}
	}
	version, err := t.loadVersion(ctx, t.host.Generation, runtime.Origin{Script: path}, options)
	if err != nil {
		return nil, err
	}
	t.scripts.cache.Keep(version)
	return version.Script.(*script.Script), nil
}

// withIntent gives the intent in a call's arguments to work, which runs without the Lua lock.
func (t *test) withIntent(c *std.Call, work func(context.Context, *script.Script, plan.Intent) (any, error)) (result any, err error) {
	intent := script.IntentArgs(c)
	s, err := t.loadedScript(c)
	if err == nil {
		result, err = t.throughCrashes(c, func(ctx context.Context) (any, error) { return work(ctx, s, intent) })
	}
	return result, c.Fail(err)
}

func (t *test) run(c *std.Call) (any, error) {
	var options struct {
		By string `key:"by"`
	}
	c.Options(3, &options)
	return t.withIntent(c, func(ctx context.Context, s *script.Script, intent plan.Intent) (_ any, err error) {
		var outcome script.Outcome
		if ctx = t.startedBy(ctx, options.By); s.HasMain() && !t.world.Replaying() {
			outcome, err = s.Main(ctx, intent)
		} else {
			outcome.Result, err = t.engine.Run(ctx, s.Generation, intent)
		}
		if outcome.Result != nil {
			return outcome.Result.Data(), err
		}
		return outcome.Value, err
	})
}

// emit shows the script's observers an event that only a server would publish.
func (t *test) emit(c *std.Call) (any, error) {
	name, fields := c.String(1), c.Object(2)
	if known := []string{bus.RunAttention, bus.TriggerSkipped, bus.ScriptReloaded}; !slices.Contains(known, name) {
		return nil, c.Fail(fmt.Errorf("want one of %s; got %q%s", strings.Join(known, ", "), name, spell.Hint(name, slices.Values(known))))
	}
	s, err := t.loadedScript(c)
	if err == nil {
		_, err = t.throughCrashes(c, func(ctx context.Context) (any, error) {
			s.Publish(ctx, name, fields)
			return nil, nil
		})
	}
	return nil, c.Fail(err)
}
