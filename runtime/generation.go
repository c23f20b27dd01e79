package runtime

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/model"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/registry"
	"github.com/nexus/nexus/runtime/secret"
	"github.com/nexus/nexus/runtime/tool"
	"github.com/nexus/nexus/runtime/value"
	"github.com/nexus/nexus/runtime/world"
)

// Generation is one version of an automation: its handlers, tools, steps, planners and settings.
// It is filled in, sealed, and not changed after that, so a run sees one version throughout.
type Generation struct {
	registry.Registry
	Bus      bus.Bus
	Settings Settings
	Commands CommandDefaults
	Models   model.Setup
	Secrets  secret.Set // Masked in the events and the results of the generation's runs.
	Origin   Origin
	PinEnv   bool // A resume is refused, and not just warned about, if a variable of [Generation.LookupEnv] has changed.

	performer perform.Performer
	program   driver.Program
	sealed    bool
}

// Origin is what a generation was made of. It is stored with each run, so that [Options.Restore]
// can make the generation again.
//
// Script is the script's absolute path, and Dir the folder that it is loaded in. Files has the text
// of every file that was read, by its absolute path, and Absent those that were looked for in vain.
// Settings is whatever else decided what was loaded. If the script is a symbolic link to another
// folder, that is TargetDir. The files of the scripts that its child steps name are among its own, and
// TargetDirs has those of them that are links. Variables and Commands are what [Generation.Seal]
// records of the environment and of the [CommandDefaults]; their types may change. Project has the Name and the
// Root folder of the named project that the script belongs to, if any.
type Origin driver.Origin

// Settings are the agent's: the table agent.planexec.
//
// MaxParallel and MaxReplans are counts; no replans turns replanning off. ApprovePlans asks about
// every plan, after its planner's own approval. StepTimeout bounds each attempt, unless its step or
// tool has a timeout, and RunTimeout the run, not counting waits for a person; both only if positive.
// Synthesis is "always", "never", or "auto": a model writes the answer if the run has used one.
type Settings planexec.Settings

// CommandDefaults are the agent's settings for the commands that do not say otherwise.
//
// Shell runs scripts, as in [tool.Command.SetScript]. KillAfter is the time from TERM to KILL when a
// command is stopped; two seconds if zero.
type CommandDefaults perform.CommandDefaults

// NewGeneration returns an empty generation with the default settings.
func NewGeneration() *Generation { return NewGenerationIn(world.Real) }

// NewGenerationIn is NewGeneration with a stand-in for the outside world.
func NewGenerationIn(w world.World) *Generation {
	g := &Generation{Settings: Settings{MaxParallel: 8, MaxReplans: 2, StepTimeout: time.Hour, Synthesis: "auto"}}
	g.Models = model.Setup{Roles: map[string]model.Config{}, ExecutionRole: "balanced"}
	g.performer = perform.Performer{Bus: &g.Bus, Registry: &g.Registry, Secrets: &g.Secrets, Models: &g.Models, World: w}
	g.performer.Commands = (*perform.CommandDefaults)(&g.Commands)
	g.Secrets.LookupEnv = w.LookupEnv
	g.program = driver.Program{Performer: &g.performer, Sources: sync.OnceValues(func() (*driver.Sources, error) {
		return driver.Pack(driver.Origin(g.Origin), &g.Secrets)
	})}
	g.program.Origin, g.program.Accept = (*driver.Origin)(&g.Origin), g.accept
	g.program.Env = &driver.Environment{Lookup: w.LookupEnv, Secrets: &g.Secrets}
	return g
}

// World returns what the generation's functions reach outside themselves.
func (g *Generation) World() world.World { return g.performer.World }

// LookupEnv reads an environment variable. One that is read before Seal, and is no secret, is
// recorded with each run by a salted hash, so that a resume can tell if it has changed.
func (g *Generation) LookupEnv(name string) (string, bool) { return g.program.Env.Read(name) }

// WorkIn sets the folder in which the generation's new runs work, as do its functions outside a run.
// Unlike the process's own folder, which is the default, it follows a link on its path that is swapped.
func (g *Generation) WorkIn(dir string) { g.performer.Dir = dir }

// DeclareOverlap says what a trigger's overlap is, for resuming its runs that were stored without that.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (g *Generation) DeclareOverlap(trigger string, overlap Overlap) {
	if overlap == OverlapQueue || overlap == OverlapSkip || overlap == OverlapLatest {
		g.program.Exclusive = append(g.program.Exclusive, trigger)
	}
}

// AddPlanner registers a planner as an answerer of plan.request.
func (g *Generation) AddPlanner(p *registry.Planner) error {
	if err := g.Registry.AddPlanner(p); err != nil {
		return err
	}
	g.Bus.Add(g.performer.Answerer(p))
	return nil
}

// Seal checks the declarations, announces the tools, and makes the generation ready for runs.
// The error is [registry.Problems].
func (g *Generation) Seal(ctx context.Context) (err error) {
	if err = g.Check(); err != nil {
		return err
	}
	if g.program.Finally, err = g.Finally(); err != nil {
		return err
	}
	g.program.Script, g.program.Settings = g.Origin.Script, planexec.Settings(g.Settings)
	g.performer.MaskKeys()
	g.Origin.Commands = perform.CommandDefaults(g.Commands)
	g.Origin.Variables = g.program.Env.Seal(driver.Origin(g.Origin), g.PinEnv)
	for _, t := range g.Tools() {
		fields := t.Data()
		fields["tool"] = t.Name
		delete(fields, "name")
		g.performer.Emit(ctx, bus.ToolRegister, fields)
	}
	g.sealed = true
	return nil
}

// accept checks an intent against the generation's inputs, and fills in their defaults.
func (g *Generation) accept(intent plan.Intent) (plan.Intent, error) {
	if !g.sealed {
		return intent, errors.New("the generation has not been sealed")
	}
	values := make(map[string]any, len(intent.Context))
	for key, v := range intent.Context {
		var err error
		if values[key], err = value.Normalize(v); err != nil {
			return intent, tool.Mark(fmt.Errorf("input %q: %w", key, err), ErrInput)
		}
		if values[key] == value.Null {
			values[key] = nil
		}
	}
	checked, err := g.Inputs.Check("input", values)
	if err != nil {
		return intent, tool.Mark(g.Secrets.Error(err), ErrInput)
	}
	intent.Context, intent.Defaulted = checked, nil
	for _, name := range g.Inputs.Names() {
		if values[name] == nil && checked[name] != nil {
			intent.Defaulted = append(intent.Defaulted, name)
		}
	}
	return intent, nil
}
