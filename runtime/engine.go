// Package runtime runs automations: it plans a goal, gets approval, executes the plan, replans
// when a step fails, and rolls back when it must. Every run is journaled, and can be resumed.
//
// A [Generation] says what can be done, and an [Engine] runs it. Package luaapi makes a generation
// of a Lua script.
package runtime

import (
	"context"
	"errors"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/local"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/tracing"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// Options says where an engine keeps its runs, and how it takes them up again.
type Options struct {
	// StateDir holds the journal, which any number of processes may share. It is made when it is
	// first needed. If it is empty, runs are kept in memory until Close.
	StateDir string
	// Restore returns the generation for a run that is resumed: the one that origin describes or,
	// with reload, today's version of it. The engine calls release, unless that is nil, when the
	// run has done with it. Without Restore, no run can be resumed.
	Restore func(ctx context.Context, origin Origin, reload bool) (g *Generation, release func(), err error)
	// Detach has a run come to rest once it only waits. Otherwise [Run.Wait] sits through its sleeps,
	// polls and signals. A run that a step waits for never detaches, and a [Service]'s always does.
	Detach bool
	// Tracing says whether the runs are traced. They are not by default.
	Tracing Tracing
	// Driver is for package temporal alone, and its type may change. Leave it nil.
	//
	// Deprecated: It is exported only for the other packages of nexus. It keeps working.
	Driver driver.Open
}

// Engine drives runs. It is safe for concurrent use.
type Engine struct {
	driver     driver.Driver
	active     driver.ActiveRuns
	watches    watches
	retellings retellings
	tracer     tracing.Tracer
	spare      spareJournal
	served     driver.Served
}

// NewEngine returns an engine, which must be closed.
func NewEngine(options Options) *Engine {
	if options.Driver == nil {
		options.Driver = local.Open
	}
	e := &Engine{tracer: tracing.Tracer{Options: tracing.Options(options.Tracing)}, spare: spareJournal{dir: options.StateDir}}
	e.driver = options.Driver(driver.Host{
		StateDir: options.StateDir, Restore: options.restore, Active: &e.active, Restores: options.Restore != nil, Detach: options.Detach, Tracer: &e.tracer,
		Served: &e.served,
	})
	return e
}

func (o *Options) restore(ctx context.Context, origin driver.Origin, reload bool) (*driver.Program, func(), error) {
	if o.Restore == nil {
		return nil, nil, errors.New("this engine has no Restore")
	}
	ctx = perform.WithRun(ctx, &perform.Run{Dir: origin.Dir, Context: tool.MapValues(nil)})
	g, release, err := o.Restore(ctx, Origin(origin), reload)
	if err != nil {
		return nil, nil, err
	}
	if release == nil {
		release = func() {}
	}
	return &g.program, release, nil
}

// Open opens the journal, or connects, which is otherwise done when it is first needed.
func (e *Engine) Open() error { return e.driver.Open() }

// Close waits for the runs that are going on, closes the journal, and sends the last spans.
func (e *Engine) Close() error {
	e.Wait()
	defer e.tracer.Close()
	return errors.Join(e.driver.Close(), e.spare.close())
}

// Run is a run that is going on.
type Run struct {
	ID  string
	run driver.Run
}

func newRun(run driver.Run, err error) (*Run, error) {
	if run == nil || err != nil {
		return nil, err
	}
	return &Run{run.ID(), run}, nil
}

// Wait returns the result once the run has ended, or can only wait for a person. The error is the
// journal's, if that could not be written; the run is then interrupted.
// The end of ctx ends the wait, and not the run.
func (r *Run) Wait(ctx context.Context) (*plan.Result, error) { return r.run.Wait(ctx) }

// Cancel asks the run to stop its steps and roll back. It does not wait.
func (r *Run) Cancel(reason string) { r.CancelBy("", reason) }

// CancelBy is Cancel, and records who has asked.
func (r *Run) CancelBy(by, reason string) { r.run.Cancel(by, reason) }

// Start begins a run and returns at once. The end of ctx does not end the run.
// An intent that the generation does not take gives an error that matches [ErrInput].
func (e *Engine) Start(ctx context.Context, g *Generation, intent plan.Intent) (*Run, error) {
	if err := perform.RefuseRunInPreview(ctx); err != nil {
		return nil, err
	}
	intent, err := g.accept(intent)
	if err != nil {
		return nil, err
	}
	if ctx, err = perform.Nest(ctx); err != nil {
		return nil, err
	}
	return newRun(e.driver.Start(ctx, &g.program, intent))
}

// Run starts a run and waits for it. The end of ctx cancels it, and Run then waits for the rollback.
func (e *Engine) Run(ctx context.Context, g *Generation, intent plan.Intent) (*plan.Result, error) {
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	ctx, release := perform.Await(ctx)
	defer release()
	run, err := e.Start(ctx, g, intent)
	if err != nil {
		return nil, err
	}
	defer context.AfterFunc(ctx, func() { run.Cancel("") })()
	return run.Wait(context.WithoutCancel(ctx))
}

// Directions is what a person has decided about a run. Its zero value only carries the run on.
//
// Approve or Reject answers a question, which Request names if there are several. An ask takes the
// values in Reply, or Reject; wrong ones give an error that also matches [ErrInput]. Retry and Skip
// name steps that were interrupted, or failed. Cancel rolls the run back, and Rollback
// one that has completed. Reload goes on with
// today's files, in place of those that the run has stored. AcceptEnv goes on with today's
// variables, even if [Generation.PinEnv] is set. Reason and By are recorded.
// Person says that the caller has made sure of By, which a question with [plan.Deciders] needs.
// YesBy is for the nexus command, which names in it whoever has said --yes to a server's run.
// So is PeopleOnly, with which a Cancel keeps the run's later questions from its script's handlers.
type Directions driver.Directions

// Resume carries on the named run as directed, and returns at once. If a live process owns the run,
// that one takes the directions instead, and the returned run is nil.
// Directions that do not fit change nothing, and give an error that matches [ErrRefused].
func (e *Engine) Resume(ctx context.Context, name string, d Directions) (*Run, error) {
	return newRun(e.driver.Resume(ctx, name, driver.Directions(d)))
}

// HandOver gives directions to the process that should carry the named run on, and drives nothing.
// If that is the run's live owner, there is no result. If it is a live [Service] that has started the
// run or taken it up, HandOver shows the run's recorded events to b, asks b the questions that the
// service leaves open, and returns the result. The end of ctx then ends only the wait.
// If there is no such process, taken is false, and the caller may [Engine.Resume] the run.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (e *Engine) HandOver(ctx context.Context, name string, d Directions, b *bus.Bus) (_ *plan.Result, taken bool, err error) {
	if shared, ok := e.driver.(driver.Shared); ok {
		return shared.HandOver(ctx, name, driver.Directions(d), b)
	}
	return nil, false, nil
}

// Running returns the runs that the engine is driving.
func (e *Engine) Running() (runs []*Run) {
	for _, run := range e.active.All() {
		runs = append(runs, &Run{run.ID(), run})
	}
	return runs
}

// CancelAll cancels every run, and lets no other start.
func (e *Engine) CancelAll(reason string) { e.CancelAllBy("", reason) }

// CancelAllBy is CancelAll, and records who has asked.
func (e *Engine) CancelAllBy(by, reason string) {
	e.active.Refuse(errors.New("no run can start, as all have been cancelled"), true)
	for _, run := range e.active.All() {
		if child, ok := run.(driver.Dependent); !ok || !child.FollowsParent() {
			run.Cancel(by, reason)
		}
	}
}

// Wait returns when no run is going on.
func (e *Engine) Wait() { e.active.Wait() }

// WaitFor returns when none of a generation's runs is going on, or in a retry's delay.
func (e *Engine) WaitFor(g *Generation) {
	e.active.WaitForProgram(&g.program)
}
