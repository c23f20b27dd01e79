// Package driver says what an engine needs of whatever keeps and drives its runs, and holds what
// the drivers have in common.
package driver

import (
	"context"
	"errors"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/plan"
)

// The marks of errors, which package runtime explains.
var (
	ErrInput   = errors.New("invalid input")
	ErrRefused = errors.New("refused")
	ErrBusy    = errors.New("busy")
	ErrNoRun   = errors.New("no such run")
	ErrCursor  = errors.New("no list has given this cursor")

	ErrUnavailable = errors.New("unavailable")
)

// Open makes a driver. It does no I/O, since many commands never need one.
type Open func(Host) Driver

// Host is what an engine gives its driver.
type Host struct {
	StateDir string
	Restore  func(ctx context.Context, origin Origin, reload bool) (_ *Program, release func(), err error)
	Active   *ActiveRuns
	Restores bool // Restore can succeed.
	Detach   bool
}

// Driver keeps and drives runs. The engine's methods of the same names say what its own do.
type Driver interface {
	Start(context.Context, *Program, plan.Intent) (Run, error)
	Resume(ctx context.Context, name string, d Directions) (Run, error)
	Serve(ServiceOptions) (Service, error)

	Find(name string) (Record, error)
	List(Filter) (_ []Record, next string, err error)
	// Origin returns what the run's latest generation was made of, with secrets masked.
	Origin(Record) (Origin, error)
	// Follow returns a function that gives a player the run's inputs since its last call.
	Follow(Record, *replay.Player) (advance func(replay.Visit) error)
	// Watch calls changed soon after a run has got more inputs, and perhaps at other times, until stop.
	Watch(_ Record, changed func()) (stop func())
	Prune(before time.Time) (removed, spared int, err error)

	Signals
	Stores

	Open() error
	Close() error
}

// Shared is a driver whose runs any process can drive, so that it matters which one does.
type Shared interface {
	HandOver(ctx context.Context, name string, d Directions, b *bus.Bus) (_ *plan.Result, taken bool, err error)
	// Pending returns the decisions that have been handed over for a run, and wait to be applied.
	Pending(id string) ([]plan.PendingDecision, error)
	// MarkDelivered marks those of a run's waits whose signal has come, and has not been taken yet.
	MarkDelivered(id string, waits []plan.Wait) error
}

// Run is a run that this process drives, or attends to.
type Run interface {
	ID() string
	Program() *Program // Nil if it is loaded elsewhere.
	Wait(context.Context) (*plan.Result, error)
	Cancel(reason string)
}

// Service takes a script's runs with nobody at hand.
type Service interface {
	// Submit gives a [*Declined] if the firing starts no run.
	Submit(context.Context, *Program, plan.Intent, *Firing) (run string, err error)
	// Recall returns what a firing with the key would be told if it is a repeat, or else nil.
	Recall(key string) *Declined
	Since(series string) (time.Time, error)
	Resume(ctx context.Context, name string, d Directions) error
	Trouble() error
	Stop(grace context.Context)
}

// ServiceOptions says whose runs a service drives, and how many.
type ServiceOptions struct {
	Script    string      // Its absolute path, as in [Origin].
	MaxActive int         // How many runs are driven at once. One that only waits is not driven.
	MaxQueued int         // How many of each trigger, or of none, may wait for their turn.
	Warn      func(error) // Hears of the runs that cannot be carried on, or that a person holds up.
}

// Program is a sealed generation.
type Program struct {
	*perform.Performer
	Script   string
	Sources  func() (*Sources, error)
	Settings planexec.Settings
	Finally  []*plan.Step
	Env      *Environment

	Exclusive []string // The triggers whose runs may not overlap.
}

// Reload returns what a run takes from the program when it goes on with that, given its result so far.
func (p *Program) Reload(result *plan.Result) *planexec.Reload {
	reload := &planexec.Reload{Settings: p.Settings, Finally: p.Finally, Compensations: map[string]*plan.Action{}}
	for _, s := range result.Steps {
		if action := p.Registry.Compensation(s.ID); action != nil && s.Attempts > 0 {
			reload.Compensations[s.ID] = action
		}
	}
	return reload
}
