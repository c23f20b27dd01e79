package value

import (
	"strings"
	"testing"
	"time"
)

func TestTimesAsPeopleWriteThem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"2026-03-29T14:30:00+02:00": {
			"2026-03-29T14:30:00+02:00", "2026-03-29 14:30+02:00", " 2026-03-29t14:30+02:00\r\n", "2026-3-29  14:30:00 +0200",
			"2026-03-29 14:30:00+02", "2026-03-29 14:30:00 +2", "2026-03-29\u00a014:30:00.000+02:00",
		},
		"2026-03-09T04:05:00Z":             {"2026-03-09t04:05z", "2026-3-9 4:05 utc", "2026-03-09T04:05:00+00:00", "2026-03-09T04:05:00-00:00"},
		"2024-02-29T23:59:59.123456-03:30": {"2024-02-29T23:59:59,123456000-03:30", "2024-02-29 23:59:59.123456 -3:30"},
	} {
		for _, text := range spellings {
			if got, err := Time(text); err != nil || got.Format(time.RFC3339Nano) != want {
				t.Errorf("%q is %v, %v; want %s", text, got, err, want)
			}
		}
	}
}

func TestWrongDatesAndTimesSayWhatToWrite(t *testing.T) {
	for _, c := range []struct {
		read  func(any) (time.Time, error)
		given any
		want  string
	}{
		{Date, "01/02/2026", `want a date such as "2026-03-29", got the string "01/02/2026"; write it in that form, with the year first`},
		{Date, "26-03-29", "with the year first"},
		{Date, 20260329.0, "got the number 20260329"},
		{Date, "", `got the string ""`},
		{Date, "2026-02-29", "day out of range"},
		{Date, "2026-13-01", "month out of range"},
		{Date, "2026-03-29T00:00:00Z", "leave out the time of day"},
		{Time, "2026-03-29", "add a time of day and its offset"},
		{Time, "2026-03-29 14:30", "add its offset from UTC, such as +02:00, or Z for UTC"},
		{Time, "2026-03-29 14:30 CET", "write the zone as an offset from UTC"},
		{Time, "2026-03-29 14:30+020", "write it in that form"},
		{Time, "2026-02-30", "day out of range"},
		{Time, "2026-03-29T24:00Z", "hour out of range"},
		{Time, "2026-03-29T23:59:60Z", "second out of range"},
		{Time, "2026-03-29T14:30+24:00", "offset out of range"},
		{Time, "2026-03-29T14:30-02:60", "offset out of range"},
		{Time, strings.Repeat("9", 1e6), "got a string of 1000000 bytes; write"},
	} {
		if _, err := c.read(c.given); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}
