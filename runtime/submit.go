package runtime

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// Submit records a firing and its run in one commit, and returns once that is on disk. The run
// starts when it is its turn. The error matches [ErrInput] as for [Engine.Start], [ErrBusy] if the
// queue is full, and [ErrRefused] if a repeat's digest is not the first's. A trigger's firing that is not
// taken, and is neither a repeat nor paused, is published to the generation as trigger.skipped.
func (s *Service) Submit(ctx context.Context, g *Generation, intent plan.Intent, f Firing) (Receipt, error) {
	return s.Triggers().Submit(ctx, g, intent, f)
}

// Since returns the latest [Firing.Time] of a series. One that has had none counts from the first call.
func (s *Service) Since(series string) (time.Time, error) {
	return s.service.Since(series)
}

// noteTerms lets commands queue runs as the service would.
func (s *Service) noteTerms() {
	dir, _ := os.Getwd()                                                            // With none, a command's run works in the command's.
	_ = s.service.Queue().NoteTerms(driver.Terms{MaxQueued: s.maxQueued, Dir: dir}) // Without them, the usual ones hold.
}

// Submit is [Service.Submit].
func (t *Triggers) Submit(ctx context.Context, g *Generation, intent plan.Intent, f Firing) (Receipt, error) {
	limit, err := t.limit()
	if err != nil {
		return Receipt{}, err
	}
	return t.submitWithin(ctx, g, intent, f, limit)
}

// Repeated returns the run that the same firing has started before, if any. It starts nothing.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
func (t *Triggers) Repeated(f Firing) (run string) {
	if f.Key == "" {
		return ""
	}
	if first := t.queue.Recall(f.Key); first != nil && first.Digest == f.Digest {
		return first.Run
	}
	return ""
}

func (t *Triggers) submitWithin(ctx context.Context, g *Generation, intent plan.Intent, f Firing, limit int) (Receipt, error) {
	var run string
	intent, err := g.accept(intent)
	if err == nil {
		run, err = t.submit(ctx, &g.program, intent, f.within(limit))
	} else if repeat := t.queue.Recall(f.Key); repeat != nil {
		err = repeat // An earlier generation has taken it.
	}
	d, declined := errors.AsType[*driver.Declined](err)
	switch {
	case errors.Is(err, ErrInput):
		t.notices.skipped(g, f, "input", "", err.Error())
		return Receipt{}, err
	case !declined:
		return Receipt{Run: run}, err
	case d.Full:
		err = fmt.Errorf("the queue is at its limit of %d", limit)
		t.notices.skipped(g, f, "full", t.queue.Ahead(f.Trigger), err.Error())
		return Receipt{}, tool.Mark(err, ErrBusy)
	case d.Skipped:
		t.notices.skipped(g, f, "overlap", d.Run, fmt.Sprintf("run %s has not ended", d.Run))
	case d.Repeat && d.Digest != f.Digest:
		return Receipt{}, tool.Mark(fmt.Errorf("the key has been used for another request, which started run %s", d.Run), ErrRefused)
	}
	return Receipt{Run: d.Run, Repeat: d.Repeat, Skipped: d.Skipped, Paused: d.Paused}, nil
}

// within returns the firing as a driver takes it, given the limit of its queue.
func (f Firing) within(limit int) *driver.Firing {
	latest := f.Overlap == OverlapLatest
	return &driver.Firing{
		Trigger: f.Trigger, InTurn: f.Overlap == OverlapQueue || latest, Alone: f.Overlap == OverlapSkip, Latest: latest,
		MaxQueued: limit, By: f.By, ByHand: f.ByHand, Due: f.Due,
		Key: driver.Key{Name: f.Key, Digest: f.Digest, TTL: f.TTL}, Mark: driver.Mark{Series: f.Series, Time: f.Time},
	}
}
