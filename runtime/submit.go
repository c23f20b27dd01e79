package runtime

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// Submit records a firing and its run in one commit, and returns once that is on disk. The run
// starts when it is its turn. The error matches [ErrInput] as for [Engine.Start], [ErrBusy] if the
// queue is full, and [ErrRefused] if a repeat's digest is not the first's. A trigger's firing that is neither
// taken nor a repeat is published to the generation as trigger.skipped.
func (s *Service) Submit(ctx context.Context, g *Generation, intent plan.Intent, f Firing) (Receipt, error) {
	var run string
	intent, err := g.accept(intent)
	if err == nil {
		run, err = s.service.Submit(ctx, &g.program, intent, &driver.Firing{
			Trigger: f.Trigger, InTurn: f.Overlap == OverlapQueue, Alone: f.Overlap == OverlapSkip, MaxQueued: s.maxQueued, By: f.By,
			Key: driver.Key{Name: f.Key, Digest: f.Digest, TTL: f.TTL}, Mark: driver.Mark{Series: f.Series, Time: f.Time},
		})
	} else if repeat := s.service.Recall(f.Key); repeat != nil {
		err = repeat // An earlier generation has taken it.
	}
	d, declined := errors.AsType[*driver.Declined](err)
	switch {
	case errors.Is(err, ErrInput):
		s.notices.skipped(g, f, "input", "", err.Error())
		return Receipt{}, err
	case !declined:
		return Receipt{Run: run}, err
	case d.Full:
		err = fmt.Errorf("the queue is at its limit of %d", s.maxQueued)
		s.notices.skipped(g, f, "full", s.service.Ahead(f.Trigger), err.Error())
		return Receipt{}, tool.Mark(err, ErrBusy)
	case d.Skipped:
		s.notices.skipped(g, f, "overlap", d.Run, fmt.Sprintf("run %s has not ended", d.Run))
	case d.Repeat && d.Digest != f.Digest:
		return Receipt{}, tool.Mark(fmt.Errorf("the key has been used for another request, which started run %s", d.Run), ErrRefused)
	}
	return Receipt{Run: d.Run, Repeat: d.Repeat, Skipped: d.Skipped}, nil
}

// Since returns the latest [Firing.Time] of a series. One that has had none counts from the first call.
func (s *Service) Since(series string) (time.Time, error) {
	return s.service.Since(series)
}
