// Package driver says what an engine needs of whatever keeps and drives its runs, and holds what
// the drivers have in common.
package driver

import (
	"context"
	"errors"
	"time"

	"github.com/nexus/nexus/runtime/internal/codec"
	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/internal/perform"
	"github.com/nexus/nexus/runtime/internal/planexec"
	"github.com/nexus/nexus/runtime/plan"
)

// The marks of errors, which package runtime explains.
var (
	ErrInput   = errors.New("invalid input")
	ErrRefused = errors.New("refused")
	ErrBusy    = errors.New("busy")
)

// Open makes a driver. It does no I/O, since many commands never need one.
type Open func(Host) Driver

// Host is what an engine gives its driver.
type Host struct {
	StateDir string
	Restore  func(ctx context.Context, origin journal.Origin, reload bool) (_ *Program, release func(), err error)
	Roster   *Roster
}

// Driver keeps and drives runs. The engine's methods of the same names say what its own do.
type Driver interface {
	Start(context.Context, *Program, plan.Intent) (Run, error)
	Resume(ctx context.Context, name string, d Directions) (Run, error)
	Serve(ServiceOptions) (Service, error)

	Find(name string) (journal.Record, error)
	List(journal.Filter) (_ []journal.Record, next string, err error)
	// Follow returns a function that feeds a machine the run's inputs since its last call, and shows
	// each to visit, with its effects.
	Follow(journal.Record, *planexec.Machine, codec.Reveal) (advance func(visit Visit) error)
	Prune(before time.Time) (removed, spared int, err error)

	Open() error
	Close() error
}

// Visit is shown an input that a machine has taken.
type Visit = func(planexec.Input, []planexec.Effect)

// Run is a run that this process drives, or attends to.
type Run interface {
	ID() string
	Program() *Program // Nil if it is loaded elsewhere.
	Wait(context.Context) (*plan.Result, error)
	Cancel(reason string)
}

// Service takes a script's runs with nobody at hand.
type Service interface {
	// Submit gives a [*journal.Declined] if the firing starts no run.
	Submit(context.Context, *Program, plan.Intent, *journal.Firing) (run string, err error)
	// Recall returns what a firing with the key would be told if it is a repeat, or else nil.
	Recall(key string) *journal.Declined
	Since(series string) (time.Time, error)
	Resume(ctx context.Context, name string, d Directions) error
	Stop(grace context.Context)
}

// ServiceOptions are those of package runtime, with the defaults filled in.
type ServiceOptions struct {
	Script               string
	MaxActive, MaxQueued int
	Warn                 func(error)
}

// Program is a sealed generation.
type Program struct {
	*perform.Performer
	Script   string
	Sources  func() (*journal.Sources, error)
	Settings planexec.Settings
	Finally  []*plan.Step
}

// Reload returns what a run that stands so takes from the program, when it goes on with that.
func (p *Program) Reload(result *plan.Result) *planexec.Reload {
	reload := &planexec.Reload{Settings: p.Settings, Finally: p.Finally, Compensations: map[string]*plan.Action{}}
	for _, s := range result.Steps {
		if action := p.Registry.Compensation(s.ID); action != nil && s.Attempts > 0 {
			reload.Compensations[s.ID] = action
		}
	}
	return reload
}
