// Package runtime runs automations: it plans a goal, gets approval, executes the plan, replans
// when a step fails, and rolls back when it must.
//
// A [Generation] says what can be done, and an [Engine] runs it. Package luaapi makes a generation
// of a Lua script.
package runtime

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// Engine drives runs. It is safe for concurrent use.
type Engine struct {
	mu       sync.Mutex
	live     map[string]*Run
	draining error // Why no run may start any more.
}

// NewEngine returns an engine with no runs.
func NewEngine() *Engine { return &Engine{live: map[string]*Run{}} }

// Start begins a run and returns at once. The end of ctx does not end the run.
// An intent that the generation does not take gives an error that matches [ErrInput].
func (e *Engine) Start(ctx context.Context, g *Generation, intent plan.Intent) (*Run, error) {
	intent, err := g.accept(intent)
	if err != nil {
		return nil, err
	}
	if ctx, err = perform.Nest(context.WithoutCancel(ctx)); err != nil {
		return nil, err
	}
	dir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	run := newRun(perform.NewID(), g)
	temp := filepath.Join(os.TempDir(), "nexus-"+run.ID)
	run.ctx = perform.WithRun(ctx, &perform.Run{ID: run.ID, Goal: intent.Goal, Dir: dir, TempDir: temp, Context: (*runContext)(run)})
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.draining != nil {
		return nil, e.draining
	}
	e.live[run.ID] = run
	run.post(0, &planexec.Started{Run: run.ID, Intent: intent, Settings: planexec.Settings(g.Settings), Finally: g.finally})
	go func() {
		g.performer.Emit(run.ctx, bus.Input, map[string]any{"goal": intent.Goal, "context": intent.Context})
		run.drive()
		_ = os.RemoveAll(temp)
		e.mu.Lock()
		delete(e.live, run.ID)
		e.mu.Unlock()
		close(run.done)
	}()
	return run, nil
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

// Abort cancels the run that ctx belongs to, and returns the error for the caller to end with.
// Outside a run, it returns nil.
func (e *Engine) Abort(ctx context.Context, reason string) error {
	e.mu.Lock()
	run := e.live[perform.RunID(ctx)]
	e.mu.Unlock()
	if run == nil {
		return nil
	}
	run.Cancel(reason)
	return perform.ErrAborted
}

// CancelAll cancels every run, and lets no other start.
func (e *Engine) CancelAll(reason string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.draining = errors.New("no run can start, as all have been cancelled")
	for _, run := range e.live {
		run.Cancel(reason)
	}
}

// Wait returns when no run is going on.
func (e *Engine) Wait() {
	for {
		e.mu.Lock()
		runs := slices.Collect(maps.Values(e.live))
		e.mu.Unlock()
		if runs == nil {
			return
		}
		for _, run := range runs {
			<-run.done
		}
	}
}
