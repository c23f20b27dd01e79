package trigger

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/nexus/nexus/luaapi"
	"github.com/nexus/nexus/runtime"
	"github.com/nexus/nexus/runtime/plan"
)

const (
	grace      = time.Minute // A time that is older has been missed.
	mostMissed = 1000        // How many are made up for.
	timeTTL    = 7 * 24 * time.Hour
)

// cronSource is the source of a cron trigger.
type cronSource struct {
	byReload bool
	opened   time.Time   // Zero until the series has its mark.
	cursor   time.Time   // The times up to it have been dealt with, or are due.
	due      []time.Time // They stay until they are accepted, however old they become.
}

func newCronSource(byReload bool) source { return &cronSource{byReload: byReload} }

func series(t *luaapi.Trigger) string {
	if t.Cron == nil {
		return ""
	}
	name := fmt.Sprintf("%s %q %s", t.Name, t.Cron.Spec, t.Cron.Zone)
	if t.Cron.BothDays {
		name += " both"
	}
	return name
}

func (s *cronSource) poll(ctx context.Context, t *activeTrigger) {
	if len(s.due) == 0 {
		t.warnRarely(ctx, s.advance(ctx, t))
	}
	for len(s.due) > 0 && s.fire(ctx, t, s.due[0]) {
		s.due = s.due[1:]
	}
}

// advance moves the cursor to now, and finds what is due.
func (s *cronSource) advance(ctx context.Context, t *activeTrigger) error {
	if now := t.runner.now(); !s.opened.IsZero() && !firesIn(t.Cron, s.cursor, now) {
		s.cursor = now // Also if the clock was set back: their keys keep the times from firing twice.
		return nil
	}
	mark, err := t.runner.Service.Since(series(t.Trigger))
	if err != nil {
		return err
	}
	now, first := t.runner.now(), s.opened.IsZero()
	switch {
	case first && s.byReload:
		// It takes over from this second. Any mark is from an earlier life of the schedule.
		s.cursor = now.Add(-time.Second)
	case first || mark.After(s.cursor) && !mark.After(now):
		s.cursor = mark
	}
	if first {
		s.opened = now
	}
	s.due, s.cursor = s.choose(t, now), now
	return nil
}

// choose returns the times since the cursor that are to fire.
func (s *cronSource) choose(t *activeTrigger, now time.Time) []time.Time {
	recent := now.Add(-grace - 1)
	switch absent := firesIn(t.Cron, s.cursor, recent) || s.cursor.Before(s.opened); {
	case !absent || t.Cron.Missed == "all":
		times := latest(t.Cron, s.cursor, now, mostMissed+1)
		if len(times) > mostMissed {
			times = times[1:]
			t.warn("missed more than %d times, so only those from %s will fire", mostMissed, times[0].Format(time.RFC3339))
		}
		return times
	case t.Cron.Missed == "skip" && s.cursor.Before(recent):
		return latest(t.Cron, recent, now, 1)
	}
	return latest(t.Cron, s.cursor, now, 1)
}

func (s *cronSource) fire(ctx context.Context, t *activeTrigger, at time.Time) (done bool) {
	intent, f := scheduled(t.Trigger, at)
	f.Series, f.Time, f.TTL = series(t.Trigger), at, timeTTL
	missed := at.Before(s.opened) || t.runner.now().Sub(at) > grace
	if missed && t.Cron.Missed == "all" && f.Overlap != runtime.OverlapAllow {
		f.Overlap = runtime.OverlapQueue // Or each would be skipped for the one before it, or replaced by the next.
	}
	receipt, done := t.submit(ctx, intent, f)
	if receipt.Skipped {
		t.warn("skipped %s, since run %s has not ended", at.Format(time.RFC3339), receipt.Run)
	}
	return done
}

// scheduled returns the firing of one of a schedule's times.
func scheduled(t *luaapi.Trigger, at time.Time) (plan.Intent, runtime.Firing) {
	intent := t.Intent(at, nil)
	notePrevious(intent, t.Cron, at)
	return intent, runtime.Firing{Trigger: t.Name, Overlap: t.Overlap, Due: at, Key: fmt.Sprintf("cron %s %d", t.Name, at.Unix())}
}

func notePrevious(intent plan.Intent, c *luaapi.Cron, at time.Time) {
	if previous := c.Previous(at); !previous.IsZero() {
		about(intent)["previous"] = previous.Format(time.RFC3339)
	}
}

// about returns what a firing's run has as `trigger`.
func about(intent plan.Intent) map[string]any { return intent.Context["trigger"].(map[string]any) }

// firesIn reports whether there is a time later than after, up to until.
func firesIn(c *luaapi.Cron, after, until time.Time) bool {
	next := c.Next(after)
	return !next.IsZero() && !next.After(until)
}

// latest returns the last n such times, in order. It goes backwards, since there may be millions.
func latest(c *luaapi.Cron, after, until time.Time, n int) (times []time.Time) {
	for len(times) < n && firesIn(c, after, until) {
		at := c.Previous(until.Add(1))
		times, until = append(times, at), at.Add(-time.Second)
	}
	slices.Reverse(times)
	return times
}

func (*cronSource) close() {}
