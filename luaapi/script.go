// Package luaapi loads a Lua script into a [runtime.Generation], and binds the nexus table.
package luaapi

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync"

	lua "github.com/yuin/gopher-lua"

	"github.com/nexus/nexus/luaapi/internal/convert"
	"github.com/nexus/nexus/luaapi/internal/std"
	"github.com/nexus/nexus/luaapi/internal/vm"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
)

// Options says how to load a script. Every field may be left out.
type Options struct {
	Config   string   // The configuration file, instead of the nexus.toml beside the script.
	Model    string   // As PROVIDER/NAME: one model for every role.
	Planners []string // More planner files.

	// The streams of print and the io library. Secrets are masked.
	Stdin          io.Reader
	Stdout, Stderr io.Writer

	// Engine runs what the script starts with nexus.run and nexus.start.
	Engine *runtime.Engine
	// Setup is called before the script runs, to add Go tools, planners and handlers.
	Setup func(*runtime.Generation) error
	// Check is the last part of a load, which its error fails.
	Check func(*Script) error
	// Saw is told of each file that the load reads or looks for, even if the load then fails.
	Saw func(path, text string, err error)

	overrides []*plugin   // A test's tables, which go over the configuration's.
	servers   *serverPool // Those of the script's other generations.
}

// Script is a loaded script: a sealed generation whose functions live in one Lua state.
type Script struct {
	*runtime.Generation

	engine         *runtime.Engine
	vm             *vm.VM
	lib            std.Library
	files          *files
	stdout, stderr *secret.Writer
	servers        *serverPool
	closers        []func() error // They end what plugins have started.

	triggers   []*Trigger
	main       convert.Function
	unattended map[*runtime.Run]bool // While main runs: what it has started and not waited for.

	loading *loading // Nil once the script has loaded. The Lua lock guards it.
}

// loading is the state of a script whose top level is running.
type loading struct {
	config   *config
	plugins  map[string]string // Where each was turned on, by id.
	plugin   *plugin           // The one whose file is running.
	agent    plugin
	mentions []mention
	roles    []*plugin
	problems registry.Problems

	wantedRoles []string // Those that plugins' options name.
}

// Load runs a script's top level and its plugins, and checks what they declare.
// The script must be closed once its runs have ended.
func Load(ctx context.Context, path string, options Options) (*Script, error) {
	dir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	if options.Config != "" {
		options.Config = within(dir, options.Config)
	}
	options.Planners = slices.Clone(options.Planners)
	for i, file := range options.Planners {
		options.Planners[i] = within(dir, file)
	}
	return load(ctx, runtime.Origin{Script: within(dir, path)}, options)
}

// load takes the files that origin has from there, and any others from the disk.
func load(ctx context.Context, origin runtime.Origin, options Options) (*Script, error) {
	return loadInto(ctx, runtime.NewGeneration(), origin, options)
}

func loadInto(ctx context.Context, g *runtime.Generation, origin runtime.Origin, options Options) (*Script, error) {
	s, err := newScript(ctx, g, origin, options)
	if err != nil {
		return nil, err
	}
	if err := s.prepare(ctx, origin.Script, options); err != nil {
		_ = s.Close() // The first error is the one to report.
		return nil, s.Secrets.Error(err)
	}
	return s, nil
}

// newScript returns a script in which no Lua has run yet.
func newScript(ctx context.Context, g *runtime.Generation, origin runtime.Origin, options Options) (*Script, error) {
	s := &Script{Generation: g, engine: options.Engine, servers: cmp.Or(options.servers, &serverPool{})}
	dir, err := filepath.Abs(s.Path(ctx, "."))
	if err != nil {
		return nil, err
	}
	s.files = newFiles(origin, dir, options.Saw)
	s.stdout, s.stderr = s.Secrets.Writer(cmp.Or(options.Stdout, io.Discard)), s.Secrets.Writer(cmp.Or(options.Stderr, io.Discard))
	s.vm = vm.New(vm.Options{
		Stdin: options.Stdin, Stdout: s.stdout, Stderr: s.stderr, Exec: s.exec, Path: s.Path, LookupEnv: g.World().LookupEnv,
		Dir: s.files.dir, ReadSource: s.files.read, ChunkName: s.files.name,
	})
	return s, nil
}

// Close ends the script's servers, writes the output that was held back for fear of a secret, and
// removes the temporary folder that the script had outside its runs.
func (s *Script) Close() error {
	errs := make([]error, len(s.closers))
	var closing sync.WaitGroup // Together, so that their waits do not add up.
	for i, closer := range s.closers {
		closing.Go(func() { errs[i] = closer() })
	}
	closing.Wait()
	return errors.Join(append(errs, s.stdout.Flush(), s.stderr.Flush(), s.lib.Close())...)
}

// LimitMemory sets how large the process's heap may grow before running Lua calls fail.
func LimitMemory(bytes int64) { vm.LimitMemory(bytes) }

