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
		if repeat := s.Recall(f.Key.Name); repeat != nil {
			return "", repeat // Its run has been accepted, and will go on.
		}
		return "", trouble
	}
	t := &serving{byService: true, firing: f, conditional: true}
	t.queued = f.InTurn || !s.takeFreeSlot(t)
	run, err := s.local.start(ctx, p, intent, t)
	if err != nil {
		return "", err
	}
	if t.queued {
		<-run.done // Its first commit lets go of it.
	}
	if err = run.log.Confirm(); err == nil && f.InTurn {
		if ahead := s.local.journal.Asking(p.Script, f.Trigger); ahead != "" && ahead != run.id {
			s.options.Warn(fmt.Errorf("trigger %q: run %s is queued behind %s, which waits for a person", f.Trigger, run.id, ahead))
		}
	}
	return run.id, err
}

func (s *service) Recall(key string) *driver.Declined {
	return s.local.journal.Recall(s.options.Script, key)
}

func (s *service) Ahead(trigger string) string {
	return s.local.journal.Ahead(s.options.Script, trigger)
}

func (s *service) Since(series string) (time.Time, error) {
	return s.local.journal.Mark(s.options.Script, series)
}
