// Package calendar writes and reads times by the patterns of C's strftime, and counts days and months across
// changes of the clock. A reading of a clock, which belongs to no zone, is written as a time in UTC.
package calendar

import "time"

// Offset returns how far t's clock is ahead of UTC.
func Offset(t time.Time) time.Duration {
	_, seconds := t.Zone()
	return time.Duration(seconds) * time.Second
}

// Instant returns when the clocks of a zone show a reading. One that they skip or show twice is read by their
// earlier setting, where [time.Date] would choose either.
func Instant(reading time.Time, zone *time.Location) time.Time {
	earlier := Offset(reading.Add(-24 * time.Hour).In(zone))
	t := reading.Add(-earlier).In(zone)
	if byLater := reading.Add(-Offset(t)).In(zone); Offset(byLater) == Offset(t) {
		return byLater
	}
	return t
}

// Add returns the same time of day in t's zone, so many months and then days later. The last day of a month stands in
// for one that the month lacks.
func Add(t time.Time, months, days int) time.Time {
	if months == 0 && days == 0 {
		return t // It may be the second of two moments with the same reading.
	}
	reading := t.UTC().Add(Offset(t))
	moved := reading.AddDate(0, months, 0)
	if moved.Day() != reading.Day() {
		moved = moved.AddDate(0, 0, -moved.Day())
	}
	return Instant(moved.AddDate(0, 0, days), t.Location())
}