// exec runs the commands of os.execute and io.popen.
func (s *Script) exec(ctx context.Context, script string, stdin io.Reader, stdout, stderr io.Writer) (int, error) {
	return s.Exec(ctx, &tool.Command{Argv: []string{"sh", "-c", script}, Stdin: stdin, Stdout: stdout, Stderr: stderr})
}

func (s *Script) prepare(ctx context.Context, path string, options Options) (err error) {
	state := &loading{plugins: map[string]string{}, agent: plugin{id: agentID}}
	s.loading = state
	if options.Setup != nil {
		if err := options.Setup(s.Generation); err != nil {
			return err
		}
	}
	if s.loading.config, err = s.readConfig(options.Config); err != nil {
		return err
	}
	s.loading.config.override(options.overrides)
	if err := s.vm.Do(ctx, func(L *lua.LState) error { return s.load(L, path, &options) }); err != nil {
		return err
	}
	s.Origin = s.files.seal(path, options.settings())
	s.warnOfStrays(ctx, state)
	s.warnOfUnbound(ctx)
	if err := s.Seal(ctx); err != nil || options.Check == nil {
		return err
	}
	return options.Check(s)
}

func (s *Script) load(L *lua.LState, path string, options *Options) error {
	s.bind(L)
	problems := &s.loading.problems
	err := s.runFile(L, path)
	if err == nil {
		err = s.useConfigured(L)
	}
	for _, file := range options.Planners {
		if err == nil {
			err = s.usePlannerFile(L, file)
		}
	}
	if err = withTraceback(err); err == nil {
		s.finishTriggers()
	}
	s.configureAgent()
	s.finishRoles(options.Model)
	s.loading = nil
	if len(*problems) == 0 {
		return err
	}
	if err == nil {
		err = s.Check()
	}
	problems.Add("", "", err)
	return *problems
}

func (s *Script) runFile(L *lua.LState, path string, args ...lua.LValue) error {
	source, err := s.files.read(path)
	if err != nil {
		return err
	}
	return s.runSource(L, s.files.name(path), source, args...)
}

func (s *Script) runSource(L *lua.LState, name, source string, args ...lua.LValue) error {
	chunk, err := vm.Compile(L, name, source)
	if err == nil {
		_, err = vm.Call(L, chunk, args...)
	}
	return err
}

// bind makes the nexus table.
func (s *Script) bind(L *lua.LState) {
	s.lib = std.Library{Converter: convert.New(L), VM: s.vm, Generation: s.Generation}
	nexus := L.NewTable()
	s.lib.Open(L, nexus)
	s.lib.Set(L, nexus, "nexus", map[string]std.Func{
		"tool":         s.named("tool", s.declareTool),
		"step":         s.named("step", s.declareStep),
		"finally":      s.named("finally", s.declareFinally),
		"retry_policy": s.named("retry_policy", s.declarePolicy),
		"planner":      s.named("planner", s.declarePlanner),
		"gate":         s.named("gate", s.declareGate),
		"trigger":      s.named("trigger", s.declareTrigger),
		"inputs":       s.declaring("inputs", s.declareInputs),
		"on":           s.declaring("on", s.declareObserver),
		"answer":       s.declaring("answer", s.declareAnswerer),
		"main":         s.declaring("main", s.declareMain),
		"use":          s.use,
		"options":      s.options,

		"from": from, "text": text, "veto": veto, "ask": ask, "fail": fail,
		"run": s.run, "start": s.start, "call": s.call, "emit": s.emit,
		"llm": s.llm, "quote": s.quote, "glob": glob, "declared": s.declared,
	})
	s.lib.Set(L, L.GetGlobal("os").(*lua.LTable), "os", map[string]std.Func{"exit": s.exit})
	nexus.RawSetString("dir", lua.LString(s.files.dir))
	hintAtUnknownFields(L, "nexus", nexus, vm.Raise)
	L.SetGlobal("nexus", nexus)
	L.SetField(L.GetField(L.GetGlobal("package"), "loaded"), "nexus", nexus)
}

// Plans reports whether the script has steps, or a planner that could do without them.
func (s *Script) Plans() bool {
	planners := s.Planners()
	return len(s.Steps()) > 0 || len(planners) > 1 || len(planners) == 1 && planners[0].Name != "rule"
}

// invoke calls a script's function, which fails by raising or by returning nil and a reason.
func (s *Script) invoke(L *lua.LState, fn convert.Function, args ...lua.LValue) (lua.LValue, error) {
	results, err := vm.Call(L, fn.LFunction, args...)
	switch {
	case err != nil || len(results) == 0:
		return lua.LNil, unplaced(err)
	case len(results) == 1 || lua.LVAsBool(results[0]) || results[1] == lua.LNil:
		return results[0], nil
	}
	return lua.LNil, errors.New(s.lib.Text(L, results[1]))
}
