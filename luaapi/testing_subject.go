package luaapi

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

	"github.com/nexus/nexus/luaapi/internal/decode"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// testSubject is the script under test. It loads when it is first needed.
type testSubject struct {
	path    string
	options Options
	checks  []func(context.Context) error // What cannot be checked until it has loaded.

	begun  bool
	script *Script
	err    error
}

func (t *trial) load(c *std.Call) (any, error) {
	if t.subject.begun {
		return nil, c.Fail(errors.New("it must come before the first t.plan or t.run"))
	}
	var spec struct {
		Config string         `key:"config"`
		Use    map[string]any `key:"use"`
		Env    map[string]any `key:"env"`
	}
	dir, source := filepath.Dir(t.file), lineOf(c.L)
	path, options, env := "", Options{}, map[string]string{}
	if c.L.Get(1) != lua.LNil {
		path = within(dir, c.String(1))
	}
	if c.Options(2, &spec); spec.Config != "" {
		options.Config = within(dir, spec.Config)
	}
	for _, id := range slices.Sorted(maps.Keys(spec.Use)) {
		values, ok := spec.Use[id].(map[string]any)
		if !ok {
			return nil, c.Fail(decode.In("use: "+id, decode.Want("a table of options", spec.Use[id])))
		}
		p := &plugin{id: strings.TrimPrefix(id, "nexus."), source: source}
		p.set(values, dir, func(string) string { return source })
		options.overrides = append(options.overrides, p)
	}
	for name, v := range spec.Env {
		text, ok := v.(string)
		if !ok {
			return nil, c.Fail(decode.In("env: "+name, decode.Want("a string", v)))
		}
		env[name] = text
	}
	t.subject.path, t.subject.options = path, options
	t.world.SetEnv(env)
	return nil, nil
}

// scriptFor returns the script that a file of tests is about, unless it says otherwise.
func scriptFor(file string) (string, error) {
	namesake := strings.TrimSuffix(file, TestSuffix) + ".lua"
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

// script loads the subject if need be, and makes the checks that have waited for it.
func (t *trial) script(c *std.Call) (*Script, error) {
	s := &t.subject
	if !s.begun {
		s.begun, s.err = true, errors.New("the script is still loading")
		var script *Script
		path, options := s.path, s.options
		err := c.Wait(func(ctx context.Context) (err error) {
			script, err = t.open(ctx, path, options)
			return err
		})
		s.script, s.err = script, err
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

func (t *trial) open(ctx context.Context, path string, options Options) (_ *Script, err error) {
	if path == "" {
		if path, err = scriptFor(t.file); err != nil {
			return nil, err
		}
	}
	options.Stdout, options.Stderr, options.Saw, options.Engine = &t.record, &t.record, t.record.Saw, t.engine
	return loadInto(ctx, t.host.Generation, runtime.Origin{Script: path}, options)
}

// pursue gives the intent in a call's arguments to work, which runs without the Lua lock.
func (t *trial) pursue(c *std.Call, work func(context.Context, *Script, plan.Intent) (any, error)) (result any, err error) {
	intent := intentArgs(c)
	script, err := t.script(c)
	if err == nil {
		err = c.Wait(func(ctx context.Context) (err error) {
			result, err = work(ctx, script, intent)
			return err
		})
	}
	return result, c.Fail(err)
}

func (t *trial) plan(c *std.Call) (any, error) {
	return t.pursue(c, func(ctx context.Context, script *Script, intent plan.Intent) (any, error) {
		p, err := script.Plan(ctx, intent, nil)
		if err != nil {
			return nil, err
		}
		data := p.Data()
		if data["ids"] = value.ListOf(p.Steps, func(s *plan.Step) any { return s.ID }); p.Refused {
			data["approved"], data["reason"] = false, p.Reason
		}
		return data, nil
	})
}

func (t *trial) run(c *std.Call) (any, error) {
	return t.pursue(c, func(ctx context.Context, script *Script, intent plan.Intent) (_ any, err error) {
		var outcome Outcome
		if script.HasMain() {
			outcome, err = script.Main(ctx, intent)
		} else {
			outcome.Result, err = t.engine.Run(ctx, script.Generation, intent)
		}
		if t.engine.Wait(); outcome.Result != nil {
			return outcome.Result.Data(), err
		}
		return outcome.Value, err
	})
}
