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
	"github.com/nexus/nexus/runtime/internal/tracing"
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

	lastPolled int64 // The latest letter that the poll has dealt with. Only that uses it.

	descendants descendants
	recent      recentRuns
	aside       setAside
	services    sync.Map // Its keys are their dispatchers.
}

// Open implements [driver.Open].
func Open(host driver.Host) driver.Driver { return &Driver{host: host} }

// Journal returns the journal, which it opens the first time.
func (l *Driver) Journal() (_ *journal.Journal, err error) {
	l.opening.Lock()
	defer l.opening.Unlock()
	if l.journal == nil {
		if l.journal, err = l.openJournal(); err == nil {
			l.notes, l.journal.OnSignal, l.journal.OnLetter = process.KeepNotes(l.journal.Dir()), l.signalled, l.writtenTo
		}
	}
	return l.journal, err
}

func (l *Driver) openJournal() (*journal.Journal, error) {
	if l.test != nil {
		return journal.OpenScratch()
	}
	return journal.Open(l.host.StateDir)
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

	child     *newChild       // Of a new run that has a parent.
	relative  *Run            // The one that starts it or takes it up, as one of its family. It is dropped at the launch.
	like      *driver.Program // It is used in the place of a restored one, if the run is made of it.
	acceptEnv bool            // It holds for its relatives too.

	woken       bool             // Time or a letter has made it due, and no directions.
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
	if adopted, call := perform.NextChild(ctx); adopted != nil {
		if caller := l.caller(ctx); caller != nil {
			return caller.startCalled(ctx, p, intent, adopted, call)
		}
	}
	return l.start(ctx, p, intent, &serving{})
}

func (l *Driver) start(ctx context.Context, p *driver.Program, intent plan.Intent, t *serving) (_ *Run, err error) {
	defer func() {
		if err != nil {
			t.release()
		}
	}()
	record := driver.Record{ID: l.test.newID(), Dir: p.Folder(ctx), Goal: value.Printable(p.Secrets.Text(intent.Goal)), Started: time.Now()}
	started := &planexec.Started{Rules: planexec.Latest, Intent: intent, Settings: p.Settings, Finally: p.Finally, Queued: t.queued, TraceParent: tracing.Parent(ctx)}
	started.PeopleOnly = perform.PeopleOnly(ctx)
	if c := t.child; c != nil {
		record.ID, record.Dir, started.Parent = c.id, c.row.Dir, c.parent
	}
	if started.Run = record.ID; record.Dir == "" {
		if record.Dir, err = os.Getwd(); err != nil {
			return nil, err
		}
	}
	if t.firing != nil {
		record.Trigger, started.StartedBy = t.firing.Trigger, t.firing.By
	}
	record.StartedBy = driver.ListedStarter(started, p.Secrets)
	if err := l.place(&record, p, t); err != nil {
		return nil, err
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
	if log.Require(t.firing); t.child != nil {
		log.SetParent(t.child.row, t.child.parent.Called, t.child.awaited)
	}
	run := newRun(log, p, t)
	return run, l.launch(ctx, run, intent, started)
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
		if d.(*dispatcher).scripts.has(script) {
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
