package runtime

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/nexus/nexus/runtime/internal/driver"
	"github.com/nexus/nexus/runtime/plan"
	"github.com/nexus/nexus/runtime/tool"
)

// Backfill is a range of a schedule's times, with both ends.
//
// Deprecated: It is exported only for the other packages of nexus. It keeps working.
type Backfill struct {
	Trigger  string
	From, To time.Time
	Count    int                             // How many times the range has.
	Next     func(after time.Time) time.Time // It gives zero if there is none.
	Firing   func(due time.Time) (plan.Intent, Firing)
	Queued   func(due time.Time, run string) // It hears of each run, once that is on disk.
}

// Backfill submits a firing for each time that has not fired, in order. If they would not all fit in
// the queue, it submits none, and the error matches [ErrInput].
func (t *Triggers) Backfill(ctx context.Context, g *Generation, b Backfill) error {
	due, err := t.unfired(b)
	if err != nil {
		return err
	}
	for _, at := range due {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		intent, f := b.Firing(at)
		receipt, err := t.submitWithin(ctx, g, intent, f, math.MaxInt) // There was room, and another firing must not cut it in two.
		if err != nil {
			return err
		} else if !receipt.Repeat {
			b.Queued(at, receipt.Run)
		}
	}
	return nil
}

// unfired returns the times to submit. It goes through the range only if they may fit.
func (t *Triggers) unfired(b Backfill) (due []time.Time, err error) {
	limit, err := t.limit()
	if err != nil {
		return nil, err
	}
	queued, err := t.queue.Queued(b.Trigger)
	if err != nil {
		return nil, err
	}
	fired, err := t.fired(b)
	if err != nil {
		return nil, err
	}
	count := b.Count - len(fired)
	if count <= limit {
		for at := b.Next(b.From.Add(-1)); !at.IsZero() && !at.After(b.To); at = b.Next(at) {
			if _, found := slices.BinarySearch(fired, at.Unix()); !found && !t.hasKeyOf(b, at) {
				due = append(due, at)
			}
		}
		count = len(due)
	}
	if room := max(0, limit-queued); count > room {
		return nil, tool.Mark(fmt.Errorf("the backfill would queue %d runs, but the queue has room for %d of its limit of %d; "+
			"nothing has been queued", count, room, limit), ErrInput)
	}
	return due, nil
}

// fired returns the times of the range that have fired, in order. Those of an earlier schedule of the trigger count where they coincide.
func (t *Triggers) fired(b Backfill) ([]int64, error) {
	times, err := t.queue.Fired(b.Trigger, driver.Seconds{From: b.From.Add(-1).Unix() + 1, To: b.To.Unix()})
	slices.Sort(times)
	return slices.DeleteFunc(slices.Compact(times), func(at int64) bool { return b.Next(time.Unix(at-1, 0)).Unix() != at }), err
}

// hasKeyOf finds a time whose run is gone, or is not listed yet.
func (t *Triggers) hasKeyOf(b Backfill, at time.Time) bool {
	_, f := b.Firing(at)
	return t.queue.Recall(f.Key) != nil
}
