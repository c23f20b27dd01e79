package schedule

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func parsed(t *testing.T, spec, zoneName string) *Schedule {
	t.Helper()
	zone, err := Zone(zoneName)
	if err != nil {
		t.Fatal(err)
	}
	s, err := Parse(spec, zone)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// oracle watches the clock for each of the minutes, whose readings are given.
func oracle(start time.Time, clock []time.Time, fixed bool, matches func(time.Time) bool) (firings []time.Time) {
	shown := clock[0]
	for i := 1; i < len(clock); i++ {
		fires := !fixed && matches(clock[i])
		for fixed && shown.Before(clock[i]) {
			shown = shown.Add(time.Minute)
			fires = fires || matches(shown)
		}
		if fires {
			firings = append(firings, start.Add(time.Duration(i)*time.Minute))
		}
	}
	return firings
}

func TestAYearMinuteByMinute(t *testing.T) {
	if testing.Short() {
		t.Skip("it goes through a year")
	}
	at := func(minute int, hours ...int) func(time.Time) bool {
		return func(c time.Time) bool { return c.Minute() == minute && slices.Contains(hours, c.Hour()) }
	}
	schedules := []struct {
		spec    string
		fixed   bool
		matches func(time.Time) bool
	}{
		{"30 2 * * *", true, at(30, 2)},
		{"45 1 * * *", true, at(45, 1)},
		{"0 1-3 * * *", true, at(0, 1, 2, 3)},
		{"@daily", true, at(0, 0)},
		{"30 0,23 * * *", true, at(30, 0, 23)},
		{"15 2 * * 7", true, func(c time.Time) bool { return at(15, 2)(c) && c.Weekday() == time.Sunday }},
		{"@yearly", true, func(c time.Time) bool { return at(0, 0)(c) && c.YearDay() == 1 }},
		{"@hourly", false, func(c time.Time) bool { return c.Minute() == 0 }},
		{"*/20 * * * *", false, func(c time.Time) bool { return c.Minute()%20 == 0 }},
		{"*/30 2 * * *", false, func(c time.Time) bool { return c.Minute()%30 == 0 && c.Hour() == 2 }},
		{"0 */12 1 1 *", false, func(c time.Time) bool { return at(0, 0, 12)(c) && c.YearDay() == 1 }},
	}
	for _, name := range []string{"Europe/Berlin", "America/New_York", "Australia/Lord_Howe", "America/Santiago", "America/Havana", "UTC"} {
		zone, _ := Zone(name)
		// A leap year's end, and late enough that no zone file lists its changes one by one.
		start := time.Date(2040, time.February, 1, 0, 0, 0, 0, time.UTC)
		clock := make([]time.Time, 366*24*60)
		for i := range clock {
			c := start.Add(time.Duration(i) * time.Minute).In(zone)
			year, month, day := c.Date()
			clock[i] = time.Date(year, month, day, c.Hour(), c.Minute(), 0, 0, time.UTC)
		}
		for _, c := range schedules {
			s, previous := parsed(t, c.spec, name), start
			for _, want := range oracle(start, clock, c.fixed, c.matches) {
				for _, after := range []time.Time{previous, previous.Add(want.Sub(previous) / 50), want.Add(-time.Millisecond)} {
					if got := s.Next(after); !got.Equal(want) {
						t.Fatalf("%q in %s after %v: got %v, want %v", c.spec, name, after.In(zone), got, want.In(zone))
					}
				}
				previous = want
			}
			if previous.Equal(start) {
				t.Errorf("%q in %s never fired", c.spec, name)
			}
		}
	}
}

func TestNext(t *testing.T) {
	for _, c := range []struct{ spec, zone, after, want string }{
		{"30 2 * * *", "Europe/Berlin", "2026-03-28T12:00:00Z", "2026-03-29T03:00:00+02:00 2026-03-30T02:30:00+02:00"},
		{"30 2 * * *", "europe/berlin", "2026-10-24T12:00:00Z", "2026-10-25T02:30:00+02:00 2026-10-26T02:30:00+01:00"},
		{"30 2 * * *", "EUROPE/BERLIN", "2026-10-25T02:10:00+01:00", "2026-10-26T02:30:00+01:00"},
		{"0 12 * * *", "Pacific/Apia", "2011-12-29T13:00:00-10:00", "2011-12-31T00:00:00+14:00 2011-12-31T12:00:00+14:00"},
		{"*/20 * * * * *", "utc", "2026-01-01T00:00:19.5Z", "2026-01-01T00:00:20Z 2026-01-01T00:00:40Z"},
		{" @Every  7s", "america/new_york", "1970-01-01T00:01:00Z", "1969-12-31T19:01:03-05:00 1969-12-31T19:01:10-05:00"},
		{"@every 2d", "UTC", "1970-01-02T00:00:00Z", "1970-01-03T00:00:00Z 1970-01-05T00:00:00Z"},
		{"\t0  0 29 FEB * ", "UTC", "2026-01-01T00:00:00Z", "2028-02-29T00:00:00Z 2032-02-29T00:00:00Z"},
		{"0 0 13 * fri", "UTC", "2026-01-08T00:00:00Z", "2026-01-09T00:00:00Z 2026-01-13T00:00:00Z"},
	} {
		s := parsed(t, c.spec, c.zone)
		at, _ := time.Parse(time.RFC3339, c.after)
		for want := range strings.FieldsSeq(c.want) {
			if at = s.Next(at); at.Format(time.RFC3339) != want {
				t.Errorf("%q in %s: got %v, want %s", c.spec, c.zone, at, want)
			}
		}
	}
}

func TestSunday(t *testing.T) {
	for field, want := range map[string]string{
		"7": "0", "1,7": "1,0", "5-7": "5,6,0", "fri-sun": "5,6,0", "1-7/2": "1,3,5,0", "2-7/2": "2,4,6", "7-7": "0",
		"sun-sun": "sun-sun", "*/7": "*/7", "1-5": "1-5",
	} {
		if got := sundayAsZero(field); got != want {
			t.Errorf("%s: got %s, want %s", field, got, want)
		}
	}
}

func TestMistakes(t *testing.T) {
	for spec, want := range map[string]string{
		"": "has 0", "* * * *": "has 4", "* * * * * * *": "has 7",
		"60 * * * *": `the minute is "60"`, "0 24 * * *": "the hour", "0 0 0 * *": "day of the month", "0 0 * foo *": "the month",
		"0 0 * * 8": "day of the week", "0 0 * * 9-7": "day of the week", "0 0 * * 1-7/0": "day of the week", "61 * * * * *": "the second",
		"*/0 * * * *": "the minute", "*-5 * * * *": "the minute", ", * * * *": "the minute", "0 5-1 * * *": "rising",
		"0 0 30 2 *": "never fire", "TZ=UTC": "zone =", "CRON_TZ=UTC 0 0 * * *": "zone =", "0 TZ=UTC * * *": "the hour",
		"@dayly": `did you mean "@daily"`, "@reboot": "want one of", "@daily 5": "want one of",
		"@every": "whole seconds", "@every 0s": "whole seconds", "@every 1500ms": "whole seconds", "@every -1s": "whole seconds",
	} {
		if _, err := Parse(spec, time.UTC); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", spec, err, want)
		}
	}
}
