// Package schedule reads cron schedules, and says when they fire, also on the nights when clocks change.
package schedule

import (
	"sort"
	"time"
)

// Schedule is a series of whole seconds.
type Schedule struct {
	zone  *time.Location
	every int64 // Seconds. If it is set, the fields below are not.

	// The library loses or repeats a firing when clocks change, so it is only asked about
	// readings of the clock, which are written as times in UTC.
	readings readings
	fixed    bool // It names times of day, each of which comes once whatever the clocks do.

	dayFields [2]string // Of the month and of the week, as they were written.
}

// Next returns the first firing that is later than after, or zero if there is none.
func (s *Schedule) Next(after time.Time) time.Time {
	switch after = after.In(s.zone); {
	case s.every > 0:
		return time.Unix((after.Unix()/s.every+1)*s.every, 0).In(s.zone)
	case s.fixed:
		return s.nextFixed(after)
	}
	return s.nextTick(after)
}

// Previous returns the last firing that is earlier than before, or zero if there is none. It asks only
// Next, so the two agree whatever the clocks do.
func (s *Schedule) Previous(before time.Time) time.Time {
	next := func(secondsBack int) time.Time { return s.Next(time.Unix(before.Unix()-int64(secondsBack), 0)) }
	firesSince := func(secondsBack int) bool {
		at := next(secondsBack)
		return !at.IsZero() && at.Before(before)
	}
	back := 1
	for ; !firesSince(back); back *= 2 {
		if int64(back) > max(s.every, longestGap*366*24*3600) {
			return time.Time{}
		}
	}
	return next(sort.Search(back, firesSince))
}

// Count returns how many firings there are from one time to another, both included. It takes at most
// a step for each hour in which the clocks do not change.
func (s *Schedule) Count(from, to time.Time) (n int) {
	at := s.Next(from.Add(-1))
	if s.every > 0 && !at.After(to) {
		return int((to.Unix()-at.Unix())/s.every) + 1
	}
	for ; !at.IsZero() && !at.After(to); at = s.Next(at) {
		shown := reading(at)
		hour := shown.Truncate(time.Hour)
		last := at.Add(hour.Add(time.Hour - time.Second).Sub(shown))
		if !last.After(to) && inPeriod(last, at) && s.readings.Next(hour.Add(-time.Second)).Equal(shown) {
			n, at = n+s.readings.inAnHour(), last
		} else {
			n++
		}
	}
	return n
}

// nextFixed returns the moment when the clock first reaches, or jumps over, a reading that it has
// not shown yet.
func (s *Schedule) nextFixed(after time.Time) time.Time {
	shown := reading(after)
	if change, _ := after.ZoneBounds(); !change.IsZero() {
		shown = later(shown, reading(change.Add(-time.Second)))
	}
	wanted := s.readings.Next(shown)
	if wanted.IsZero() {
		return wanted
	}
	for from := after; ; from = periodEnd(from) {
		if at := later(from, from.Add(wanted.Sub(reading(from)))); inPeriod(at, from) {
			return at
		}
	}
}

// nextTick returns the next moment when the clock shows one of the readings.
func (s *Schedule) nextTick(after time.Time) time.Time {
	first := after.Truncate(time.Second).Add(time.Second)
	for from := first; from.Year() <= first.Year()+longestGap; from = periodEnd(from) {
		wanted := s.readings.Next(reading(from).Add(-time.Second))
		if wanted.IsZero() {
			break
		}
		if at := from.Add(wanted.Sub(reading(from))); inPeriod(at, from) {
			return at
		}
	}
	return time.Time{}
}

func reading(t time.Time) time.Time {
	_, offset := t.Zone()
	return t.UTC().Add(time.Duration(offset) * time.Second)
}

// periodEnd returns a later moment up to which the clock runs evenly, or zero if it always will.
func periodEnd(t time.Time) time.Time {
	_, end := t.ZoneBounds()
	if !end.IsZero() && !end.After(t) {
		return end.Add(24 * time.Hour) // Go ends a zone's year after 365 days, even a leap year.
	}
	return end
}

func inPeriod(at, from time.Time) bool {
	end := periodEnd(from)
	return end.IsZero() || at.Before(end)
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
