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
	"github.com/nexus/nexus/runtime/internal/process"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/value"
)

// Driver implements [driver.Driver].
type Driver struct {
	host driver.Host
	test *testDriver // Nil outside a test.

	opening sync.Mutex
	journal *journal.Journal // Nil until it is needed.
	notes   *process.Notes   // They are kept while the journal is open.

	mu      sync.Mutex
	polling bool // A look for messages and signals is due.
	pausing bool

	recent   recentRuns
	aside    setAside
	services sync.Map // Its keys are their dispatchers.
}

// Open implements [driver.Open].
func Open(host driver.Host) driver.Driver { return &Driver{host: host} }

// Journal returns the journal, which it opens the first time.
func (l *Driver) Journal() (_ *journal.Journal, err error) {
	l.opening.Lock()
	defer l.opening.Unlock()
	if l.journal == nil {
		if l.journal, err = journal.Open(l.host.StateDir); err == nil {
			l.notes, l.journal.OnSignal = process.KeepNotes(l.journal.Dir()), l.signalled
		}
	}
	return l.journal, err
}

// Open implements [driver.Driver].
func (l *Driver) Open() error {
	_, err := l.Journal()
	return err
}

// Close implements [driver.Driver].
func (l *Driver) Close() error {
	l.opening.Lock()
	defer l.opening.Unlock()
	if l.journal == nil {
		return nil
	}
	l.notes.Close()
	return l.journal.Close()
}

// serving is what a service adds to a run.
type serving struct {
	served    bool // A service is to take it up again if its driver dies.
	byService bool // A service of this process drives it.
	queued    bool
	yesBy     string // Who has said --yes for this turn, if anybody.
	firing    *driver.Firing
	after     []func() // Called when its drive is over.

	handover    journal.Handover // The one that has brought its directions, if it has an id.
	rested      *rested          // What it has left in memory, if that is up to date.
	unattended  bool             // It is woken, and nobody has asked for that.
	conditional bool             // The journal may decline its first commit, so nothing may come before that.
}

func (t *serving) release() {
	for _, do := range t.after {
		do()
	}
	t.after = nil
}

// Start implements [driver.Driver].
func (l *Driver) Start(ctx context.Context, p *driver.Program, intent plan.Intent) (driver.Run, error) {
	return l.start(ctx, p, intent, &serving{})
}

func (l *Driver) start(ctx context.Context, p *driver.Program, intent plan.Intent, t *serving) (_ *Run, err error) {
	defer func() {
		if err != nil {
			t.release()
		}
	}()
	record := driver.Record{ID: perform.NewID(), Script: p.Script, Dir: p.Folder(ctx), Goal: value.Printable(p.Secrets.Text(intent.Goal)), Started: time.Now()}
	if record.Dir == "" {
		if record.Dir, err = os.Getwd(); err != nil {
			return nil, err
		}
	}
	if t.firing != nil {
		record.Trigger = t.firing.Trigger
	}
	j, err := l.Journal()
	if err != nil {
		return nil, err
	}
	sources, err := p.Sources()
	if err != nil {
		return nil, err
	}
	log, err := j.Create(record, sources)
	if err != nil {
		return nil, err
	}
	log.Require(t.firing)
	run := newRun(log, p, t)
	return run, l.launch(ctx, run, intent, &planexec.Started{Run: run.id, Rules: planexec.Latest, Intent: intent, Settings: p.Settings, Finally: p.Finally, Queued: t.queued})
}

// launch gives a run its first input and drives it, or else lets go of it.
func (l *Driver) launch(ctx context.Context, run *Run, intent plan.Intent, first planexec.Fact) error {
	parent := l.live(perform.RunID(ctx))
	run.serving.byService = run.serving.byService || parent != nil && parent.serving.byService
	run.serving.served = run.serving.byService || run.log.Row().Trigger != "" || parent != nil && parent.serving.served
	if run.awaited = parent != nil && perform.Awaited(ctx); run.awaited {
		run.serving.yesBy = parent.serving.yesBy
	}
	run.rests, run.driver = l.resting(run, parent), l
	if run.held = parent != nil && !run.awaited && run.rests != never; run.held {
		go run.holdUntil(parent.done)
	}
	run.ctx = perform.WithRun(context.WithoutCancel(ctx), &perform.Run{
		ID: run.id, Goal: intent.Goal, Dir: run.log.Row().Dir, TempDir: l.tempDir(run.id), Context: (*runContext)(run), Recorder: (*runContext)(run),
		YesBy: run.serving.yesBy,
	})
	run.test = l.test.join(ctx, run)
	run.mu.Lock() // Nothing may come before the first input.
	defer run.mu.Unlock()
	if err := l.host.Active.Admit(run, parent != nil); err != nil {
		run.test.leave()
		run.log.Abandon()
		close(run.done)
		return err
	}
	l.mu.Lock()
	l.pollSoon()
	run.pausing = l.pausing && !run.awaited
	l.mu.Unlock()
	run.apply(0, first)
	go func() {
		perform.GrowStack()
		defer perform.OpenAccount(run.ctx)()
		if run.drive(); run.err == nil && !run.result.Resumable {
			_ = os.RemoveAll(l.tempDir(run.id)) // Pruning the run tries again.
		}
		run.serving.release()
		l.host.Active.Leave(run)
		close(run.done)
		run.test.leave()
		l.nudgeServices() // Its alarm may be the next, and another run may have waited for its end.
	}()
	return nil
}

// live returns the run with an id if this process drives it, or else nil.
func (l *Driver) live(id string) *Run {
	run, _ := l.host.Active.Get(id).(*Run)
	return run
}

func (l *Driver) nudgeServices() {
	for d := range l.services.Range {
		d.(*dispatcher).nudge()
	}
}

// serves reports whether a service of this process wakes a script's runs.
func (l *Driver) serves(script string) bool {
	for d := range l.services.Range {
		if d.(*dispatcher).options.Script == script {
			return true
		}
	}
	return false
}

func (l *Driver) running() (runs []*Run) {
	for _, run := range l.host.Active.All() {
		runs = append(runs, run.(*Run))
	}
	return runs
}
