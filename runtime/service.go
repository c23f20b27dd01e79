package runtime

import (
	"cmp"
	"context"

	"github.com/nexus/nexus/runtime/internal/driver"
)

// ServiceOptions says whose runs a service drives, and how many.
type ServiceOptions struct {
	Script    string // What it is stored under, as [Engine.Identify] says.
	MaxActive int    // How many runs are driven at once; 64 if zero. One that waits for a person is not driven.
	MaxQueued int    // How many of each trigger, or of none, may wait for their turn; 1,000 if zero.
	// Warn, unless it is nil, hears of the runs that cannot be carried on, or that a person holds up,
	// and of the beginning and the end of any [Service.Trouble].
	Warn func(error)
	// Current, unless it is nil, returns today's version of the script, or nil. That gets the event run.attention
	// for a run that cannot be resumed.
	Current func() (g *Generation, release func())
}

// Service drives a script's runs with nobody at hand. Besides what is submitted, it takes up the
// runs that were interrupted and those whose questions are overdue. Its queue outlasts the process,
// and several services may share it. It is safe for concurrent use.
type Service struct {
	service   driver.Service
	maxActive int
	maxQueued int
	notices   *notices
}

// Serve starts a service, which must be stopped. The engine needs an [Options.Restore].
func (e *Engine) Serve(options ServiceOptions) (*Service, error) {
	options.MaxActive, options.MaxQueued = cmp.Or(options.MaxActive, 64), cmp.Or(options.MaxQueued, usualMaxQueued)
	return newService(e.driver.Serve, options, newNotices(&e.active))
}

// Sibling starts the service of another script. The two share their limits, whatever the options say of
// those, and the work of looking for what is due. Stop ends all of them.
func (s *Service) Sibling(options ServiceOptions) (*Service, error) {
	options.MaxActive, options.MaxQueued = s.maxActive, s.maxQueued
	notices := newNotices(s.notices.active)
	notices.places = s.notices.places // So that Stop waits for them too.
	return newService(s.service.Sibling, options, notices)
}

func newService(start func(driver.ServiceOptions) (driver.Service, error), options ServiceOptions, notices *notices) (*Service, error) {
	if options.Warn == nil {
		options.Warn = func(error) {}
	}
	service, err := start(driver.ServiceOptions{
		Script: options.Script, MaxActive: options.MaxActive, MaxQueued: options.MaxQueued, Warn: options.Warn,
		Unresumable: func(r driver.Record) {
			if options.Current == nil {
				return
			}
			g, release := options.Current()
			defer release()
			if g != nil {
				notices.unresumable(g, r)
			}
		},
	})
	if err != nil {
		return nil, err
	}
	s := &Service{service: service, maxActive: options.MaxActive, maxQueued: options.MaxQueued, notices: notices}
	s.noteTerms()
	return s, nil
}

// Unfinished returns what the scripts are stored under that have runs with work left to do or undo,
// whether or not they are served.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (s *Service) Unfinished() ([]string, error) { return s.service.Unfinished() }

// Stop takes no more work, and returns when the engine's runs have all been left resumable, with no
// rollback. Calls that have begun may finish until grace ends, and are then interrupted.
func (s *Service) Stop(grace context.Context) {
	s.service.Stop(grace)
	s.notices.wait(grace)
}

// Trouble returns why the service takes no work for now, such as a full disk, or else nil. Submit and
// Resume then give an error that matches [ErrUnavailable], and runs keep their outcomes in memory.
// They carry on by themselves when the trouble is over.
func (s *Service) Trouble() error { return s.service.Trouble() }

// Ready returns why a run could not be recorded now, or nil. That is any Trouble, or a Temporal
// cluster that does not answer. The error matches [ErrUnavailable].
func (s *Service) Ready() error { return s.service.Ready() }

// Stats is how a script's stored runs stand. Triggers has, by name and under "" for no trigger, how many
// are Running, Waiting and Queued, the oldest's QueuedSince, and the LastSuccess. Attention counts those
// that need a person. EndedElsewhere has those that Temporal's workers have ended since the last look.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
type Stats driver.Stats

// Stats has a LastSuccess only for the triggers that it is given.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (s *Service) Stats(triggers []string) (*Stats, error) {
	stats, err := s.service.Stats(triggers)
	return (*Stats)(stats), err
}

// Resume is [Engine.Resume] within the service's limit, which never holds up a cancel or a
// rejection. It returns once the directions are on disk.
func (s *Service) Resume(ctx context.Context, name string, d Directions) error {
	return s.service.Resume(ctx, name, driver.Directions(d))
}

// ResumeWithWarnings is Resume, and also returns the warnings that the run's observers have been
// given about it, such as that of a changed variable.
func (s *Service) ResumeWithWarnings(ctx context.Context, name string, d Directions) (warnings []string, err error) {
	err = s.Resume(driver.OnWarning(ctx, func(warning string) { warnings = append(warnings, warning) }), name, d)
	return warnings, err
}
