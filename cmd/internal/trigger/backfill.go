package trigger

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nexus/nexus/cmd/internal/listing"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

// Backfill queues a run for each of a schedule's times that has not fired, in a range as people write
// it. It returns those runs, and how many times had already fired.
func (c *Control) Backfill(ctx context.Context, from, to string) (map[string]any, error) {
	if c.trigger.Cron == nil {
		return nil, c.refuse("it has no schedule, so there are no times to backfill")
	}
	b, err := c.readRange(from, to)
	if err != nil {
		return nil, c.refuse("%w", err)
	}
	b.Firing = func(due time.Time) (plan.Intent, runtime.Firing) {
		intent, f := scheduled(c.trigger, due)
		about(intent)["backfill"] = true
		f.Overlap, f.By, f.ByHand = runtime.OverlapQueue, c.By, true
		return intent, f
	}
	runs := []any{}
	b.Queued = func(due time.Time, run string) {
		runs = append(runs, map[string]any{"time": due.Format(time.RFC3339), "run": run})
	}
	if err := c.script.Secrets.Error(c.stored.Backfill(ctx, c.script.Generation, b)); err != nil && len(runs) > 0 {
		return nil, fmt.Errorf("%w; the first %d runs are queued, and the same backfill queues the rest", err, len(runs))
	} else if err != nil {
		return nil, err
	}
	return map[string]any{"runs": runs, "already": float64(b.Count - len(runs))}, nil
}

func (c *Control) readRange(from, to string) (runtime.Backfill, error) {
	schedule := c.trigger.Cron
	now := time.Now().In(zoneOf(schedule))
	first, badFrom := listing.ReadTime("from", from, now)
	last, badTo := listing.ReadTime("to", to, now)
	switch {
	case badFrom != nil || badTo != nil:
		return runtime.Backfill{}, errors.Join(badFrom, badTo)
	case last.Before(first):
		return runtime.Backfill{}, fmt.Errorf("the range ends at %s, before it begins at %s", last.Format(time.RFC3339), first.Format(time.RFC3339))
	case first.Unix() < 0:
		return runtime.Backfill{}, fmt.Errorf("from: want a time since 1970; got %s", first.Format(time.RFC3339))
	case firesIn(schedule, now, last):
		return runtime.Backfill{}, fmt.Errorf(`the range reaches into the future, where the schedule fires by itself from %s on; end it earlier, or at "now"`,
			schedule.Next(now).Format(time.RFC3339))
	}
	return runtime.Backfill{Trigger: c.trigger.Name, From: first, To: last, Count: schedule.Count(first, last), Next: schedule.Next}, nil
}
