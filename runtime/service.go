package runtime

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nexus/nexus/runtime/internal/journal"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// ServiceOptions says whose runs a service drives, and how many.
type ServiceOptions struct {
	Script    string      // Its absolute path, as in [Origin].
	MaxActive int         // How many runs are driven at once; 64 if zero. One that waits for a person is not driven.
	MaxQueued int         // How many may wait for their turn; 1,000 if zero.
	Warn      func(error) // Hears of the runs that cannot be carried on. It may be nil.
}

// Service drives a script's runs with nobody at hand. Besides what is submitted, it takes up the
// runs that were interrupted and those whose questions are overdue. Its queue is in the journal, so
// it outlasts the process, and several services may share it. It is safe for concurrent use.
type Service struct {
	dispatcher
	stop    context.CancelFunc
	stopped chan struct{}
}

// Serve starts a service, which must be stopped. The engine needs an [Options.Restore].
func (e *Engine) Serve(options ServiceOptions) (*Service, error) {
	j, err := e.open()
	if err == nil {
		err = j.WakeInterrupted(options.Script)
	}
	if err != nil {
		return nil, err
	}
	options.MaxActive, options.MaxQueued = cmp.Or(options.MaxActive, 64), cmp.Or(options.MaxQueued, 1000)
	ctx, stop := context.WithCancel(context.Background())
	s := &Service{stop: stop, stopped: make(chan struct{})}
	s.engine, s.options, s.seats, s.wake = e, options, make(chan struct{}, options.MaxActive), make(chan struct{}, 1)
	go func() {
		defer close(s.stopped)
		s.dispatch(ctx)
	}()
	return s, nil
}

// Stop takes no more work, and returns when the engine's runs have all been left resumable, with no
// rollback. Calls that have begun may finish until grace ends, and are then interrupted.
func (s *Service) Stop(grace context.Context) {
	s.stop()
	s.engine.pause(grace)
	<-s.stopped
}

// Submit records a firing and its run in one commit, and returns once that is on disk. The run
// starts when it is its turn. The error matches [ErrInput] as for [Engine.Start], [ErrBusy] if the
// queue is full, and [ErrRefused] if a repeat's digest is not the first's.
func (s *Service) Submit(ctx context.Context, g *Generation, intent plan.Intent, f Firing) (Receipt, error) {
	t := &terms{served: true, firing: &journal.Firing{
		Trigger: f.Trigger, InTurn: f.Overlap == OverlapQueue, Alone: f.Overlap == OverlapSkip,
		Key: f.Key, Digest: f.Digest, TTL: f.TTL, Series: f.Series, Time: f.Time, MaxQueued: s.options.MaxQueued,
	}}
	t.queued = t.firing.InTurn || !s.seatNow(t)
	t.after = append(t.after, s.nudge)
	run, err := s.engine.start(ctx, g, intent, t)
	if err != nil {
		return Receipt{}, err
	}
	if t.queued {
		<-run.done // Its first commit lets go of it.
	}
	err = run.log.Sync()
	d, declined := errors.AsType[*journal.Declined](err)
	switch {
	case !declined:
		return Receipt{Run: run.ID}, err
	case d.Full:
		return Receipt{}, tool.Mark(fmt.Errorf("the queue is full, at its limit of %d runs", s.options.MaxQueued), ErrBusy)
	case d.Repeat && d.Digest != f.Digest:
		return Receipt{}, tool.Mark(fmt.Errorf("the key has been used for another request, which started run %s", d.Run), ErrRefused)
	}
	return Receipt{Run: d.Run, Repeat: d.Repeat, Skipped: d.Skipped}, nil
}

// Since returns the latest [Firing.Time] of a series. For a new series, that is now from now on.
func (s *Service) Since(_ context.Context, series string) (time.Time, error) {
	return s.engine.journal.Mark(s.options.Script, series)
}

// Resume is [Engine.Resume] within the service's limit, which never holds up a cancel or a
// rejection. It returns once the directions are on disk.
func (s *Service) Resume(ctx context.Context, name string, d Directions) error {
	record, err := s.engine.journal.Find(name)
	if err != nil {
		return err
	}
	t := &terms{served: true}
	if record.Resumable && !record.Live && !d.Cancel && !d.Reject {
		// Seats go in the order of asking, so a short wait keeps the queue from taking them all.
		patience, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		if !s.seat(patience, t) {
			return tool.Mark(fmt.Errorf("the limit of %d active runs has been reached", s.options.MaxActive), ErrBusy)
		}
	}
	t.after = append(t.after, s.nudge)
	run, err := s.engine.resume(context.WithoutCancel(ctx), record.ID, d, t)
	if run == nil {
		return err
	}
	return run.log.Sync()
}
