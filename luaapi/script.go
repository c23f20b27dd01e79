// Package luaapi loads a Lua script into a [runtime.Generation], and binds the nexus table.
//
// It is the public front of the packages under internal, which do the work.
package luaapi

import (
	"cmp"
	"context"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/nexus/nexus/luaapi/internal/mcp"
	"github.com/nexus/nexus/luaapi/internal/script"
	"github.com/nexus/nexus/luaapi/internal/source"
	"github.com/nexus/nexus/luaapi/internal/types"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/memory"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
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
	// It also keeps the script's stores.
	Engine *runtime.Engine
	// StoresOf is for a script with no Engine, which reads this one's stores and keeps its own writes in memory.
	StoresOf *runtime.Engine
	// Setup is called before the script runs, to add Go tools, planners and handlers.
	// It is also called for each script that a child step names.
	Setup func(*runtime.Generation) error
	// Check is the last part of a load, which its error fails.
	Check func(*Script) error
	// Saw is told of each file that the load reads or looks for, even if the load then fails.
	Saw func(path, text string, err error)
	// Found is told of each mistake and each warning in the script and its children's, [Script.Hazards] included.
	// The file is an absolute path unless it is built in, and the line is zero if it is not known.
	Found func(file string, line int, message string, warning bool)
	// AlsoWatch has the absolute paths of more files whose saves [Watch] loads the script again for.
	AlsoWatch []string

	servers *mcp.Pool // Those of the script's other generations.
	again   bool      // It is loaded for a run that has begun.
	dir     string    // The working folder as it was named at first. If it is empty, the process is asked.
}

// Script is a loaded script: a sealed generation whose functions live in one Lua state.
type Script struct {
	*runtime.Generation

	loaded   *script.Script
	triggers []*Trigger
}

// Load runs a script's top level and its plugins, and checks what they declare.
// The script must be closed once its runs have ended.
func Load(ctx context.Context, path string, options Options) (_ *Script, err error) {
	dir := options.dir
	if dir == "" {
		if dir, err = os.Getwd(); err != nil {
			return nil, err
		}
	}
	if options.Config != "" {
		options.Config = source.Within(dir, options.Config)
	}
	options.Planners = slices.Clone(options.Planners)
	for i, file := range options.Planners {
		options.Planners[i] = source.Within(dir, file)
	}
	return load(ctx, runtime.Origin{Script: source.Within(dir, path)}, options)
}

// load takes the files that origin has from there, and any others from the disk.
func load(ctx context.Context, origin runtime.Origin, options Options) (*Script, error) {
	g, stores, err := options.newGeneration()
	if err != nil {
		return nil, err
	}
	origin.Settings = options.settings()
	loaded, err := script.Load(ctx, g, origin, script.Options{
		Config: options.Config, Model: options.Model, Planners: options.Planners,
		Stdin: options.Stdin, Stdout: options.Stdout, Stderr: options.Stderr,
		Engine: options.Engine, Servers: cmp.Or(options.servers, &mcp.Pool{}), Saw: options.Saw, Found: options.Found,
		Stores: stores, Again: options.again, NewGeneration: options.newGeneration,
		Exit: func(code int) error { return Exit(code) },
	})
	if err != nil {
		return nil, err
	}
	s := &Script{Generation: g, loaded: loaded, triggers: triggersOf(loaded)}
	for _, t := range s.triggers {
		g.DeclareOverlap(t.Name, t.Overlap)
	}
	if options.Check != nil {
		if err := options.Check(s); err != nil {
			_ = s.Close() // The first error is the one to report.
			return nil, g.Secrets.Error(err)
		}
	}
	return s, nil
}

func (o *Options) newGeneration() (*runtime.Generation, *runtime.Stores, error) {
	g := runtime.NewGeneration()
	g.WorkIn(o.dir)
	if o.Setup != nil {
		if err := o.Setup(g); err != nil {
			return nil, nil, g.Secrets.Error(err)
		}
	}
	if o.Engine == nil {
		return g, o.StoresOf.Stores(g).Draft(), nil
	}
	return g, o.Engine.Stores(g), nil
}

// Close ends the script's servers, writes the output that was held back for fear of a secret, and
// removes the temporary folder that the script had outside its runs.
func (s *Script) Close() error { return s.loaded.Close() }

// Plans reports whether the script has steps, or a planner that could do without them.
func (s *Script) Plans() bool {
	return len(s.Steps()) > 0 || slices.ContainsFunc(s.Planners(), func(p *registry.Planner) bool { return !p.OnlySteps })
}

// Outcome is what came of a script's nexus.main.
type Outcome struct {
	Result     *plan.Result   // What it returned, if that was a run's result.
	Value      any            // What it returned otherwise.
	Unattended []*plan.Result // Of the runs that it started, and neither waited for nor cancelled.
}

// HasMain reports whether the script has a nexus.main.
func (s *Script) HasMain() bool { return s.loaded.HasMain() }

// Main calls the script's nexus.main, and waits for the runs that it leaves in the background.
func (s *Script) Main(ctx context.Context, intent plan.Intent) (Outcome, error) {
	outcome, err := s.loaded.Main(ctx, intent)
	return Outcome(outcome), err
}

// Exit is the error of a top level or a nexus.main that called os.exit with this code.
type Exit int

func (e Exit) Error() string { return script.Exit(e).Error() }

// LimitMemory sets how large the process's heap may grow before running Lua calls fail.
// The outputs that runs keep are counted apart, and held to the same limit.
func LimitMemory(bytes int64) { memory.SetLimit(bytes) }

// Types returns the LuaCATS definitions of the nexus table, for editors.
func Types() fs.FS { return types.Files }

// Hazards returns the warnings that nexus check gives besides those of every load. They are about
// what loads, but could fail later or hide a failure. Each starts with FILE:LINE.
// They cover the scripts that its child steps name.
func (s *Script) Hazards() (warnings []string) {
	for _, hazard := range s.loaded.Hazards(context.Background()) {
		warnings = append(warnings, hazard.String())
	}
	return warnings
}
