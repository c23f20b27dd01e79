// Package local drives runs in this process, and keeps them in a journal on this machine.
package local

import (
	"context"
	"os"
	"sync"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// Driver implements [driver.Driver].
type Driver struct {
	host driver.Host

	opening sync.Mutex
	journal *journal.Journal // Nil until it is needed.

	mu      sync.Mutex
	polling bool // A look at the signals is due.
	pausing bool
}

// Open implements [driver.Open].
func Open(host driver.Host) driver.Driver { return &Driver{host: host} }

// Journal returns the journal, which it opens the first time.
func (e *Driver) Journal() (_ *journal.Journal, err error) {
	e.opening.Lock()
	defer e.opening.Unlock()
	if e.journal == nil {
		e.journal, err = journal.Open(e.host.StateDir)
	}
	return e.journal, err
}

// Open implements [driver.Driver].
func (e *Driver) Open() error {
	_, err := e.Journal()
	return err
}

// Close implements [driver.Driver].
func (e *Driver) Close() error {
	e.opening.Lock()
	defer e.opening.Unlock()
	if e.journal == nil {
		return nil
	}
	return e.journal.Close()
}

// terms are what a service adds to a run.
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

// Start implements [driver.Driver].
func (e *Driver) Start(ctx context.Context, g *driver.Program, intent plan.Intent) (driver.Run, error) {
	return e.start(ctx, g, intent, &terms{})
}

func (e *Driver) start(ctx context.Context, g *driver.Program, intent plan.Intent, t *terms) (_ *Run, err error) {
	defer func() {
		if err != nil {
			t.settle()
		}
	}()
	record := journal.Record{ID: perform.NewID(), Script: g.Script, Dir: perform.Dir(ctx), Goal: value.Printable(g.Secrets.Text(intent.Goal)), Started: time.Now()}
	if record.Dir == "" {
		if record.Dir, err = os.Getwd(); err != nil {
			return nil, err
		}
	}
	if t.firing != nil {
		record.Trigger = t.firing.Trigger
	}
	j, err := e.Journal()
	if err != nil {
		return nil, err
	}
	sources, err := g.Sources()
	if err != nil {
		return nil, err
	}
	log, err := j.Create(record, sources)
	if err != nil {
		return nil, err
	}
	log.Require(t.firing)
	run := newRun(log, g, t)
	return run, e.launch(ctx, run, intent, &planexec.Started{Run: run.id, Intent: intent, Settings: g.Settings, Finally: g.Finally, Queued: t.queued})
}

// launch gives a run its first input and drives it, or else lets go of it.
func (e *Driver) launch(ctx context.Context, run *Run, intent plan.Intent, first planexec.Fact) error {
	parent := e.live(perform.RunID(ctx))
	run.terms.served = run.terms.served || run.log.Record().Trigger != "" || parent != nil && parent.terms.served
	run.awaited = parent != nil && perform.Awaited(ctx)
	run.ctx = perform.WithRun(context.WithoutCancel(ctx), &perform.Run{
		ID: run.id, Goal: intent.Goal, Dir: run.log.Record().Dir, TempDir: e.tempDir(run.id), Context: (*runContext)(run), Ledger: (*runContext)(run),
	})
	run.mu.Lock() // Nothing may come before the first input.
	defer run.mu.Unlock()
	if err := e.host.Roster.Admit(run, parent != nil); err != nil {
		run.log.Abandon()
		return err
	}
	e.mu.Lock()
	e.pollSoon()
	run.pausing = e.pausing && !run.awaited
	e.mu.Unlock()
	run.apply(0, first)
	go func() {
		perform.GrowStack()
		if run.drive(); run.err == nil && !run.result.Resumable {
			_ = os.RemoveAll(e.tempDir(run.id)) // Pruning the run tries again.
		}
		run.terms.settle()
		e.host.Roster.Leave(run)
		close(run.done)
	}()
	return nil
}

// live returns the run with an id if this process drives it, or else nil.
func (e *Driver) live(id string) *Run {
	run, _ := e.host.Roster.Get(id).(*Run)
	return run
}

func (e *Driver) running() (runs []*Run) {
	for _, run := range e.host.Roster.All() {
		runs = append(runs, run.(*Run))
	}
	return runs
}
