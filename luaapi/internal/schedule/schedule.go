// Package schedule reads cron schedules, and says when they fire, also on the nights when clocks change.
package schedule

import (
	"time"

	"github.com/robfig/cron/v3"
)

// Schedule is a series of whole seconds.
type Schedule struct {
	zone  *time.Location
	every int64 // Seconds. If it is set, the fields below are not.

	// The library loses or repeats a firing when clocks change, so it is only asked about
	// readings of the clock, which are written as times in UTC.
	readings cron.Schedule
	fixed    bool // It names times of day, each of which comes once whatever the clocks do.
}

// Next returns the first firing that is later than after, or zero if there is none in five years.
func (s *Schedule) Next(after time.Time) time.Time {
	switch after = after.In(s.zone); {
	case s.every > 0:
		return time.Unix((after.Unix()/s.every+1)*s.every, 0).In(s.zone)
	case s.fixed:
		return s.nextFixed(after)
	}
	return s.nextTick(after)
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
	for from := first; from.Year() <= first.Year()+5; from = periodEnd(from) {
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
