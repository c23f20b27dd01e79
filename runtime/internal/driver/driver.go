// Package driver says what an engine needs of whatever keeps and drives its runs, and holds what
// the drivers have in common.
package driver

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/nexus/nexus/runtime/bus"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/internal/replay"
	"github.com/nexus/nexus/runtime/internal/tracing"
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
	ErrForbidden   = errors.New("forbidden")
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
	Tracer   *tracing.Tracer
	Served   *Served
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
	// Logs gives an error that matches [ErrCursor] for an After that no page has given.
	Logs(Record, plan.LogQuery) (plan.LogPage, error)
	Prune(context.Context, PruneOptions) (removed, spared int, err error)
	Backup(ctx context.Context, path string) (runs int, err error)

	Signals
	Stores
	Locks
	Names
	Queues

	Open() error
	Close() error
}

// Shared is a driver whose runs any process can drive, so that it matters which one does.
type Shared interface {
	HandOver(ctx context.Context, name string, d Directions, b *bus.Bus) (_ *plan.Result, taken bool, err error)
	// AddPending adds to a masked result what its run has been given, and has not taken yet: the decisions
	// that have been handed over, and a mark on each wait whose signal has come.
	AddPending(*plan.Result) error
}

// Run is a run that this process drives, or attends to.
type Run interface {
	ID() string
	Program() *Program // Nil if it is loaded elsewhere.
	Wait(context.Context) (*plan.Result, error)
	Cancel(by, reason string)
}

// Dependent is a [Run] that may be a child.
type Dependent interface {
	// FollowsParent reports whether a run that is going on in this process passes its own cancel on to it.
	FollowsParent() bool
}

// Service takes a script's runs with nobody at hand.
type Service interface {
	Firings
	Resume(ctx context.Context, name string, d Directions) error
	Trouble() error
	Ready() error
	Stats(triggers []string) (*Stats, error)
	Sibling(ServiceOptions) (Service, error)
	Unfinished() (scripts []string, err error)
	Stop(grace context.Context)
}

// ServiceOptions says whose runs a service drives, and how many.
type ServiceOptions struct {
	Script    string      // What it is stored under.
	MaxActive int         // How many runs are driven at once. One that only waits is not driven.
	MaxQueued int         // How many of each trigger, or of none, may wait for their turn.
	Warn      func(error) // Hears of the runs that cannot be carried on, or that a person holds up.

	Unresumable func(Record) // Hears once of each run that the service has marked so.
}

// PruneOptions says which runs are removed.
type PruneOptions struct {
	Before time.Time // They have ended before it.
	Failed bool      // Failed ones go too, unless they have work left to undo.
	Script string    // Unless it is empty, only its runs and their descendants go.

	Scripts *[]string // Unless it is nil, it stands in the place of Script, as in [Filter].
}

// Program is a sealed generation.
type Program struct {
	*perform.Performer
	Script   string
	Sources  func() (*Sources, error)
	Settings planexec.Settings
	Finally  []*plan.Step
	Env      *Environment
	Origin   *Origin
	Accept   func(plan.Intent) (plan.Intent, error) // It checks the inputs, and fills in their defaults.

	Exclusive []string // The triggers whose runs may not overlap.

	identity atomic.Pointer[string]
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
