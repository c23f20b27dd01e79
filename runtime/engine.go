// Package runtime runs automations: it plans a goal, gets approval, executes the plan, replans
// when a step fails, and rolls back when it must. Every run is journaled, and can be resumed.
//
// A [Generation] says what can be done, and an [Engine] runs it. Package luaapi makes a generation
// of a Lua script.
package runtime

import (
	"context"
	"errors"
	"maps"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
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
}

// Engine drives runs. It is safe for concurrent use.
type Engine struct {
	options Options

	opening sync.Mutex
	journal *journal.Journal // Nil until it is needed.

	mu       sync.Mutex
	live     map[string]*Run
	polling  bool  // A look at the signals is due.
	draining error // Why no run may start any more.
	pausing  bool  // Only a run's own functions may start another.
}

// NewEngine returns an engine, which must be closed.
func NewEngine(options Options) *Engine { return &Engine{options: options, live: map[string]*Run{}} }

func (e *Engine) open() (_ *journal.Journal, err error) {
	e.opening.Lock()
	defer e.opening.Unlock()
	if e.journal == nil {
		e.journal, err = journal.Open(e.options.StateDir)
	}
	return e.journal, err
}

// Close waits for the runs that are going on, and closes the journal.
func (e *Engine) Close() error {
	e.Wait()
	e.opening.Lock()
	defer e.opening.Unlock()
	if e.journal == nil {
		return nil
	}
	return e.journal.Close()
}

// Start begins a run and returns at once. The end of ctx does not end the run.
// An intent that the generation does not take gives an error that matches [ErrInput].
func (e *Engine) Start(ctx context.Context, g *Generation, intent plan.Intent) (*Run, error) {
	return e.start(ctx, g, intent, &terms{})
}

// terms are what a [Service] adds to a run.
type terms struct {
	served bool // A service is to take it up again if its driver dies.
	queued bool
	firing *journal.Firing
	after  []func() // Called when its drive is over.
}

func (t *terms) settle() {
	for _, release := range t.after {
		release()
	}
}

func (e *Engine) start(ctx context.Context, g *Generation, intent plan.Intent, t *terms) (_ *Run, err error) {
	defer func() {
		if err != nil {
			t.settle()
		}
	}()
	intent, err = g.accept(intent)
	if err != nil {
		return nil, err
	}
	if ctx, err = perform.Nest(ctx); err != nil {
		return nil, err
	}
	dir := perform.Dir(ctx)
	if dir == "" {
		if dir, err = os.Getwd(); err != nil {
			return nil, err
		}
	}
	j, err := e.open()
	if err != nil {
		return nil, err
	}
	sources, err := g.sources()
	if err != nil {
		return nil, err
	}
	goal := value.Printable(g.Secrets.Text(intent.Goal))
	record := journal.Record{ID: perform.NewID(), Script: g.Origin.Script, Dir: dir, Goal: goal, Started: time.Now()}
	if t.firing != nil {
		record.Trigger = t.firing.Trigger
	}
	log, err := j.Create(record, sources, &g.Secrets)
	if err != nil {
		return nil, err
	}
	log.Require(t.firing)
	run := newRun(log, g, t)
	return run, e.launch(ctx, run, intent, &planexec.Started{Run: run.ID, Intent: intent, Settings: planexec.Settings(g.Settings), Finally: g.finally, Queued: t.queued})
}

// launch gives a run its first input and drives it, or else lets go of it.
func (e *Engine) launch(ctx context.Context, run *Run, intent plan.Intent, first planexec.Fact) error {
	run.nested = perform.RunID(ctx) != ""
	run.ctx = perform.WithRun(context.WithoutCancel(ctx), &perform.Run{
		ID: run.ID, Goal: intent.Goal, Dir: run.log.Record().Dir, TempDir: e.tempDir(run.ID), Context: (*runContext)(run), Ledger: (*runContext)(run),
	})
	run.mu.Lock() // Nothing may come before the first input.
	defer run.mu.Unlock()
	if err := e.admit(run); err != nil {
		run.log.Abandon()
		return err
	}
	run.apply(0, first)
	go func() {
		if run.drive(); run.err == nil && !run.result.Resumable {
			_ = os.RemoveAll(e.tempDir(run.ID)) // Pruning the run tries again.
		}
		run.terms.settle()
		e.mu.Lock()
		if e.live[run.ID] == run { // It may have been taken up again already.
			delete(e.live, run.ID)
		}
		e.mu.Unlock()
		close(run.done)
	}()
	return nil
}

func (e *Engine) admit(run *Run) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.pausing && !run.nested {
		return errPausing
	}
	if e.draining == nil {
		e.live[run.ID] = run
		e.pollSoon()
	}
	return e.draining
}

// Run starts a run and waits for it. The end of ctx cancels it, and Run then waits for the rollback.
func (e *Engine) Run(ctx context.Context, g *Generation, intent plan.Intent) (*plan.Result, error) {
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	defer perform.Hold(ctx)()
	run, err := e.Start(ctx, g, intent)
	if err != nil {
		return nil, err
	}
	defer context.AfterFunc(ctx, func() { run.Cancel("") })()
	return run.Wait(context.WithoutCancel(ctx))
}

func (e *Engine) liveRun(id string) *Run {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.live[id]
}

// Running returns the runs that the engine is driving.
func (e *Engine) Running() []*Run {
	e.mu.Lock()
	defer e.mu.Unlock()
	return slices.Collect(maps.Values(e.live))
}

// Abort cancels the run that ctx belongs to, and returns the error for the caller to end with.
// Outside a run, it returns nil.
func (e *Engine) Abort(ctx context.Context, reason string) error {
	run := e.liveRun(perform.RunID(ctx))
	if run == nil {
		return nil
	}
	run.Cancel(reason)
	return perform.ErrAborted
}

// CancelAll cancels every run, and lets no other start.
func (e *Engine) CancelAll(reason string) {
	e.mu.Lock()
	e.draining = errors.New("no run can start, as all have been cancelled")
	e.mu.Unlock()
	for _, run := range e.Running() {
		run.Cancel(reason)
	}
}

// Wait returns when no run is going on.
func (e *Engine) Wait() {
	for runs := e.Running(); runs != nil; runs = e.Running() {
		for _, run := range runs {
			<-run.done
		}
	}
}
