package local

import (
	"context"
	"fmt"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/plan"
)

func (s *service) Submit(ctx context.Context, p *driver.Program, intent plan.Intent, f *driver.Firing) (string, error) {
	if trouble := s.local.journal.Trouble(); trouble != nil {
		if repeat := s.Queue().Recall(f.Key.Name); repeat != nil {
			return "", repeat // Its run has been accepted, and will go on.
		}
		return "", trouble
	}
	t := &serving{byService: true, firing: f, conditional: true}
	t.queued = f.InTurn || !s.takeFreeSlot(t)
	run, err := s.local.submit(ctx, p, intent, t)
	if err == nil && f.InTurn {
		if ahead := s.local.journal.Asking(s.options.Script, f.Trigger); ahead != "" && ahead != run {
			s.options.Warn(fmt.Errorf("trigger %q: run %s is queued behind %s, which waits for a person", f.Trigger, run, ahead))
		}
	}
	return run, err
}

// submit returns once a firing's run is on disk.
func (l *Driver) submit(ctx context.Context, p *driver.Program, intent plan.Intent, t *serving) (string, error) {
	run, err := l.start(ctx, p, intent, t)
	if err != nil {
		return "", err
	}
	if t.queued {
		<-run.done // Its first commit lets go of it.
	}
	return run.id, run.log.Confirm()
}

func (s *service) Since(series string) (time.Time, error) {
	return s.local.journal.Mark(s.options.Script, series)
}

func (s *service) Queue() driver.Queue { return s.local.QueueOf(s.options.Script) }
